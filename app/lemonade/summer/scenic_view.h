#pragma once

#include <QWidget>

namespace gridcade::app {

/// Fills itself with a drawing, sharp at any size. It crops the drawing, but never the part that matters.
/// Where that leaves room, the drawing's edges carry on.
class ScenicView : public QWidget {
public:
    /// The size and the part that matters are in the drawing's own units.
    ScenicView(QString art, QSizeF size, const QRectF& essential);

protected:
    /// Chooses the form of the drawing, as a Pose does.
    void setTags(const QStringList& tags);
    double scale() const;
    /// Returns where a point of the drawing is in the widget.
    QPointF placeOf(QPointF point) const;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_art;
    QStringList m_tags;
    QSizeF m_size;
    QRectF m_essential;
    QPixmap m_picture;
};

} // namespace gridcade::app

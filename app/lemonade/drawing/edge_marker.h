#pragma once

#include "app/ui/canvas/canvas_item.h"

#include <QPixmap>
#include <QStringList>
#include <optional>

namespace gridcade::app {

/// Something in the town that the player should be able to find while it is out of view.
struct Sight {
    /// This is in tile widths.
    QPointF place;
    QString text;
    /// These are drawings in town/symbols.
    QStringList symbols;
    /// The player's own stand is marked in yellow.
    bool isOwn = false;
    /// A click on the marker of a site also rents it.
    std::optional<std::size_t> site;
};

/// A tag at the edge of the view, with an arrow toward a Sight. A click on it asks to go there.
class EdgeMarker final : public CanvasItem {
    Q_OBJECT
public:
    EdgeMarker();

    const Sight& sight() const { return m_sight; }
    const QRectF& box() const { return m_box; }
    /// Puts the marker on the border of `room`, as near to the sight as the boxes that are `taken` allow.
    void pointTo(const Sight& sight, const QRectF& room, const std::vector<QRectF>& taken);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

Q_SIGNALS:
    void chosen();

protected:
    void followCamera() override {}
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    void renderTag();

    Sight m_sight;
    /// The tag without its arrow is kept, since a marker is drawn in every frame.
    QPixmap m_tag;
    double m_pixelRatio = 0;
    QRectF m_box;
};

} // namespace gridcade::app

#pragma once

#include <QImage>
#include <QWidget>

namespace gridcade::app {

/// Shows a picture as large as it fits.
class PictureView : public QWidget {
public:
    explicit PictureView(QImage picture = {});

    virtual QImage picture() { return m_picture; }

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Returns where a picture of this size is shown.
    QRect placeOf(QSize picture) const;

private:
    QImage m_picture;
};

} // namespace gridcade::app

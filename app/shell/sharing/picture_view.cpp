#include "app/shell/sharing/picture_view.h"

#include <QPainter>
#include <QStyle>

namespace gridcade::app {

PictureView::PictureView(QImage picture) : m_picture(std::move(picture))
{
    setAccessibleName(QCoreApplication::translate("PictureView", "Preview"));
    setMinimumSize(320, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QRect PictureView::placeOf(QSize picture) const
{
    constexpr QSize roomForOutline(6, 6);
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                               picture.scaled(size() - roomForOutline, Qt::KeepAspectRatio), rect());
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    const QImage whole = picture();
    const QRect place = placeOf(whole.size());
    const int outline = hasFocus() ? 3 : 1;
    QPainter painter(this);
    painter.fillRect(place.adjusted(-outline, -outline, outline, outline),
                     hasFocus() ? palette().link() : palette().mid());
    // The painter's own scaling skips pixels, and would lose thin lines.
    painter.drawImage(place, whole.scaled(place.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                          Qt::SmoothTransformation));
}

} // namespace gridcade::app

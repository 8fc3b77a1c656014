#include "app/lemonade/summer/scenic_view.h"

#include "app/ui/canvas/art.h"

#include <QPainter>

namespace gridcade::app {
namespace {

/// Returns where the drawing starts along one axis. It keeps `middle` in the middle as far as it can without
/// leaving a gap.
double startOfDrawing(double room, double length, double middle)
{
    return length <= room ? (room - length) / 2 : std::clamp(room / 2 - middle, room - length, 0.0);
}

} // namespace

ScenicView::ScenicView(QString art, QSizeF size, const QRectF& essential)
    : m_art(std::move(art)), m_size(size), m_essential(essential)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ScenicView::setTags(const QStringList& tags)
{
    if (tags == m_tags)
        return;
    m_tags = tags;
    m_picture = {};
    update();
}

double ScenicView::scale() const
{
    const double filling = std::max(width() / m_size.width(), height() / m_size.height());
    return std::min({filling, width() / m_essential.width(), height() / m_essential.height()});
}

QPointF ScenicView::placeOf(QPointF point) const
{
    const QSizeF size = m_size * scale();
    const QPointF middle = m_essential.center() * scale();
    return point * scale() + QPointF(startOfDrawing(width(), size.width(), middle.x()),
                                     startOfDrawing(height(), size.height(), middle.y()));
}

void ScenicView::paintEvent(QPaintEvent* /*event*/)
{
    const double ratio = devicePixelRatioF();
    const int pixelsWide = std::max(qRound(m_size.width() * scale() * ratio), 2);
    if (m_picture.width() != pixelsWide)
        m_picture = renderArt(m_art, pixelsWide, {.tags = m_tags});

    QPainter painter(this);
    painter.scale(1 / ratio, 1 / ratio);
    // The last row of pixels may be only partly drawn.
    const QRect whole = m_picture.rect().adjusted(0, 0, 0, -1);
    const QRect place = whole.translated((placeOf({}) * ratio).toPoint());
    const QSize room = size() * ratio + QSize(1, 1);
    const auto carryOn = [&](const QRect& gap, const QRect& edge) {
        if (gap.isValid())
            painter.drawPixmap(gap, m_picture, edge);
    };
    carryOn({0, place.top(), place.left(), place.height()}, {0, 0, 1, whole.height()});
    carryOn({place.right(), place.top(), room.width() - place.right(), place.height()},
            {whole.right(), 0, 1, whole.height()});
    carryOn({place.left(), 0, place.width(), place.top()}, {0, 0, whole.width(), 1});
    carryOn({place.left(), place.bottom(), place.width(), room.height() - place.bottom()},
            {0, whole.bottom(), whole.width(), 1});
    painter.drawPixmap(place, m_picture, whole);
}

} // namespace gridcade::app

#include "app/ui/canvas/camera.h"

#include <cmath>

namespace gridcade::app {
namespace {

/// The camera stays just inside 2^62, so that the distance to any cell of a level fits 64 bits.
constexpr std::int64_t reach = (std::int64_t{1} << 62) - 4;

std::int64_t moved(std::int64_t from, double by)
{
    constexpr double longest = 0x1p62;
    return std::clamp(from + static_cast<std::int64_t>(std::clamp(std::floor(by), -longest, longest)), -reach,
                      reach);
}

} // namespace

void Camera::setView(QSize devicePixels, double pixelRatio)
{
    m_size = devicePixels;
    m_pixelRatio = pixelRatio;
}

void Camera::setLimits(const Limits& limits)
{
    m_limits = limits;
    setScale(m_wantedScale);
    pan({});
}

void Camera::setScale(double wanted)
{
    m_wantedScale = std::clamp(wanted, m_limits.least * m_pixelRatio, m_limits.most * m_pixelRatio);
    const double quanta = m_wantedScale / m_limits.quantum;
    m_scale =
        m_limits.quantum * (quanta >= 1 ? std::floor(quanta) : std::exp2(std::floor(std::log2(quanta))));
}

QPointF Camera::toView(Cell cell, QPointF fraction) const
{
    const auto rows = static_cast<double>(cell.y - m_anchor.y);
    const QPointF offset(static_cast<double>(cell.x - m_anchor.x) - m_limits.slant * rows, rows);
    // The anchor sits on a whole pixel, and so does every tile.
    return (offset + fraction) * m_scale + middle() - (m_fraction * m_scale).toPoint();
}

QRectF Camera::boundsOf(const Rect& area) const
{
    return {QPointF(toView(Cell{area.left, area.bottom}).x(), toView(area.topLeft()).y()),
            QPointF(toView({area.right, area.top}, {1, 1}).x(), toView(area.bottomRight(), {1, 1}).y())};
}

QPointF Camera::fromMiddle(QPointF viewPoint) const
{
    const QPointF offset = viewPoint - toView(m_anchor);
    return {offset.x() / m_scale, offset.y() / m_scale};
}

Cell Camera::cellAt(QPointF viewPoint) const
{
    const QPointF offset = fromMiddle(viewPoint);
    return {moved(m_anchor.x, offset.x() + m_limits.slant * std::floor(offset.y())),
            moved(m_anchor.y, offset.y())};
}

QPointF Camera::pointAt(QPointF viewPoint) const
{
    return fromMiddle(viewPoint) + QPointF(static_cast<double>(m_anchor.x), static_cast<double>(m_anchor.y));
}

Rect Camera::visibleCells() const
{
    const Cell first = cellAt({0, 0});
    const Cell last = cellAt(view().bottomRight());
    return {first.x, first.y, last.x, last.y};
}

void Camera::centreOn(Cell cell, QPointF fraction)
{
    if (const QRectF& area = m_limits.area; !area.isEmpty()) {
        fraction = {std::clamp(static_cast<double>(cell.x) + fraction.x(), area.left(), area.right()),
                    std::clamp(static_cast<double>(cell.y) + fraction.y(), area.top(), area.bottom())};
        cell = {};
    }
    fraction.rx() += m_limits.slant * std::floor(fraction.y());
    m_anchor = {moved(std::clamp(cell.x, -reach, reach), fraction.x()),
                moved(std::clamp(cell.y, -reach, reach), fraction.y())};
    m_fraction = {fraction.x() - std::floor(fraction.x()), fraction.y() - std::floor(fraction.y())};
}

void Camera::fit(Cell corner, const QRectF& area, double mostScale)
{
    const double width = area.width() + m_limits.slant * area.height();
    setScale(std::min({m_size.width() / width, m_size.height() / area.height(), mostScale * m_pixelRatio}));
    centreOn(corner, area.center() - QPointF(m_limits.slant * area.center().y(), 0));
}

void Camera::pan(QPointF viewDistance)
{
    centreOn(m_anchor, m_fraction - viewDistance * (1 / m_scale));
}

void Camera::zoom(double factor, QPointF viewPoint)
{
    const double before = m_scale;
    setScale(m_wantedScale * factor);
    centreOn(m_anchor, m_fraction + (viewPoint - middle()) * (1 / before - 1 / m_scale));
}

} // namespace gridcade::app

#include "app/lemonade/drawing/object_places.h"

#include "app/lemonade/drawing/object_sprites.h"
#include "app/lemonade/drawing/projection.h"

#include <QtMath>

namespace gridcade::app {

using namespace lemonade;

int depthAt(QPointF point)
{
    return qRound(point.y() * unitsPerTile);
}

QRectF reachOf(Cell anchor, Footprint size)
{
    constexpr double overhang = 0.5;
    const QRectF reach(QPointF(-size.y / 2.0 - overhang, -ObjectSprites::tallest),
                       QPointF(size.x / 2.0 + overhang, (size.x + size.y) / 4.0 + overhang / 2));
    return reach.translated(projectCentre(anchor));
}

std::vector<const AnchoredObject*> objectsNear(const Town& town, const QRectF& area)
{
    const QRectF most = reachOf({}, {largestFootprintSide, largestFootprintSide});
    const QRectF anchors = area.adjusted(-most.right(), -most.bottom(), -most.left(), -most.top());
    // These are the bounds of x - y and of x + y.
    const Rect upright{qFloor(anchors.left() * 2), qFloor(anchors.top() * 4), qCeil(anchors.right() * 2),
                       qCeil(anchors.bottom() * 4)};
    const auto& all = town.objects.byAnchor();
    std::vector<const AnchoredObject*> near;
    for (std::int64_t y = (upright.top - upright.right) / 2; y <= (upright.bottom - upright.left) / 2; ++y) {
        const Cell last{std::min(upright.right + y, upright.bottom - y), y};
        auto next = all.lower_bound({std::max(upright.left + y, upright.top - y), y});
        for (; next != all.end() && !(last < next->first); ++next) {
            if (reachOf(next->first, next->second.size).intersects(area))
                near.push_back(&*next);
        }
    }
    return near;
}

void addInStrips(std::vector<Standing>& standing, Standing whole, Footprint size, QPoint foot, int tileWidth)
{
    if (size.area() == 1) {
        standing.push_back(std::move(whole));
        return;
    }
    const int left = whole.topLeft.x() - foot.x();
    for (int strip = -size.y; strip < size.x; ++strip) {
        // All three are in half tile widths from the footprint's back corner.
        const double across = strip + 0.5;
        const double back = std::abs(across) / 2;
        const double front = (size.x + size.y - std::abs(across - (size.x - size.y))) / 2;
        Standing& part = standing.emplace_back(whole);
        part.depth += depthAt({0, (back + front) / 4 - 0.25});
        if (strip > -size.y)
            part.firstColumn = strip * tileWidth / 2 - left;
        if (strip < size.x - 1)
            part.lastColumn = (strip + 1) * tileWidth / 2 - left - 1;
    }
}

} // namespace gridcade::app

#include "app/ui/canvas/hexagon_shapes.h"

#include "core/grid/hexagons.h"

namespace gridcade::app {

QPolygonF hexagonAt(QPointF corner, double side)
{
    const double tip = hexagonTip * side;
    return QPolygonF({{side / 2, -tip},
                      {side, tip},
                      {side, side - tip},
                      {side / 2, side + tip},
                      {0, side - tip},
                      {0, tip}})
        .translated(corner);
}

bool showsHexagons(const Camera& camera)
{
    constexpr int leastPixels = 8;
    return camera.limits().slant > 0 && camera.scale() >= leastPixels;
}

QPolygonF outlineOfHexagons(const Camera& camera, const Rect& rect)
{
    QPolygonF outline;
    const auto addSide = [&](Cell cell, int side) {
        const QPolygonF corners = hexagonAt(camera.toView(cell), camera.scale());
        outline << corners[side] << corners[(side + 1) % 6];
    };
    for (std::int64_t x = rect.left; x <= rect.right; ++x)
        addSide({x, rect.top}, 5);
    for (std::int64_t y = rect.top; y <= rect.bottom; ++y)
        addSide({rect.right, y}, 1);
    for (std::int64_t x = rect.right; x >= rect.left; --x)
        addSide({x, rect.bottom}, 2);
    for (std::int64_t y = rect.bottom; y >= rect.top; --y)
        addSide({rect.left, y}, 4);
    return outline;
}

QList<QLineF> edgesOfHexagons(const Camera& camera, const Region& region)
{
    QList<QLineF> edges;
    for (int side = 0; side < 6; ++side) {
        (region - region.moved(Cell{} - sixWays[side])).forEach([&](Cell cell) {
            const QPolygonF corners = hexagonAt(camera.toView(cell), camera.scale());
            edges << QLineF(corners[side], corners[(side + 1) % 6]);
        });
    }
    return edges;
}

} // namespace gridcade::app

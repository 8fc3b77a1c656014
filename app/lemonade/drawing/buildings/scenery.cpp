#include "app/lemonade/drawing/buildings/scenery.h"

#include "app/lemonade/drawing/buildings/styles.h"
#include "core/base/text.h"

#include <QtMath>

namespace gridcade::app {
namespace {

using lemonade::Footprint;

Spot middleOfTile(Cell tile)
{
    return {(static_cast<double>(tile.x) + 0.5) * tileSide, (static_cast<double>(tile.y) + 0.5) * tileSide};
}

void paintEnclosure(const SolidPen& pen, const QString& drawing, Footprint size)
{
    const Rect tiles{0, 0, size.x - 1, size.y - 1};
    const auto isOnRim = [&](Cell tile) {
        return tiles.contains(tile) &&
               (tile.x == 0 || tile.y == 0 || tile.x == tiles.right || tile.y == tiles.bottom);
    };
    forEachCell(tiles, [&](Cell tile) {
        QStringList tags{"sw"};
        for (std::size_t way = 0; way < fourWays.size(); ++way) {
            const Cell step = fourWays[way];
            const bool followsRim =
                step.x == 0 ? tile.x == 0 || tile.x == tiles.right : tile.y == 0 || tile.y == tiles.bottom;
            if (followsRim && isOnRim(tile + step))
                tags << "to-" + toQString(lemonade::facingNames[way]);
        }
        if (isOnRim(tile))
            pen.ornament(drawing, middleOfTile(tile), 1, tags);
        else
            pen.ornament((tile.x + tile.y) % 2 == 0 ? "objects/flowers-1" : "objects/flowers-2",
                         middleOfTile(tile));
    });
}

void paintLandmark(const SolidPen& pen, const QString& drawing, Footprint size, double scale,
                   const QString& facing)
{
    const Plot square = Plot::of(size).grown(-3);
    QPainterPath paving;
    paving.addRoundedRect(square.rect(), 14, 14);
    const double ring = std::min(scale * 0.62 * tileSide, std::min(square.length(), square.depth()) / 2 - 4);
    pen.mark(paving, pavingStone, QPen(inShade(pavingStone, 0.14), 3));
    QPainterPath round;
    round.addEllipse(square.rect().center(), ring, ring);
    pen.mark(round, inShade(pavingStone, 0.06), QPen(trimWhite, 2));

    const Spot middle{square.middleU(), square.middleV()};
    const auto plantRim = [&](bool isInFront) {
        forEachCell({0, 0, size.x - 1, size.y - 1}, [&](Cell tile) {
            const Spot spot = middleOfTile(tile);
            const bool isEndX = tile.x == 0 || tile.x == size.x - 1;
            const bool isEndY = tile.y == 0 || tile.y == size.y - 1;
            const bool isClear = std::hypot(spot.u - middle.u, spot.v - middle.v) > ring + 18;
            if ((isEndX || isEndY) && isClear && (spot.u + spot.v > middle.u + middle.v) == isInFront)
                pen.ornament(isEndX && isEndY ? "ornaments/potted-tree" : "objects/flowers-1", spot, 0.9);
        });
    };
    plantRim(false);
    pen.ornament(drawing, middle, scale, {facing});
    plantRim(true);
}

void paintGroup(const SolidPen& pen, const QString& drawing, Footprint size, double scale, bool growsWild,
                const QString& facing)
{
    const int columns = std::max(1, qRound(size.x / scale - 0.1));
    const int rows = std::max(1, qRound(size.y / scale - 0.1));
    forEachCell({0, 0, columns - 1, rows - 1}, [&](Cell place) {
        Spot spot = middleOfTile(place);
        spot.u *= static_cast<double>(size.x) / columns;
        spot.v *= static_cast<double>(size.y) / rows;
        double growth = 1;
        if (growsWild && columns * rows > 1) {
            const std::size_t chance = CellHash()(place + Cell{size.x, size.y}) >> 8;
            spot.u += static_cast<double>(chance % 17) - 8;
            spot.v += static_cast<double>(chance / 17 % 17) - 8;
            growth = 0.8 + 0.12 * static_cast<double>(chance / 289 % 3);
        }
        pen.ornament(drawing, spot, scale * growth, {facing});
    });
}

void paintCrateSide(const SolidPen& pen, const Plot& plot, double top, QColor wood, QColor ribbon)
{
    const auto [u0, v0, u1, v1] = plot;
    const QColor batten = pen.frontTone(inShade(wood, 0.13));
    for (int plank = 1; plank * 9 < top; ++plank)
        pen.line({{u0, v1, plank * 9.0}, {u1, v1, plank * 9.0}}, batten, 0.8);
    const int fields = std::max(1, qRound(plot.length() / top / 1.4));
    for (int field = 0; field < fields; ++field) {
        const double from = u0 + 2 + (plot.length() - 4) * field / fields;
        const double to = from + (plot.length() - 4) / fields;
        pen.line({{from, v1, 2},
                  {from, v1, top - 2},
                  {to, v1, top - 2},
                  {to, v1, 2},
                  {from, v1, 2},
                  {to, v1, top - 2}},
                 batten, 3.4);
    }
    const double half = top / 10;
    pen.front({plot.middleU() - half, v0, plot.middleU() + half, v1}, 0, top, pen.frontTone(ribbon));
    pen.level({plot.middleU() - half, v0, plot.middleU() + half, v1}, top, inLight(ribbon, 0.15));
}

} // namespace

void paintScenery(const SolidPen& pen, lemonade::ObjectType type, int look, Footprint size,
                  lemonade::Facing facing)
{
    const lemonade::ObjectSpec& spec = specOf(type);
    const QString drawing = spec.drawing.section('/', 1) + '-' + QString::number(look);
    const QString tag = toQString(lemonade::facingNames[static_cast<std::size_t>(facing)]);
    const SceneryStyle style = sceneryStyleOf(type);
    const double scale = std::min(style.largestScale, 0.3 + 0.7 * std::min(size.x, size.y));
    if (spec.joinsUp)
        paintEnclosure(pen, drawing, size);
    else if (style.isLandmark)
        paintLandmark(pen, drawing, size, scale, tag);
    else
        paintGroup(pen, drawing, size, scale, style.growsWild, tag);
}

void paintCrate(const SolidPen& pen, Footprint size)
{
    const QColor wood(0xE3, 0xB8, 0x7C);
    const QColor ribbon(0xE2, 0x57, 0x4C);
    const Plot plot = Plot::of(size).grown(-12);
    const double top = 22 + 13 * std::min({size.x, size.y, std::uint8_t{4}});
    pen.shadow(plot);
    pen.box(plot, 0, top, wood);
    for (int plank = 1; plank * 10 < plot.depth(); ++plank)
        pen.line({{plot.u0, plot.v0 + plank * 10, top}, {plot.u1, plot.v0 + plank * 10, top}}, wood, 0.8);
    paintCrateSide(pen, plot, top, wood, ribbon);
    paintCrateSide(pen.turned(), plot.turned(), top, wood, ribbon);
    pen.ornament("ornaments/bow", {plot.middleU(), plot.middleV(), top}, top / 36);
}

} // namespace gridcade::app

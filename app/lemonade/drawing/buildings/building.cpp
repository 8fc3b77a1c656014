#include "app/lemonade/drawing/buildings/building.h"

#include "app/lemonade/drawing/buildings/facade.h"
#include "app/lemonade/drawing/buildings/roof.h"

#include <QtMath>

namespace gridcade::app {
namespace {

/// Walls stand this far inside the footprint, which leaves room for porches and eaves.
constexpr double setBack = 8;
constexpr double terraceDepth = 20;
constexpr int smallestWithCourt = 5;
constexpr int deepestRange = 3;

/// A row of blocks that share their side walls.
struct BlockRow {
    Plot plot;
    int storeys = 1;
    std::optional<int> doorTile;
    bool isMain = false;
    /// Shifts the turns in which the blocks take their colours and heights.
    int phase = 0;
};

void paintBlockRow(const SolidPen& pen, const BuildingStyle& style, const BlockRow& row)
{
    const int firstTile = qFloor(row.plot.u0 / tileSide);
    const int tiles = qCeil(row.plot.u1 / tileSide) - firstTile;
    const int parts = (tiles + style.longestPart - 1) / style.longestPart;
    const auto startOf = [&](int part) {
        return firstTile + qRound(static_cast<double>(tiles) * part / parts);
    };
    const int mainTile = row.doorTile.value_or(firstTile + (tiles - 1) / 2);
    int mainPart = 0;
    while (startOf(mainPart + 1) <= mainTile)
        ++mainPart;

    for (int part = 0; part < parts; ++part) {
        const int turn = std::abs(part - mainPart) + row.phase;
        const Plot plot{std::max(row.plot.u0, startOf(part) * tileSide), row.plot.v0,
                        std::min(row.plot.u1, startOf(part + 1) * tileSide), row.plot.v1};
        Facade front{.plot = plot,
                     .storeys =
                         std::max(1, row.storeys - (style.isStepped ? turn % 2 * (1 + row.storeys / 5) : 0)),
                     .colour = style.walls[static_cast<std::size_t>(turn) % style.walls.size()]};
        Facade flank = front;
        flank.plot = plot.turned();
        flank.isShared = part + 1 < parts;
        if (part == mainPart && row.doorTile)
            front.doorTile = *row.doorTile - startOf(part);
        paintFacade(pen, style, front);
        paintFacade(pen.turned(), style, flank);
        paintFittings(pen.turned(), style, flank);

        Roof(pen, style, plot, heightOfStoreys(style, front.storeys), front.colour)
            .paint(row.isMain && part == mainPart);
        paintFittings(pen, style, front);
    }
}

void paintCourtGarden(const SolidPen& pen, const Plot& court)
{
    pen.level(court, 0, pavingStone);
    pen.level(court.grown(-14), 0, lawnGreen);
    for (int row = 0; row < qRound(court.depth() / tileSide); ++row) {
        for (int column = 0; column < qRound(court.length() / tileSide); ++column) {
            if ((row + column) % 2 == 0)
                pen.ornament(column % 2 == 0 ? "objects/tree-1" : "objects/tree-3",
                             {court.u0 + (column + 0.6) * tileSide, court.v0 + (row + 0.6) * tileSide});
        }
    }
}

void paintRoundCourt(const SolidPen& pen, const BuildingStyle& style, const BlockRow& whole)
{
    const auto [u0, v0, u1, v1] = whole.plot;
    const auto wingIn = [](double room) { return (room > 6 * tileSide ? 2 : 1) * tileSide - setBack; };
    const double wing = wingIn(whole.plot.length());
    const Plot court{u0 + wing, v0 + 2 * tileSide - setBack, u1 - wing, v1 - wingIn(whole.plot.depth())};
    const int lower = std::max(1, whole.storeys - 1);
    paintBlockRow(pen, style, {.plot = {u0, v0, u1, court.v0}, .storeys = whole.storeys});
    paintBlockRow(pen.turned(), style,
                  {.plot = Plot{u0, court.v0, court.u0, court.v1}.turned(), .storeys = lower});
    paintCourtGarden(pen, court.grown(-setBack));
    paintBlockRow(pen.turned(), style,
                  {.plot = Plot{court.u1, court.v0, u1, court.v1}.turned(), .storeys = lower});
    BlockRow front = whole;
    front.plot.v0 = court.v1;
    paintBlockRow(pen, style, front);
}

void paintRowBehindRow(const SolidPen& pen, const BuildingStyle& style, const BlockRow& whole)
{
    const int tiles = qCeil(whole.plot.v1 / tileSide);
    // A hall that shows its gable runs the whole way back.
    const int rows = style.showsGableEnd && !style.hasCourt ? 1 : (tiles + deepestRange - 1) / deepestRange;
    for (int index = 0; index < rows; ++index) {
        BlockRow row = index + 1 == rows ? whole : BlockRow{.plot = whole.plot, .storeys = whole.storeys};
        const int first = tiles * index / rows;
        const int end = tiles * (index + 1) / rows;
        row.plot.v0 = std::max(whole.plot.v0, first * tileSide);
        row.plot.v1 = std::min(whole.plot.v1, end * tileSide);
        row.phase = rows - 1 - index;
        paintBlockRow(pen, style, row);
    }
}

/// Stands the style's things in a row in front of the building, and leaves the way to the door free.
void furnishYard(const SolidPen& pen, const BuildingStyle& style, int tiles, double v,
                 std::optional<int> doorTile, double scale)
{
    for (int tile = 0; tile < tiles; ++tile) {
        const int fromDoor = std::abs(tile - doorTile.value_or(-1));
        const QString& thing = style.inYard[std::max(0, fromDoor - 1) % style.inYard.size()];
        if (fromDoor > 0)
            pen.ornament(thing, {(tile + 0.5) * tileSide, v}, scale);
        else if (style.hasTerrace)
            pen.ornament(thing, {(tile + 0.22) * tileSide, v}, scale);
    }
}

} // namespace

void paintBuilding(const SolidPen& mapPen, const BuildingStyle& style, lemonade::Footprint size,
                   Entrance entrance)
{
    // With the door out of view, the back is dressed as the front is, so that the type can still be told.
    const bool isTurned = !entrance.isOnSideAlongX();
    const SolidPen pen = (isTurned ? mapPen.turned() : mapPen).withAccent(style.accent);
    const lemonade::Footprint tiles = isTurned ? size.turned() : size;
    const Plot ground = Plot::of(tiles);
    const bool hasYard = !style.inYard.isEmpty() && tiles.y >= 3 && tiles.x >= 2;
    const bool hasTerrace = !style.inYard.isEmpty() && style.hasTerrace && !hasYard;
    const int builtDepth = tiles.y - (hasYard ? 1 : 0);
    const int narrowest = std::min<int>(tiles.x, builtDepth);

    BlockRow whole{.plot = ground.grown(-setBack), .isMain = true};
    whole.plot.v1 = builtDepth * tileSide - setBack - (hasTerrace ? terraceDepth : 0);
    whole.storeys = style.leastStoreys +
                    qRound((style.mostStoreys - style.leastStoreys) * std::min(narrowest - 1, 3) / 3.0);
    if (entrance.isInView())
        whole.doorTile = entrance.tile;

    if (hasYard || hasTerrace) {
        QPainterPath paving;
        paving.addRoundedRect(ground.grown(-3).rect(), 6, 6);
        pen.mark(paving, pavingStone, QPen(inShade(pavingStone, 0.12), 2));
    }
    if (whole.doorTile) {
        const double middle = (entrance.tile + 0.5) * tileSide;
        pen.level({middle - 13, whole.plot.v1, middle + 13, ground.v1 - 1}, 0, inShade(pavingStone, 0.08));
    }
    pen.shadow(whole.plot);
    if (style.hasCourt && narrowest >= smallestWithCourt)
        paintRoundCourt(pen, style, whole);
    else
        paintRowBehindRow(pen, style, whole);
    if (hasYard)
        furnishYard(pen, style, tiles.x, ground.v1 - tileSide / 2, whole.doorTile, 0.85);
    else if (hasTerrace)
        furnishYard(pen, style, tiles.x, ground.v1 - 12, whole.doorTile, 0.66);
}

} // namespace gridcade::app

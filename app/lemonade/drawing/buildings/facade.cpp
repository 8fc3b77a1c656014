#include "app/lemonade/drawing/buildings/facade.h"

#include <QtMath>

namespace gridcade::app {
namespace {

constexpr double storeyHeight = 27;
constexpr double plinthHeight = 5;
/// A window's panel stands this much higher on the ground floor than above any other floor.
constexpr double groundWindowLift = 8;

/// A whole tile has two bays, and a door takes both.
int baysOf(const Facade& facade)
{
    const double length = facade.plot.length();
    return length < 44 ? 1 : qCeil(length / (tileSide / 2) - 0.1);
}

double alongBays(const Facade& facade, double bays)
{
    return facade.plot.u0 + facade.plot.length() * bays / baysOf(facade);
}

double middleOfDoor(const Facade& facade)
{
    return alongBays(facade, 2 * *facade.doorTile + 1);
}

void paintCornerStones(const SolidPen& pen, const Plot& plot, double top)
{
    const QColor stone = pen.frontTone(QColor(0xF7, 0xEB, 0xD4));
    for (int course = 1; course * 6 + 5 < top; ++course) {
        const double width = course % 2 == 0 ? 2 : 3.6;
        pen.front({plot.u0, 0, plot.u0 + width, plot.v1}, course * 6, course * 6 + 4.4, stone);
        pen.front({plot.u1 - width, 0, plot.u1, plot.v1}, course * 6, course * 6 + 4.4, stone);
    }
}

void paintAwning(const SolidPen& pen, double from, double to, double wall, double top, QColor cloth)
{
    constexpr double reach = 9;
    constexpr double drop = 6;
    const int stripes = qRound((to - from) / 14) * 2 + 1;
    const double width = (to - from) / stripes;
    pen.face({{to, wall, top}, {to, wall + reach, top - drop}, {to, wall, top - drop}}, inShade(cloth, 0.3));
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double u = from + stripe * width;
        const QColor colour = inShade(stripe % 2 == 0 ? cloth : trimWhite, pen.isTurned() ? 0.1 : 0);
        const double edge = wall + reach;
        const double hem = top - drop;
        pen.face({{u, wall, top}, {u + width, wall, top}, {u + width, edge, hem}, {u, edge, hem}}, colour,
                 0.4);
        pen.face({{u, edge, hem},
                  {u + width, edge, hem},
                  {u + width, edge, hem - 2.5},
                  {u + width * 0.75, edge, hem - 4.4},
                  {u + width * 0.25, edge, hem - 4.4},
                  {u, edge, hem - 2.5}},
                 inShade(colour, 0.09), 0.4);
    }
}

void paintBalcony(const SolidPen& pen, double middle, double wall, double floor, QColor colour)
{
    const Plot slab{middle - 10, wall, middle + 10, wall + 6};
    pen.box(slab, floor, floor + 2, trimWhite);
    pen.front(slab, floor + 3, floor + 8, pen.frontTone(colour));
    pen.turned().front(slab.turned(), floor + 3, floor + 8, pen.flankTone(colour));
    pen.line({{slab.u0, wall, floor + 9},
              {slab.u0, slab.v1, floor + 9},
              {slab.u1, slab.v1, floor + 9},
              {slab.u1, wall, floor + 9}},
             trimWhite, 1.3);
}

void paintCanopy(const SolidPen& pen, double middle, double wall, QColor colour)
{
    const Plot cover{middle - 17, wall, middle + 17, wall + 9};
    pen.level({middle - 9, wall, middle + 9, wall + 8}, 0.5, inShade(colour, 0.1));
    for (const double u : {cover.u0 + 1.5, cover.u1 - 1.5})
        pen.line({{u, cover.v1 - 1.5, 0}, {u, cover.v1 - 1.5, 36}}, QColor(0xE8, 0xB9, 0x3A), 1.6);
    pen.box(cover, 36, 40, colour);
}

void paintPortico(const SolidPen& pen, double middle, double wall, const BuildingStyle& style)
{
    const Plot floor{middle - 24, wall, middle + 24, wall + 8};
    constexpr double top = 41;
    const double peak = top + 17;
    pen.box(floor, 0, 3, pavingStone);
    for (const double offset : {-21.5, -13.5, 13.5, 21.5}) {
        const Plot column = Plot::around(middle + offset, wall + 5.5, 1.4);
        pen.box(column.grown(0.8), 3, 5, trimWhite);
        pen.box(column, 5, top, trimWhite);
    }
    pen.box(floor, top, top + 4, trimWhite);
    const auto [u0, v0, u1, v1] = floor;
    pen.face({{u0, v1, top + 4}, {middle, v1, peak}, {middle, v0, peak}, {u0, v0, top + 4}},
             inLight(style.roof, 0.15), 2);
    pen.face({{u1, v1, top + 4}, {middle, v1, peak}, {middle, v0, peak}, {u1, v0, top + 4}},
             pen.flankTone(style.roof), 2);
    pen.face({{u0, v1, top + 4}, {u1, v1, top + 4}, {middle, v1, peak}}, pen.frontTone(trimWhite), 1.6);
    pen.face({{u0 + 10, v1, top + 6}, {u1 - 10, v1, top + 6}, {middle, v1, peak - 3.5}},
             pen.frontTone(style.accent));
}

} // namespace

double heightOfStoreys(const BuildingStyle& style, int storeys)
{
    return style.groundFloorHeight + (storeys - 1) * storeyHeight + (storeys > 1 ? 7 : 4);
}

void paintFacade(const SolidPen& pen, const BuildingStyle& style, const Facade& facade)
{
    const Plot& plot = facade.plot;
    const double top = heightOfStoreys(style, facade.storeys);
    const double firstFloor = style.groundFloorHeight;
    const QColor lower = style.groundFloor.isValid() ? style.groundFloor : facade.colour;
    pen.front(plot, 0, top, pen.frontTone(facade.colour));
    pen.front(plot, 0, firstFloor, pen.frontTone(lower));
    pen.front(plot, 0, plinthHeight, inShade(pen.frontTone(lower), 0.15));
    if (facade.storeys > 1)
        pen.front(plot, firstFloor - 1.5, firstFloor, pen.frontTone(inLight(facade.colour, 0.7)));
    if (style.hasCornerStones)
        paintCornerStones(pen, plot, top);

    for (int bay = 0; bay < baysOf(facade); ++bay) {
        const double u = alongBays(facade, bay + 0.5);
        // A narrow wall has narrow bays, and its windows shrink with them.
        const double scale = plot.length() / baysOf(facade) < 26 ? 0.88 : 1;
        if (!facade.isShared && facade.doorTile != bay / 2 && !style.lowerWindow.isEmpty())
            pen.panel(style.lowerWindow, {u, plot.v1, groundWindowLift}, scale);
        for (int storey = 1; storey < facade.storeys && !style.upperWindow.isEmpty(); ++storey)
            pen.panel(style.upperWindow, {u, plot.v1, firstFloor + (storey - 1) * storeyHeight}, scale);
    }
    if (facade.doorTile && !style.door.isEmpty())
        pen.panel(style.door, {middleOfDoor(facade), plot.v1, 0});
}

void paintFittings(const SolidPen& pen, const BuildingStyle& style, const Facade& facade)
{
    if (facade.isShared)
        return;
    const Plot& plot = facade.plot;
    const int bays = baysOf(facade);
    for (int bay = 0; bay < bays; bay += 2) {
        const bool isDoor = facade.doorTile == bay / 2;
        if (isDoor && style.porch == Porch::Canopy)
            paintCanopy(pen, middleOfDoor(facade), plot.v1, style.accent);
        else if (isDoor && style.porch == Porch::Portico)
            paintPortico(pen, middleOfDoor(facade), plot.v1, style);
        else if (style.hasAwnings)
            paintAwning(pen, alongBays(facade, bay) + 2, alongBays(facade, std::min(bay + 2, bays)) - 2,
                        plot.v1, style.groundFloorHeight + (isDoor ? 2 : 0), style.accent);
    }
    for (int storey = 1; storey < facade.storeys && style.hasBalconies; ++storey) {
        for (int bay = 0; bay < bays; ++bay) {
            // Balconies mirror each other about the middle of the wall.
            const bool isOverPorch = storey == 1 && facade.doorTile == bay / 2;
            if (std::min(bay, bays - 1 - bay) % 2 == 0 && !isOverPorch)
                paintBalcony(pen, alongBays(facade, bay + 0.5), plot.v1,
                             style.groundFloorHeight + (storey - 1) * storeyHeight + 1, style.accent);
        }
    }
}

} // namespace gridcade::app

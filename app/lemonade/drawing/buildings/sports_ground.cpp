#include "app/lemonade/drawing/buildings/sports_ground.h"

#include <QtMath>

namespace gridcade::app {
namespace {

constexpr double grandstandDepth = 34;
constexpr QColor mownGrass(0x5F, 0xB0, 0x55);
constexpr QColor netting(255, 255, 255, 110);

void chalk(const SolidPen& pen, const QPainterPath& lines)
{
    pen.mark(lines, Qt::NoBrush, QPen(trimWhite, 1.8));
}

/// `back` leads from the goal line to the foot of the net.
void paintGoal(const SolidPen& pen, double u, double middle, double half, double back)
{
    const double top = std::min(20.0, half * 1.2);
    const double v0 = middle - half;
    const double v1 = middle + half;
    pen.face({{u, v0, top}, {u, v1, top}, {u + back, v1, 0}, {u + back, v0, 0}}, netting);
    for (int thread = 0; thread <= 6; ++thread) {
        const double v = std::lerp(v0, v1, thread / 6.0);
        pen.line({{u, v, top}, {u + back, v, 0}}, trimWhite, 0.6);
    }
    for (const double v : {v0, v1})
        pen.face({{u, v, 0}, {u, v, top}, {u + back, v, 0}}, netting);
    pen.line({{u, v0, 0}, {u, v0, top}, {u, v1, top}, {u, v1, 0}}, trimWhite, 2.2);
}

void paintFootballPitch(const SolidPen& pen, const Plot& pitch)
{
    const int stripes = std::max(2, qRound(pitch.length() / 48)) * 2;
    const double width = pitch.length() / stripes;
    for (int stripe = 0; stripe < stripes; ++stripe)
        pen.level({pitch.u0 + stripe * width, pitch.v0, pitch.u0 + (stripe + 1) * width, pitch.v1}, 0,
                  inLight(mownGrass, stripe % 2 * 0.13));
    const double unit = std::min(pitch.depth(), pitch.length() * 0.7);
    const double middle = pitch.middleV();
    QPainterPath lines;
    lines.addRect(pitch.rect());
    lines.moveTo(pitch.middleU(), pitch.v0);
    lines.lineTo(pitch.middleU(), pitch.v1);
    lines.addEllipse(pitch.rect().center(), unit * 0.17, unit * 0.17);
    lines.addRect(pitch.u0, middle - unit * 0.3, unit * 0.22, unit * 0.6);
    lines.addRect(pitch.u1, middle - unit * 0.3, -unit * 0.22, unit * 0.6);
    chalk(pen, lines);
    const double half = std::clamp(unit * 0.16, 8.0, 26.0);
    paintGoal(pen, pitch.u0, middle, half, -7);
    pen.ornament("ornaments/ball", {pitch.middleU() + unit * 0.22, middle + unit * 0.1});
    paintGoal(pen, pitch.u1, middle, half, 7);
}

void paintTennisCourt(const SolidPen& pen, const Plot& court, QColor surface)
{
    pen.level(court, 0, surface);
    const double alley = court.depth() / 8;
    const double service = court.length() * 0.27;
    const double net = court.middleU();
    QPainterPath lines;
    lines.addRect(court.rect());
    lines.addRect(court.rect().adjusted(0, alley, 0, -alley));
    lines.addRect(net - service, court.v0 + alley, 2 * service, court.depth() - 2 * alley);
    lines.moveTo(net - service, court.middleV());
    lines.lineTo(net + service, court.middleV());
    chalk(pen, lines);
    const double v0 = court.v0 - 2;
    const double v1 = court.v1 + 2;
    pen.face({{net, v0, 1}, {net, v1, 1}, {net, v1, 11}, {net, v0, 11}}, QColor(0x2E, 0x34, 0x48, 100));
    pen.line({{net, v0, 11}, {net, v1, 11}}, trimWhite, 1.8);
    for (const double v : {v0, v1})
        pen.line({{net, v, 0}, {net, v, 12}}, QColor(0x4A, 0x4F, 0x5C), 2);
    pen.dot({net + service * 1.3, court.middleV() + alley, 2}, 2, QColor(0xDD, 0xEE, 0x55));
}

void paintTennisCourts(const SolidPen& pen, const Plot& field, QColor surface)
{
    const int columns = std::max(1, qRound(field.length() / 190));
    const int rows = std::max(1, qRound(field.depth() / 85));
    const double length = (field.length() + 12) / columns;
    const double depth = (field.depth() + 12) / rows;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const double u = field.u0 + column * length;
            const double v = field.v0 + row * depth;
            paintTennisCourt(pen, {u, v, u + length - 12, v + depth - 12}, surface);
        }
    }
}

void paintRunningTrack(const SolidPen& pen, const Plot& field, QColor surface)
{
    const int lanes = field.depth() > 100 ? 4 : 2;
    const double laneWidth = std::clamp(field.depth() / 22, 4.5, 10.0);
    const double bend = std::min(field.depth(), field.length() * 0.8) / 2;
    for (int lane = 0; lane <= lanes; ++lane) {
        const double radius = bend - lane * laneWidth;
        QPainterPath oval;
        oval.addRoundedRect(field.grown(-lane * laneWidth).rect(), radius, radius);
        pen.mark(oval, lane == lanes ? mownGrass : surface, QPen(trimWhite, 1.1));
    }
    const double inner = field.v1 - lanes * laneWidth;
    pen.line({{field.middleU(), inner}, {field.middleU(), field.v1}}, trimWhite, 3);
    for (int lane = 0; lane < lanes; ++lane) {
        const double u = field.middleU() - 12 + lane * 9;
        const double v = field.v0 + lane * laneWidth + 1;
        pen.line({{u, v, 0}, {u, v, 8}, {u, v + laneWidth - 1, 8}, {u, v + laneWidth - 1, 0}}, trimWhite,
                 1.5);
    }
    const Plot infield = field.grown(-lanes * laneWidth - 16);
    if (infield.depth() > 40)
        paintFootballPitch(pen, {infield.u0 + bend * 0.3, infield.v0, infield.u1 - bend * 0.3, infield.v1});
}

void paintGrandstand(const SolidPen& pen, const BuildingStyle& style, const Plot& plot)
{
    constexpr int tiers = 3;
    constexpr double roofHeight = 52;
    const QColor concrete(0xE6, 0xE0, 0xD4);
    const double tread = plot.depth() / tiers;
    const int seats = qFloor(plot.length() / 9);
    pen.shadow(plot);
    pen.box({plot.u0, plot.v0, plot.u1, plot.v0 + 1.5}, 0, roofHeight - 14, concrete);
    for (int tier = 0; tier < tiers; ++tier) {
        const double v = plot.v0 + tier * tread;
        const double top = (tiers - tier) * 7;
        pen.box({plot.u0, v, plot.u1, v + tread}, 0, top, concrete);
        for (int seat = 0; seat < seats; ++seat) {
            const double u = plot.u0 + plot.length() * (seat + 0.5) / seats;
            pen.box({u - 2.8, v + 2, u + 2.8, v + 5}, top, top + 3.5,
                    seat / 3 % 2 == 0 ? style.accent : QColor(0xF2, 0xC1, 0x4E));
        }
    }
    const int posts = std::max(1, qRound(plot.length() / 56));
    for (int post = 0; post <= posts; ++post) {
        const double u = plot.u0 + plot.length() * post / posts;
        pen.line({{u, plot.v0 + 1, 21}, {u, plot.v0 + 1, roofHeight}}, QColor(0x6B, 0x74, 0x82), 2);
    }
    pen.box({plot.u0 - 2, plot.v0, plot.u1 + 2, plot.v0 + tread * 1.6}, roofHeight, roofHeight + 3,
            style.roof);
}

/// Paints the boards along one side, at `v`, with a gate in one of its tiles.
void paintBoards(const SolidPen& pen, const BuildingStyle& style, const Plot& fence, double v,
                 std::optional<int> gate)
{
    const auto run = [&](double from, double to) {
        const int boards = std::max(1, qRound((to - from) / 22));
        for (int board = 0; board < boards; ++board) {
            const double u = from + (to - from) * board / boards;
            pen.box({u, v - 0.6, u + (to - from) / boards, v + 0.6}, 0, 6,
                    board % 2 == 0 ? style.accent : trimWhite);
        }
    };
    if (!gate) {
        run(fence.u0, fence.u1);
        return;
    }
    const double middle = (*gate + 0.5) * tileSide;
    run(fence.u0, middle - 14);
    pen.box(Plot::around(middle - 14, v, 1.8), 0, 34, trimWhite);
    pen.box(Plot::around(middle + 14, v, 1.8), 0, 34, trimWhite);
    run(middle + 16, fence.u1);
    pen.box({middle - 17, v - 2, middle + 17, v + 2}, 33, 38, style.accent);
    pen.panel("trophy", {middle, v + 2, 39}, 0.7);
}

} // namespace

void paintSportsGround(const SolidPen& mapPen, const BuildingStyle& style, lemonade::Footprint size,
                       Entrance entrance)
{
    // Play runs along the longer side.
    const bool isTurned = size.y > size.x;
    const SolidPen pen = (isTurned ? mapPen.turned() : mapPen).withAccent(style.accent);
    const lemonade::Footprint tiles = isTurned ? size.turned() : size;
    const Plot fence = Plot::of(tiles).grown(-3);
    const auto gateOn = [&](bool isLongSide, bool isInView) -> std::optional<int> {
        const bool isHere =
            (entrance.isOnSideAlongX() != isTurned) == isLongSide && entrance.isInView() == isInView;
        return isHere ? std::optional(entrance.tile) : std::nullopt;
    };
    const bool hasGrandstand = tiles.y >= 3;
    const auto paintFloodlight = [&](double u, double v) {
        if (tiles.y >= 2)
            pen.ornament("ornaments/floodlight", {u, v}, tiles.y >= 3 ? 1 : 0.75);
    };

    pen.level(fence, 0, style.walls.front());
    paintBoards(pen, style, fence, fence.v0, gateOn(true, false));
    paintBoards(pen.turned(), style, fence.turned(), fence.u0, gateOn(false, false));
    paintFloodlight(fence.u0 + 5, fence.v0 + 5);
    Plot field{fence.u0 + 12, fence.v0 + 8, fence.u1 - 12, fence.v1 - 11};
    if (hasGrandstand) {
        const double margin = fence.length() * 0.18;
        paintGrandstand(pen, style,
                        {fence.u0 + margin, fence.v0 + 2, fence.u1 - margin, fence.v0 + grandstandDepth});
        field.v0 += grandstandDepth;
    }
    if (style.sport == Sport::Tennis)
        paintTennisCourts(pen, field, style.groundFloor);
    else if (style.sport == Sport::Athletics)
        paintRunningTrack(pen, field, style.groundFloor);
    else
        paintFootballPitch(pen, field);
    paintFloodlight(fence.u1 - 5, fence.v0 + 5);
    paintFloodlight(fence.u0 + 5, fence.v1 - 5);
    paintBoards(pen.turned(), style, fence.turned(), fence.u1, gateOn(false, true));
    paintBoards(pen, style, fence, fence.v1, gateOn(true, true));
}

} // namespace gridcade::app

#include "app/lemonade/drawing/track.h"

#include "app/lemonade/drawing/projection.h"

#include <QPainter>
#include <bit>
#include <cmath>
#include <numbers>

namespace gridcade::app {
namespace {

/// A piece of track from the middle of one side of a tile to the middle of another.
struct TrackPiece {
    QPointF from;
    QPointF to;
    /// It is laid between these two values of `along`.
    double start = -0.16;
    double end = 1.16;

    /// `along` is 0 and 1 at the two sides, beyond which the track runs straight on.
    QPointF at(double along, double aside) const
    {
        if (from == -to)
            return from + (to - from) * along + QPointF(to.y(), to.x()) * 2 * aside;
        const double within = std::clamp(along, 0.0, 1.0);
        const double angle = within * std::numbers::pi / 2;
        const QPointF onward = (along < 0 ? -from : to) * 2 * (along - within);
        return from + to - (to * std::cos(angle) + from * std::sin(angle)) * (1 + 2 * aside) + onward;
    }
};

QPointF middleOfSide(std::size_t way)
{
    const Cell step = fourWays[way % fourWays.size()];
    return QPointF(static_cast<double>(step.x), static_cast<double>(step.y)) / 2;
}

std::vector<TrackPiece> trackPiecesOf(int ways)
{
    const int count = std::popcount(static_cast<unsigned>(ways));
    std::vector<TrackPiece> pieces;
    for (std::size_t way = 0; way < fourWays.size(); ++way) {
        if (!hasWay(ways, way))
            continue;
        if (count == 1)
            pieces.push_back({.from = middleOfSide(way), .to = middleOfSide(way + 2), .end = 0.8});
        if (way < 2 && hasWay(ways, way + 2))
            pieces.push_back({middleOfSide(way), middleOfSide(way + 2)});
        if (count < 4 && hasWay(ways, (way + 1) % fourWays.size()))
            pieces.push_back({middleOfSide(way), middleOfSide(way + 1)});
    }
    return pieces;
}

} // namespace

int trackWays(const Land& land, Cell cell)
{
    const auto hasRails = [&](Cell at) {
        return land.is(at, [](lemonade::Ground ground) { return specOf(ground).hasRails; });
    };
    int ways = 0;
    for (std::size_t way = 0; way < fourWays.size(); ++way) {
        const Cell step = fourWays[way];
        const Cell side{step.y, step.x};
        const Cell next = cell + step;
        if (!hasRails(next))
            continue;
        const bool isAlongside = (hasRails(cell + side) && hasRails(next + side)) ||
                                 (hasRails(cell - side) && hasRails(next - side));
        if (!isAlongside || hasRails(cell - step) || hasRails(next + step))
            ways |= 1 << way;
    }
    return ways == 0 ? waysAlongX : ways;
}

std::vector<QPointF> placesOfCrossingSigns(const Land& land, Cell cell)
{
    // They take the left and right corners of the tile, where they hide nothing that crosses.
    const bool runsAlongX = (trackWays(land, cell) & waysAlongX) != 0;
    const Cell toTheRight = runsAlongX ? Cell{1, 0} : Cell{0, -1};
    std::vector<QPointF> places;
    for (const int side : {-1, 1}) {
        if (!land.is(cell + toTheRight * side, lemonade::carriesCars))
            places.push_back(projectCentre(cell) + QPointF(0.52 * side, 0));
    }
    return places;
}

void paintTrack(QPainter& painter, int ways, TrackBed bed)
{
    constexpr double gauge = 0.14;
    const std::vector<TrackPiece> pieces = trackPiecesOf(ways);
    const auto surface = [](QPointF point) { return project(point.x(), point.y()); };
    const auto band = [&](const TrackPiece& piece, double start, double end, double left, double right,
                          QRgb colour, double lift = 0) {
        const int steps = 1 + static_cast<int>((end - start) * 20);
        QPolygonF outline;
        for (int step = 0; step <= steps; ++step) {
            const double along = start + (end - start) * step / steps;
            outline.append(surface(piece.at(along, left)));
            outline.prepend(surface(piece.at(along, right)));
        }
        painter.setBrush(QColor(colour));
        painter.drawPolygon(outline.translated(0, -lift));
    };
    const auto alongAll = [&](double left, double right, QRgb colour, double lift = 0) {
        for (const TrackPiece& piece : pieces)
            band(piece, piece.start, piece.end, left, right, colour, lift);
    };
    painter.setPen(Qt::NoPen);
    if (bed == TrackBed::Ballast) {
        alongAll(-0.33, 0.33, 0x968F84, -0.012);
        alongAll(-0.33, 0.33, 0xBDB6A8);
    }
    if (bed == TrackBed::Planks) {
        alongAll(-0.29, 0.29, 0x94693F);
        for (const double left : {-0.275, -0.13, 0.008, 0.15})
            alongAll(left, left + 0.123, 0xC99B66);
    } else {
        for (const TrackPiece& piece : pieces) {
            for (int sleeper = -1; sleeper * 0.2 + 0.1 < piece.end; ++sleeper) {
                const double along = sleeper * 0.2 + 0.1;
                band(piece, along - 0.045, along + 0.045, -0.24, 0.24, 0x6B4A30, -0.007);
                band(piece, along - 0.045, along + 0.045, -0.24, 0.24, 0x96693F);
            }
        }
    }
    for (const auto& [colour, lift] : {std::pair(0x4C5363U, 0.0), {0x4C5363U, 0.006}, {0xDDE2EAU, 0.013}}) {
        for (const double rail : {-gauge, gauge})
            alongAll(rail - 0.016, rail + 0.016, colour, lift);
    }
    if (const TrackPiece& only = pieces.front(); only.end < 1) {
        // The buffer stop is built up in thin layers.
        for (int layer = 0; layer <= 8; ++layer) {
            for (const double rail : {-gauge, gauge})
                band(only, 0.66, 0.72, rail - 0.03, rail + 0.03, 0x4C5363, layer * 0.007);
        }
        for (int layer = 0; layer <= 5; ++layer)
            band(only, 0.65, 0.73, -0.22, 0.22, layer < 5 ? 0xC8463D : 0xF0786C, 0.05 + layer * 0.007);
    }
}

} // namespace gridcade::app

#include "app/lemonade/drawing/shown_line.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

/// A train is seen this long before it enters town and after it leaves. It is away for over twice as long.
constexpr int ticksInTheCountry = 5 * ticksPerSecond;
constexpr int ticksOfFading = ticksPerSecond;

/// Returns how far the country's rails go straight on from the last tile of a track.
int railsBeyond(const Land& land, Cell last, Cell beforeLast)
{
    constexpr int farEnough = 24;
    const Cell way = last - beforeLast;
    const auto hasRails = [](Ground ground) { return specOf(ground).hasRails; };
    int tiles = 0;
    for (Cell cell = last + way; tiles < farEnough; cell = cell + way) {
        if (land.isInTown(cell) || !land.is(cell, hasRails))
            break;
        ++tiles;
    }
    return tiles * unitsPerTile;
}

} // namespace

ShownLine::ShownLine(const Land& land, const RailLine& line) : m_line(line)
{
    const std::vector<Cell>& tiles = line.track.tiles();
    if (line.track.firstEnd() == Track::End::Open)
        m_first = -railsBeyond(land, tiles[0], tiles[1]);
    if (line.track.lastEnd() == Track::End::Open)
        m_last = line.track.length() + railsBeyond(land, tiles.back(), tiles[tiles.size() - 2]);
}

bool ShownLine::isOutOfTown(TrainPlace place) const
{
    const bool isBefore = place.middle + m_line.halfLength() < 0;
    const bool isAfter = place.middle - m_line.halfLength() > m_line.track.length();
    return !m_line.track.isLoop() && (isBefore || isAfter);
}

ShownLine::Train ShownLine::trainAt(int tick) const
{
    if (const TrainPlace place = m_line.placeAt(tick); !isOutOfTown(place))
        return {place, place.isInTown ? 255 : 0};
    // Out of town, the train keeps the speed that it has at the edge.
    for (int apart = 1; apart < ticksInTheCountry; ++apart) {
        for (const int direction : {-1, 1}) {
            const int tickAtEdge = tick + direction * apart;
            TrainPlace place = m_line.placeAt(tickAtEdge);
            if (isOutOfTown(place))
                continue;
            const int stepOutward = m_line.placeAt(tickAtEdge - direction).middle - place.middle;
            place.middle += stepOutward * apart;
            return {place, std::min(255, 255 * (ticksInTheCountry - apart) / ticksOfFading)};
        }
    }
    return {m_line.placeAt(tick), 0};
}

int ShownLine::opacityAt(int distance) const
{
    const int inside = std::min(distance - m_first, m_last - distance);
    return std::clamp(inside, 0, unitsPerTile) * 255 / unitsPerTile;
}

} // namespace gridcade::app

#pragma once

#include "core/lemonade/town/places.h"
#include "core/lemonade/town/track.h"

namespace gridcade::lemonade {

constexpr std::size_t mostRailLines = 12;
/// The engine and each carriage take up this much track.
constexpr int carriageLength = unitsPerTile;
constexpr int ticksAtStation = 4 * ticksPerSecond;

/// A train stands at a station, and lets people out.
struct TrainCall {
    int tick = 0;
    std::size_t line = 0;
    Place station;
};

/// Where a train is at one tick.
struct TrainPlace {
    /// This is the distance along the track to the train's middle.
    int middle = 0;
    bool isInTown = true;
    /// The engine is at the end of the train that is nearer to the track's start.
    bool isTurned = false;
};

/// A track and the one train that runs on it, which makes the same round several times a day.
struct RailLine {
    Track track;
    /// This counts the engine too.
    int carriages = 0;
    /// This holds a place for each tick of a round. The train waits at the last one between rounds.
    std::vector<TrainPlace> round;
    int firstTick = 0;
    int rounds = 0;

    int halfLength() const { return carriages * carriageLength / 2; }
    TrainPlace placeAt(int tick) const;
    std::vector<Cell> tilesUnder(TrainPlace place) const;
};

/// Tiles that touch, on which people or cars cross the rails. They open and close as one.
struct LevelCrossing {
    /// A train is on the crossing from one tick of each round to another, both included.
    struct Passage {
        std::size_t line = 0;
        int from = 0;
        int to = 0;
    };
    std::vector<Cell> tiles;
    std::vector<Passage> passages;
};

/// A town's lines, level crossings and timetable, which follow from its map and are the same every day.
class Railway {
public:
    /// The lines nearest to `centre` get trains.
    Railway(const Town& town, Cell centre);

    const std::vector<RailLine>& lines() const { return m_lines; }
    const std::vector<LevelCrossing>& crossings() const { return m_crossings; }
    /// Returns the calls before dusk, in order of time.
    const std::vector<TrainCall>& calls() const { return m_calls; }

    /// Returns the index of the level crossing on this tile.
    std::optional<std::size_t> crossingAt(Cell tile) const;
    /// Returns whether a level crossing is on this tile or on one of the eight round it.
    bool isNearCrossing(Cell tile) const { return markAt(tile) != 0; }

private:
    int markAt(Cell tile) const { return m_marks.valueOr(toTile(m_layout, tile).slot(), 0); }
    void markCrossing(const Town& town, Cell start);
    void addLine(const Town& town, Track track);
    void addPassages(std::size_t line);

    Layout m_layout;
    /// A crossing's tiles hold its index plus one, and those round it hold -1. Without trains this is empty.
    Grid<int> m_marks;
    std::vector<RailLine> m_lines;
    std::vector<LevelCrossing> m_crossings;
    std::vector<TrainCall> m_calls;
};

} // namespace gridcade::lemonade

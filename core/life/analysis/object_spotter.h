#pragma once

#include "core/life/analysis/shape_runner.h"

#include <unordered_map>

namespace gridcade::life {

/// A small still life, oscillator or spaceship, where it stands.
struct StandingObject {
    std::string apgcode;
    Shape cells;
    /// How far it moves in a period.
    Cell shift;
    /// This is the middle of all its phases in the coming period, from the top-left of its cells.
    double middleX = 0;
    double middleY = 0;

    bool moves() const { return shift != Cell{}; }
};

struct Sighting {
    std::vector<StandingObject> objects;
    /// These are the live cells that belong to none of the objects.
    Shape rest;
};

/// Picks out the objects that stand apart in one generation, each judged as if it were alone. Unlike a
/// census, it does not wait for the rest to settle. It remembers the clusters that it has met.
class ObjectSpotter {
public:
    explicit ObjectSpotter(const Rule& rule);

    /// Its time grows with the population. Once `cancel` is set, the result is incomplete.
    Sighting spot(const Snapshot& snapshot, const std::atomic<bool>& cancel);

private:
    /// The cluster's top-left must be (0, 0). It has no objects if it does not repeat.
    const std::vector<StandingObject>& objectsOf(const Shape& cluster, std::int64_t generation,
                                                 const std::atomic<bool>& cancel);

    Rule m_rule;
    ShapeRunner m_runner;
    std::unordered_map<std::u32string, std::vector<StandingObject>> m_known;
};

/// The line that a ship flies along.
struct Lane {
    /// The ship's middle is at this cell, plus the fraction.
    Cell at;
    double fractionX = 0;
    double fractionY = 0;
    Cell heading;
};

/// Returns one lane for all the ships that fly along it, and starts it at the hindmost.
std::vector<Lane> lanesOf(const Sighting& sighting);

} // namespace gridcade::life

#pragma once

#include "core/life/snapshot.h"

namespace gridcade::life {

/// What the next generation does to one cell, and the count that decides it.
struct Fate {
    Cell at;
    int neighbours = 0;
    bool isAlive = false;
    bool willLive = false;
};

/// Returns the fates of the cells in the area that are alive or have a live neighbour, in reading order. Its
/// time grows with the area.
std::vector<Fate> fatesIn(const Snapshot& snapshot, const Rect& area);

/// Puts a fate in a sentence.
QString explain(const Fate& fate, const Rule& rule);

/// Returns whether live neighbours are what decides in this rule. In any other, there are no fates.
bool isExplainedByCounts(const Rule& rule);

} // namespace gridcade::life

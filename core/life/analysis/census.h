#pragma once

#include "core/life/analysis/limits.h"

namespace gridcade::life {

struct CensusEntry {
    std::string apgcode;
    /// The common name; empty if it has none. See describeApgcode().
    QString name;
    /// With its top-left at (0, 0).
    Cells picture;
    /// The bounds of each one in Census::settled. Across a joined edge they reach outside the grid.
    std::vector<Rect> places;

    std::int64_t count() const { return std::ssize(places); }
};

struct Census {
    /// The first generation that holds nothing but the objects, or else the one at which the census gave up.
    Snapshot settled;
    /// The commonest first.
    std::vector<CensusEntry> entries;
    /// Why the result is unknown; empty if the pattern settled.
    QString limit;

    bool isSettled() const { return limit.isEmpty(); }
};

/// Runs a pattern until its objects will never meet again, and counts them. Once `cancel` is set, the result
/// is unknown.
Census takeCensus(const Snapshot& start, std::int64_t mostGenerations, const std::atomic<bool>& cancel);

/// Columns apgcode, name and count.
QByteArray censusCsv(const Census& census);

} // namespace gridcade::life

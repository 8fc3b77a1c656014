#pragma once

#include "core/life/analysis/limits.h"

namespace gridcade::life {

struct CensusEntry {
    std::string apgcode;
    /// This is the common name, and is empty if the object has none. See describeApgcode().
    QString name;
    /// The picture's top-left is at (0, 0).
    Cells picture;
    /// Holds the bounds of each such object in Census::settled. Across a joined edge they reach outside the
    /// grid.
    std::vector<Rect> places;

    std::int64_t count() const { return std::ssize(places); }
};

struct Census {
    /// The first generation that holds nothing but the objects, or else the one at which the census gave up.
    Snapshot settled;
    /// The commonest object comes first.
    std::vector<CensusEntry> entries;
    /// Says why the result is unknown. It is empty if the pattern settled.
    QString limit;

    bool isSettled() const { return limit.isEmpty(); }
};

/// Runs a pattern until its objects will never meet again, and counts them. Once `cancel` is set, the result
/// is unknown.
Census takeCensus(const Snapshot& start, std::int64_t mostGenerations, const std::atomic<bool>& cancel);

/// Writes the columns apgcode, name and count.
QByteArray censusCsv(const Census& census);

} // namespace gridcade::life

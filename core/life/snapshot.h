#pragma once

#include "core/life/cells.h"
#include "core/life/rules/rule.h"

namespace gridcade::life {

/// One generation of a pattern. It is cheap to copy, and safe to share between threads.
struct Snapshot {
    Cells cells;
    Rule rule;
    std::int64_t generation = 0;

    bool operator==(const Snapshot&) const = default;
};

/// Converts cells from the states of one rule to those of another. Where states mean something else, or do
/// not exist, only the cells that count as neighbours stay. The rules' grids are ignored.
Cells restated(const Cells& cells, const Rule& from, const Rule& to);

} // namespace gridcade::life

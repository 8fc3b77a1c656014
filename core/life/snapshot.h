#pragma once

#include "core/life/cells.h"
#include "core/life/rules/rule.h"

namespace gridcade::life {

/// One generation of a pattern. Cheap to copy, and safe to share between threads.
struct Snapshot {
    Cells cells;
    Rule rule;
    std::int64_t generation = 0;

    bool operator==(const Snapshot&) const = default;
};

} // namespace gridcade::life

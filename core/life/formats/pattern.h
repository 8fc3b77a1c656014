#pragma once

#include "core/base/credits.h"
#include "core/life/snapshot.h"

#include <QStringList>

namespace gridcade::life {

/// What a pattern file holds, in any format.
struct PatternFile {
    Snapshot snapshot;
    Credits credits;
};

/// Drops the cells outside the rule's grid, and adds a warning if there were any.
void clipToGrid(Snapshot& snapshot, QStringList& warnings);

} // namespace gridcade::life

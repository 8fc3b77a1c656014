#pragma once

#include "core/life/analysis/limits.h"
#include "core/life/analysis/separator.h"

namespace gridcade::life {

/// How a run ended.
struct Ending {
    /// A generation by which the pattern had settled, or the one at which the run gave up.
    Snapshot snapshot;
    /// As they are in that generation.
    std::vector<PlacedObject> objects;
    /// Of the whole, on a bounded grid only.
    std::int64_t period = 0;
    /// Why it gave up; empty if the pattern settled.
    QString limit;
};

/// On an endless plane a pattern has settled when its objects will never meet again, and on a bounded grid
/// when the whole repeats. The start must have been through withoutHistory().
Ending runUntilSettled(const Snapshot& start, const Limits& limits, Separator& separator,
                       const std::atomic<bool>& cancel);

/// The first generation that holds nothing but the objects of an ending that settled; any, once cancelled.
Snapshot firstSettled(const Snapshot& start, const Ending& ending, const std::atomic<bool>& cancel);

/// Short of the generation asked for, if it is cancelled or fails.
Snapshot advanced(const Snapshot& start, std::int64_t generations, const std::atomic<bool>& cancel);

QString cancelledText();

} // namespace gridcade::life

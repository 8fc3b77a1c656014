#pragma once

#include "core/life/analysis/limits.h"
#include "core/life/analysis/separator.h"

namespace gridcade::life {

/// How a run ended.
struct RunOutcome {
    /// A generation by which the pattern had settled, or the one at which the run gave up.
    Snapshot snapshot;
    /// The objects are placed as they are in that generation.
    std::vector<PlacedObject> objects;
    /// This is the period of the whole pattern. It is found only on a bounded grid.
    std::int64_t period = 0;
    /// Says why the run gave up. It is empty if the pattern settled.
    QString limit;
    /// The limit was that of the population.
    bool hasExploded = false;
};

/// On an endless plane a pattern has settled when its objects will never meet again, and on a bounded grid
/// when the whole repeats. The start must have been through withoutHistory().
RunOutcome runUntilSettled(const Snapshot& start, const Limits& limits, ObjectSeparator& separator,
                           const std::atomic<bool>& cancel);

/// Finds the first generation that holds nothing but the objects of a run that settled. Once it is cancelled,
/// it may return any generation.
Snapshot firstSettled(const Snapshot& start, const RunOutcome& outcome, const std::atomic<bool>& cancel);

/// The first generation that a pattern ever returns to, and the least period in which it does.
struct Repetition {
    Snapshot first;
    std::int64_t period = 0;
};

/// `repeating` must follow from the start, and return after `cycle` generations.
Repetition firstRepetition(const Snapshot& start, const Snapshot& repeating, std::int64_t cycle,
                           const std::atomic<bool>& cancel);

/// Runs a pattern on. If the run is cancelled or fails, the result is from an earlier generation than was
/// asked for.
Snapshot advanced(const Snapshot& start, std::int64_t generations, const std::atomic<bool>& cancel);

QString cancelledText();

} // namespace gridcade::life

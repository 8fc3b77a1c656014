#pragma once

#include "core/daleks/solver/state.h"
#include "core/daleks/turn.h"
#include "core/daleks/turn/routes.h"

namespace gridcade::daleks {

struct Successor {
    Move move;
    State state;
};

/// Lists the moves that Pip survives from a state, and where each leads. A search needs nothing else.
class MoveSource {
public:
    MoveSource() = default;
    virtual ~MoveSource() = default;
    Q_DISABLE_COPY_MOVE(MoveSource)

    virtual State start() const = 0;
    /// Staying comes first. The result is valid until the next call, so `from` must not be one of the last
    /// call's results.
    virtual std::span<const Successor> successors(State from) = 0;
    /// Returns zero once the board is won, and otherwise at least one.
    virtual int robotsLeft(State state) const = 0;
    /// Returns the effort so far, in units of about one Dalek's step. Searches limit this and not time, which
    /// would differ from run to run.
    virtual std::int64_t work() const = 0;
};

/// Returns the quickest source that knows all of the position's pieces. The position must outlive it, and
/// hold a living Doctor.
std::unique_ptr<MoveSource> movesFrom(const Position& position);

} // namespace gridcade::daleks

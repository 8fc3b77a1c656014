#include "core/daleks/solver/move_source.h"

#include "core/daleks/solver/move_generator.h"
#include "core/daleks/solver/refereed_moves.h"

namespace gridcade::daleks {

std::unique_ptr<MoveSource> movesFrom(const Position& position)
{
    if (isPlain(position.board) && position.gear.found.empty())
        return std::make_unique<MoveGenerator>(position.board, position.rules);
    return std::make_unique<RefereedMoves>(position);
}

} // namespace gridcade::daleks

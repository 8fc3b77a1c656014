#pragma once

#include "core/daleks/analysis.h"

namespace gridcade::daleks {

/// One small change to a board, and what comes of it.
struct Suggestion {
    enum class Kind : std::uint8_t { Remove, Move, Add };

    Kind kind = Kind::Remove;
    /// This is Floor if it is a piece of the floor that goes.
    Square piece = Square::Floor;
    /// These two differ only for a move.
    Cell from;
    Cell to;
    int par = 0;
    int firstMoves = 0;
    int survivingMoves = 0;
    bool greedyWins = false;

    void applyTo(Board& board) const;
};

/// Returns a few changes that make the board a tighter puzzle, the best first: the greedy player loses, and
/// fewer of the first moves win. For a board that cannot be won, they are changes that let it be. It tries
/// those nearest to Pip first, and as many as a few seconds allow.
std::vector<Suggestion> suggestChanges(const Position& start, const std::stop_token& stop = {});

} // namespace gridcade::daleks

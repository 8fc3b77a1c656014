#pragma once

#include "core/base/json_archive.h"
#include "core/daleks/game.h"

namespace gridcade::daleks {

constexpr std::size_t mostReplayMoves = 1'000'000;

/// After this many moves without a point the computer gives up: the last robots are out of its reach.
constexpr int mostFruitlessMoves = 2000;

/// A recorded game, which can be watched but not continued by the user.
struct Replay {
    Game game;
    QString player;
    QString date; ///< As YYYY-MM-DD, or empty.
    /// In a live replay the computer plays on from the last move. This flag is never saved.
    bool isLive = false;
    int movesWithoutScore = 0;

    /// Returns whether the computer has more to play.
    bool awaitsMove() const { return isLive && !game.isOver() && movesWithoutScore < mostFruitlessMoves; }
    /// Plays the move. If the board is already cleared, starts the next board instead.
    void playOn(Move move);
};

/// Plays moves given as text, in which blanks do not count. An error names the move that does not fit.
/// Each step to a next board takes one of `laterBoards`.
Result<void> playMoves(Game& game, const QString& moves, const std::vector<Board>& laterBoards = {});

/// Reads the keys that a saved game has beside its level. The level is the starting position and must hold
/// exactly one Doctor.
Game readGame(const JsonValue& value, const Setup& start);
void writeGame(const Game& game, JsonObject& json);

} // namespace gridcade::daleks

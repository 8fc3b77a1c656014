#pragma once

#include "core/base/json_archive.h"
#include "core/daleks/game.h"

namespace gridcade::daleks {

constexpr std::size_t mostReplayMoves = 1'000'000;

/// After this many moves without a point the computer gives up: the last robots are out of its reach.
constexpr int mostFruitlessMoves = 2000;

/// A game to watch, not to go on with.
struct Replay {
    Game game;
    QString player;
    QString date; ///< As YYYY-MM-DD, or empty.
    /// The computer plays on from the last move. This is never saved.
    bool isLive = false;
    int movesWithoutScore = 0;

    /// Whether the computer has more to play.
    bool awaitsMove() const { return isLive && !game.isOver() && movesWithoutScore < mostFruitlessMoves; }
    /// A cleared board takes no move, and is followed by the next.
    void playOn(Move move);
};

/// Plays moves given as text, in which blanks do not count. An error names the move that does not fit.
/// Each step to a next board takes one of `laterBoards`.
Result<void> playMoves(Game& game, const QString& moves, const std::vector<Board>& laterBoards = {});

/// The keys beside the level, which is the starting position and must hold exactly one Doctor.
Game readGame(const JsonValue& value, const Setup& start);
void writeGame(const Game& game, JsonObject& json);

} // namespace gridcade::daleks

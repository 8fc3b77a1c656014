#pragma once

#include "core/lemonade/recording.h"
#include "core/level/results/shared_result.h"

// What a player did, in each game's own terms.
namespace gridcade {

struct ChallengeAnswer {
    life::Cells cells;
    /// The player had been shown the author's solution, which leaves one star to win.
    bool sawSolution = false;
};

/// The kinds of play are in GameId's order.
using Play = std::variant<ChallengeAnswer, daleks::Game, lemonade::Recording>;

/// Scrapyard's moves are played as they are read, so one that the rules refuse is an error here.
Result<Play> readPlay(const Level& level, const Performance& performance);

/// The answer must have won the challenge.
Performance performanceOf(const ChallengeAnswer& answer, const life::Challenge& challenge);
/// A designed board earns stars only if it has a par.
Performance performanceOf(const daleks::Game& game, std::optional<int> par);
/// This fails if the game has no recording.
Result<Performance> performanceOf(const lemonade::Game& game);

} // namespace gridcade

#pragma once

#include "core/lemonade/recording.h"
#include "core/lemonade/retro/retro_recording.h"
#include "core/level/results/shared_result.h"

// What a player did, in each game's own terms.
namespace gridcade {

struct ChallengeAnswer {
    life::Cells cells;
    /// The player had been shown the author's solution, which leaves one star to win.
    bool sawSolution = false;
};

using Play = std::variant<ChallengeAnswer, daleks::Game, lemonade::Recording, lemonade::RetroRecording>;

/// Scrapyard's moves are played as they are read, so one that the rules refuse is an error here.
Result<Play> readPlay(const Level& level, const Performance& performance);

/// A challenge has no seed, and gives 0.
std::uint64_t seedOf(const Play& play);

/// The answer must have won the challenge.
Performance performanceOf(const ChallengeAnswer& answer, const life::Challenge& challenge);
/// A designed board earns stars only if it has a par.
Performance performanceOf(const daleks::Game& game, std::optional<int> par);
/// These two fail if the game has no recording. Of several players, the winner's performance counts.
Result<Performance> performanceOf(const lemonade::Game& game);
Result<Performance> performanceOf(const lemonade::RetroGame& game);

/// Returns the business that was played, or nothing for any other game and for moves that cannot be read.
std::optional<lemonade::Recording> businessOf(const SharedResult& result);

} // namespace gridcade

#pragma once

#include "core/lemonade/retro/retro_game.h"

namespace gridcade::lemonade {

/// All that it takes to play one player's game by the 1979 rules again. Players take no trade from each
/// other, so the others are not needed.
struct RetroRecording {
    std::uint64_t seed = 0;
    /// There is one for each day.
    std::vector<RetroOrder> orders;

    int days() const { return static_cast<int>(orders.size()); }
    /// Returns a game for one player on its first morning, which lasts as many days as this one.
    RetroGame start(SharedAtlas atlas) const { return {std::move(atlas), seed, 1, days()}; }
    /// Returns the cash that the orders leave, or which of them the rules refuse. No day is acted out.
    Result<Cents> cashAtEnd() const;
    void archive(JsonArchive& archive);
};

/// Returns the player who has stayed in business longest, and of several the one with the most cash.
const RetroGame::Player& winnerOf(const RetroGame& game);
/// Returns the winner's finished days. It fails for a game that the first release began.
Result<RetroRecording> recordingOf(const RetroGame& game);

} // namespace gridcade::lemonade

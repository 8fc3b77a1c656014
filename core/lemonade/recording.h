#pragma once

#include "core/lemonade/game.h"

namespace gridcade::lemonade {

constexpr std::size_t mostRecordedActions = 200'000;

/// All that it takes to play a game again in its town.
struct Recording {
    std::uint64_t seed = 0;
    bool isEndless = false;
    std::optional<Company> company;
    std::vector<Action> actions;

    /// Returns the game on its first morning.
    Game start(SharedAtlas atlas) const { return {std::move(atlas), seed, isEndless, company}; }
    void archive(JsonArchive& archive);
};

/// Leaves out the days that a retry took back. It fails for a game that the first release began, which
/// recorded nothing, and for one that was played on after its last day.
Result<Recording> recordingOf(const Game& game);
bool hasRetried(const Game& game);

/// Reads or writes actions as a list of their texts.
void archiveActions(JsonArchive& archive, std::string_view key, std::vector<Action>& actions);

} // namespace gridcade::lemonade

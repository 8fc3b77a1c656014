#pragma once

#include "core/base/credits.h"
#include "core/daleks/setup.h"
#include "core/lemonade/town/town.h"
#include "core/life/challenge/challenge.h"

#include <variant>

namespace gridcade {

/// The games are in the order of Level::content.
enum class GameId : std::uint8_t { Life, Daleks, Lemonade };
constexpr std::array<std::string_view, 3> gameNames{"life", "daleks", "lemonade"};

constexpr std::string_view nameOf(GameId game)
{
    return gameNames[static_cast<std::size_t>(game)];
}

struct Level {
    std::variant<life::Snapshot, daleks::Setup, lemonade::Town> content;
    Credits credits;
    Extras extras;
    /// Only a Life pattern can have one.
    std::optional<life::Challenge> challenge;

    GameId game() const { return static_cast<GameId>(content.index()); }
    bool operator==(const Level&) const = default;
};

/// Lists what keeps the level from being played. The list is empty if nothing does.
std::vector<Problem> problems(const Level& level);

/// These two take the description as people read it. A pattern's may also hold commands for a viewer, which
/// are left out and left alone.
QString descriptionOf(const Level& level);
void setDescription(Level& level, const QString& words);

/// Returns the level that the editor starts from.
Level blankLevel(GameId game);

} // namespace gridcade

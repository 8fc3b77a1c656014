#pragma once

#include "app/model/storage/kept_games.h"
#include "core/lemonade/summer/summer.h"

// The player's one summer, in the XDG data folder. Its stay in progress is a kept game.
namespace gridcade::app {

QString summerPath();

/// Returns nothing if no summer has begun. A damaged file is set aside, with a warning. One that is newer or
/// cannot be read is left as it is, and is an error.
Result<std::optional<lemonade::Summer>> loadSummer(QStringList& warnings);

/// Returns whether this is the summer that is stored just now.
bool isStored(const lemonade::Summer& summer);

enum class SummerOutcome : std::uint8_t { Stored, MovedOnElsewhere };
/// Stores `next` in place of `seen`, and removes the game of a stay that this ends. If another window has
/// stored something else since, that stays.
Result<SummerOutcome> storeSummer(const std::optional<lemonade::Summer>& seen, const lemonade::Summer& next,
                                  QStringList& warnings);

/// Returns a summer whose company has just arrived in the first town.
lemonade::Summer newSummer(std::uint64_t seed);
/// Returns the shipped level of a row of the summer's towns.
const Level& levelOfSummerTown(std::size_t town);
/// Returns whether the game is the summer's stay in progress, in a town that nobody has edited.
bool isStayOf(const lemonade::Summer& summer, const lemonade::Game& game);

/// Returns the stay in progress, and begins the summer if there is none. Between towns it returns the last
/// town, without a game.
Result<KeptGame> continueSummer(std::uint64_t seed, Preferences& preferences, QStringList& warnings);

} // namespace gridcade::app

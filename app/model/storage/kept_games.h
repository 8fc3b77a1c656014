#pragma once

#include "app/model/level_source.h"
#include "app/model/storage/preferences.h"
#include "core/level/level_file.h"

// The games that the player left unfinished, in the XDG data folder. Each level has a place for one, and so
// has each set of rules for an endless run, and each stay of a summer. Any other game gets a separate file.
namespace gridcade::app {

struct KeptGame {
    /// It always has a saved game, unless there is no path.
    LoadedLevel loaded;
    QString path;
    /// This is the stampOf the file as it was read.
    QString stamp;
};

QString keptPathOf(const Level& level);
QString keptPathOf(const daleks::RuleSet& set);
QString keptPathOf(const GameInProgress& game);
QString keptPathOfStay(std::uint64_t seed);
/// Returns a path that no file has yet.
QString newSeparatePath();

bool isKeptGame(const QString& path);
/// Returns whether the path is a kept game that opening its level or its rules does not find.
bool isKeptSeparately(const QString& path);

/// These three find only a game that can be played on. A damaged file is set aside, and any other that cannot
/// be read is left as it is. Either adds a warning.
std::optional<KeptGame> readKeptGame(const QString& path, QStringList& warnings);
std::optional<KeptGame> findKeptGame(const Level& level, Preferences& preferences, QStringList& warnings);
std::optional<KeptGame> findKeptRun(const daleks::RuleSet& set, QStringList& warnings);

/// Returns null unless it is a game of Lemonade Stand under the business rules.
const lemonade::Game* businessIn(const KeptGame& kept);
/// Moves a game whose level has changed to a separate file. It carries its own level, so it can be played on.
void moveAside(const KeptGame& kept, Preferences& preferences, QStringList& warnings);

/// Returns whether a business was left in this town before its last day.
bool hasUnfinishedBusiness(const Level& level);
/// Finds an unfinished business in a released version of this shipped town. It is moved to a separate file,
/// which leaves the town's own place free.
std::optional<KeptGame> takeBusinessInEarlierTown(const Level& level, Preferences& preferences);
/// Returns what opens the unfinished business that was last played in any version of the campaign's towns.
std::optional<LevelSource> findUnfinishedTown();

/// Returns the last run under each set of rules, finished or not, with the most recently played first.
std::vector<daleks::Game> keptRuns();

} // namespace gridcade::app

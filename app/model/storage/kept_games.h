#pragma once

#include "app/model/storage/preferences.h"
#include "core/level/level_file.h"

// The games that the player left unfinished, in the XDG data folder. Each level has a place for one, and so
// has each set of rules for an endless run. Any other game gets a separate file.
namespace gridcade::app {

struct KeptGame {
    /// It always has a saved game.
    LoadedLevel loaded;
    QString path;
    /// This is the stampOf the file as it was read.
    QString stamp;
};

QString keptPathOf(const Level& level);
QString keptPathOf(const daleks::RuleSet& set);
QString keptPathOf(const GameInProgress& game);
/// Returns a path that no file has yet.
QString newSeparatePath();

bool isKeptGame(const QString& path);
/// Returns whether the path is a kept game that opening its level or its rules does not find.
bool isKeptSeparately(const QString& path);

/// These two find only a game that can be played on. A damaged file is set aside, and any other that cannot
/// be read is left as it is. Either adds a warning.
std::optional<KeptGame> findKeptGame(const Level& level, Preferences& preferences, QStringList& warnings);
std::optional<KeptGame> findKeptRun(const daleks::RuleSet& set, QStringList& warnings);

/// Returns the last run under each set of rules, finished or not, with the most recently played first.
std::vector<daleks::Game> keptRuns();

} // namespace gridcade::app

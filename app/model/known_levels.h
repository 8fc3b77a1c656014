#pragma once

#include "app/model/game_session.h"

#include <stop_token>

// A result carries its own level, which anyone can edit. These checks compare that with the levels that
// everybody has, and with those that the user has.
namespace gridcade::app {

/// Returns whether the result's level only bears the title of one that the user has saved, has received or
/// has a table for. A level that the user has saved, received or finished is known as itself. This reads many
/// files, and may be called on any thread.
bool isNamedLikeAnotherLevel(const SharedResult& result, const QStringList& ownFiles,
                             const std::stop_token& stop);

/// Refuses a result on a level of the day that was not played as everyone plays it. Otherwise it returns a
/// warning if the level only bears the name of a shipped level, of a level of the day or of such a namesake,
/// and else nothing.
Result<QString> checkAgainstKnownLevels(const SharedResult& result, const GameModel& game, Records& records,
                                        bool hasNamesake);

} // namespace gridcade::app

#pragma once

#include "app/model/game_session.h"

// A result carries its own level, which anyone can edit. These checks compare that with the levels that
// everybody has.
namespace gridcade::app {

/// Refuses a result on a level of the day that was not played as everyone plays it. Otherwise it returns a
/// warning if the level only bears the name of a shipped level or of a level of the day, and else nothing.
Result<QString> checkAgainstKnownLevels(const SharedResult& result, const GameModel& game, Records& records);

} // namespace gridcade::app

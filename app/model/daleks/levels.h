#pragma once

#include "core/level/level_file.h"

#include <QDate>

// The levels that stand for games which come from no file.
namespace gridcade::app {

Level levelOf(const daleks::Replay& replay);
/// Titled by its rules and seed.
LoadedLevel endlessLevel(const daleks::RuleSet& set, std::uint64_t seed);
/// The same for everyone on that date.
LoadedLevel boardOfTheDay(QDate date);

} // namespace gridcade::app

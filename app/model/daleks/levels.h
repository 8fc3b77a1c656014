#pragma once

#include "core/level/level_file.h"

#include <QDate>

// The levels that stand for games which come from no file.
namespace gridcade::app {

/// Returns the name by which players know the rules, such as "Robots 2".
QString titleOf(const daleks::RuleSet& set);

Level levelOf(const daleks::Replay& replay);
/// Returns a new run, titled by its rules and seed.
LoadedLevel endlessLevel(const daleks::RuleSet& set, std::uint64_t seed, bool isKnownSeed = false);
/// Everyone gets the same board on the same date.
LoadedLevel boardOfTheDay(QDate date);

} // namespace gridcade::app

#pragma once

#include "core/daleks/solver.h"
#include "core/level/level_file.h"

#include <QDate>

// How Scrapyard reads on screen, and the levels that stand for its games.
namespace gridcade::app {

QString titleOf(const daleks::RuleSet& set);
QString describe(const daleks::RuleSet& set);
QString describe(const daleks::Game::Aids& aids);
/// Such as "Winnable in 7 moves".
QString describe(const daleks::Solution& solution, const daleks::Rules& rules);

/// One word from which ruleSetFromCode makes the same rules.
QString codeOf(const daleks::RuleSet& set);
std::optional<daleks::RuleSet> ruleSetFromCode(const QString& code);
/// Rules and seed, such as "classic 48213".
QString shareCodeOf(const daleks::Game& game);

Level levelOf(const daleks::Replay& replay);
LoadedLevel endlessLevel(const daleks::RuleSet& set, std::uint64_t seed);
/// The same for everyone on that date.
LoadedLevel boardOfTheDay(QDate date);

} // namespace gridcade::app

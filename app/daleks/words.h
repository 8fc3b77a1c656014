#pragma once

#include "app/model/daleks/levels.h"
#include "core/daleks/game.h"
#include "core/daleks/solver.h"

#include <QCoreApplication>

// How Scrapyard reads on screen.
namespace gridcade::app {

/// Provides tr() outside a class.
struct Scrapyard {
    Q_DECLARE_TR_FUNCTIONS(Scrapyard)
};

/// Returns what a tooltip says of Pip or a robot, and nothing for scrap.
QString describe(daleks::Square piece);
QString describe(const daleks::RuleSet& set);
QString describe(const daleks::Game::Aids& aids);
/// Returns an ISO date as the user writes dates, or nothing if it is no date.
QString localDate(const QString& date);
/// Returns words such as "Winnable in 7 moves".
QString describe(const daleks::Solution& solution, const daleks::Rules& rules);

} // namespace gridcade::app

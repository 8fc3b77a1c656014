#pragma once

#include "core/daleks/game.h"
#include "core/daleks/solver.h"

#include <QCoreApplication>

// How Scrapyard reads on screen.
namespace gridcade::app {

/// For tr() outside a class.
struct Scrapyard {
    Q_DECLARE_TR_FUNCTIONS(Scrapyard)
};

QString titleOf(const daleks::RuleSet& set);
QString describe(const daleks::RuleSet& set);
QString describe(const daleks::Game::Aids& aids);
/// An ISO date as the user writes dates; empty if it is none.
QString localDate(const QString& date);
/// Such as "Winnable in 7 moves".
QString describe(const daleks::Solution& solution, const daleks::Rules& rules);

} // namespace gridcade::app

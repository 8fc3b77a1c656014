#pragma once

#include "app/model/daleks/daleks_session.h"
#include "app/model/daleks/levels.h"

#include <QCoreApplication>
#include <QIcon>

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
/// Returns the words on the button that goes on.
QString describeSequel(const DaleksSession& session);
QString describeGoal(const daleks::Position& position);
QString describeRewind(std::optional<std::size_t> moves);
QString describeStreak(int days);
/// Returns what is called out when this many robots are wrecked in one turn.
QString nameOfChain(int kills);
QString nameOfYard(int boardNumber);
QIcon iconOf(daleks::Gadget gadget);
/// Returns an ISO date as the user writes dates, or nothing if it is no date.
QString localDate(const QString& date);
/// Returns words such as "Winnable in 7 moves".
QString describe(const daleks::Solution& solution, const daleks::Rules& rules);

} // namespace gridcade::app

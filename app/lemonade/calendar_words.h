#pragma once

#include "core/lemonade/game.h"

// How the days ahead read on screen.
namespace gridcade::app {

/// A sentence, and the name of the symbol beside it.
struct NewsLine {
    QString symbol;
    QString text;

    bool operator==(const NewsLine&) const = default;
};

/// Returns "Today", "Tomorrow" or the weekday.
QString nameOfDay(int day, const lemonade::Game& game);
QString hourText(int hour);

/// Returns a day's event, contest and tide.
std::vector<NewsLine> happeningsOn(const lemonade::Agenda& agenda, const lemonade::Game& game);
/// Returns today's rushes and trains.
std::vector<NewsLine> crowdsOf(const lemonade::Game& game);
/// Returns who usually passes a site, and its rent today, for a list of sites to choose from.
QString termsOfSite(const lemonade::Game& game, std::size_t site);
/// Returns where the rival sets up today, or an empty string.
QString rivalsPlace(const lemonade::Game& game);
/// Returns all that the player should know before opening. Much of it is the designer's own text.
std::vector<NewsLine> morningNewsOf(const lemonade::Game& game);

/// Returns the orders on offer that can still be accepted or declined.
std::vector<lemonade::Order> ordersToAnswer(const lemonade::Game& game);
QString describe(const lemonade::Order& order);
/// Says what the order pays, and what its drink costs to make.
QString termsOf(const lemonade::Order& order, const lemonade::Business& business);
/// Says why today's accepted order cannot be filled, or returns an empty string.
QString orderWarningOf(const lemonade::Business& business);
/// Says what was lost overnight, or returns an empty string if nothing was.
QString spoilageOf(const lemonade::Books& books);

} // namespace gridcade::app

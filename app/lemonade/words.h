#pragma once

#include "core/lemonade/game.h"

#include <QCoreApplication>
#include <QLocale>

// How the business reads on screen.
namespace gridcade::app {

/// This gives tr() to code outside a class.
struct Lemonade {
    Q_DECLARE_TR_FUNCTIONS(Lemonade)
};

QString money(lemonade::Cents cents);
/// Leaves out the cents if there are none.
QString roundMoney(lemonade::Cents cents);
QString clockTime(int tick, const lemonade::Scenario& scenario);
QString weekdayName(int day, const lemonade::Scenario& scenario, QLocale::FormatType format);

QString describe(const lemonade::Weather& weather);
QString symbolOf(const lemonade::Weather& weather);
/// Says what the weather means for sales.
QString outlook(const lemonade::Weather& weather);
/// Describes this morning's event, if there is one.
QString newsOf(const lemonade::Game& game);
/// Returns how many thirsty people should see the price today, going by the forecast.
int thirstyExpected(const lemonade::Game& game);

QString nameOfSite(const lemonade::Atlas& atlas, std::size_t site);
QString rentOf(const lemonade::Site& site);
QString nameOf(lemonade::Upgrade upgrade);
QString effectOf(lemonade::Upgrade upgrade);
QString pluralOf(lemonade::WalkerKind kind);
QString whoLikes(int sugar);

} // namespace gridcade::app

#pragma once

#include "app/model/lemonade/town_game.h"
#include "app/model/result_words.h"
#include "core/lemonade/game.h"

#include <QCoreApplication>
#include <QLocale>

// How the business reads on screen.
namespace gridcade::app {

/// This gives tr() to code outside a class.
struct Lemonade {
    Q_DECLARE_TR_FUNCTIONS(Lemonade)
};

/// Leaves out the cents if there are none.
QString roundMoney(lemonade::Cents cents);
QString clockTime(int tick, const lemonade::Scenario& scenario);
QString weekdayName(int day, const lemonade::Scenario& scenario, QLocale::FormatType format);

QString describe(const lemonade::Weather& weather);
QString symbolOf(const lemonade::Weather& weather);
/// Says what the weather means for sales.
QString outlook(const lemonade::Weather& weather);

QString nameOfSite(const lemonade::Atlas& atlas, std::size_t site);
QString rentText(lemonade::Cents rent);
QString nameOf(lemonade::Upgrade upgrade);
QString effectOf(lemonade::Upgrade upgrade);
QString pluralOf(lemonade::WalkerKind kind);
/// Returns words such as "a jogger".
QString oneOf(lemonade::WalkerKind kind);

QString symbolOf(lemonade::Product product);
QString symbolOf(lemonade::WalkerKind kind);
/// Returns the name of a drawing in resources/art/town.
QString portraitPathOf(lemonade::CastMember who);

/// These two give a taste away, so they are only for a drink that the notebook says this kind has tasted.
constexpr int mostHearts = 3;
int heartsFor(lemonade::Product product, lemonade::WalkerKind kind);
QString likingOf(lemonade::Product product, lemonade::WalkerKind kind);

/// Returns the words on a button that takes this step.
/// In a pack, the next level may be of any game.
QString nameOfStep(NextStep step, bool isInPack = false);

} // namespace gridcade::app

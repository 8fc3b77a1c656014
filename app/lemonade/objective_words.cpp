#include "app/lemonade/objective_words.h"

#include "app/lemonade/words.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString describeCupsObjective(const Objective& objective)
{
    const QString cups = grouped(objective.target);
    const bool isOne = objective.target == 1;
    if (objective.drink) {
        const QString drink = specOf(*objective.drink).name.toLower();
        return isOne ? Lemonade::tr("Sell a cup of %1").arg(drink)
                     : Lemonade::tr("Sell %1 cups of %2").arg(cups, drink);
    }
    if (objective.who) {
        const QString who = pluralOf(*objective.who).toLower();
        return isOne ? Lemonade::tr("Sell a cup to %1").arg(who)
                     : Lemonade::tr("Sell %1 cups to %2").arg(cups, who);
    }
    return isOne ? Lemonade::tr("Sell a cup") : Lemonade::tr("Sell %1 cups").arg(cups);
}

} // namespace

QString describe(const Objective& objective)
{
    const auto counted = [&](const QString& one, const QString& many) {
        return objective.target == 1 ? one : many.arg(grouped(objective.target));
    };
    switch (objective.kind) {
    case Objective::Kind::Cups: return describeCupsObjective(objective);
    case Objective::Kind::Takings: return Lemonade::tr("Take %1 in all").arg(roundMoney(objective.target));
    case Objective::Kind::BestDay:
        return counted(Lemonade::tr("Sell a cup in one day"), Lemonade::tr("Sell %1 cups in one day"));
    case Objective::Kind::Favour:
        if (!objective.who)
            return Lemonade::tr("Reach a reputation of %1% with everyone").arg(objective.target);
        return Lemonade::tr("Reach a reputation of %1% with %2")
            .arg(objective.target)
            .arg(pluralOf(*objective.who).toLower());
    case Objective::Kind::Loved:
        return counted(Lemonade::tr("Serve a cup that is loved"),
                       Lemonade::tr("Serve %1 cups that are loved"));
    case Objective::Kind::Called:
        return counted(Lemonade::tr("Win a customer by calling"),
                       Lemonade::tr("Win %1 customers by calling"));
    case Objective::Kind::Orders:
        return counted(Lemonade::tr("Fill an order"), Lemonade::tr("Fill %1 orders"));
    case Objective::Kind::Contest:
        return counted(Lemonade::tr("Get a mark in the contest"),
                       Lemonade::tr("Get %1 marks in the contest"));
    case Objective::Kind::Outsell:
        return counted(Lemonade::tr("Outsell the rival for a day"),
                       Lemonade::tr("Outsell the rival on %1 days"));
    case Objective::Kind::Regulars: break;
    }
    return counted(Lemonade::tr("Win a regular"), Lemonade::tr("Have %1 regulars at once"));
}

QString captionOf(const Objective& objective)
{
    const QString who = objective.who ? pluralOf(*objective.who).toLower() : QString();
    switch (objective.kind) {
    case Objective::Kind::Cups:
        if (objective.drink)
            return Lemonade::tr("%1 sold").arg(specOf(*objective.drink).name);
        return objective.who ? Lemonade::tr("Cups to %1").arg(who) : Lemonade::tr("Cups sold");
    case Objective::Kind::Takings: return Lemonade::tr("Takings");
    case Objective::Kind::BestDay: return Lemonade::tr("Best day");
    case Objective::Kind::Favour:
        return objective.who ? Lemonade::tr("%1 at best").arg(pluralOf(*objective.who))
                             : Lemonade::tr("Everyone at best");
    case Objective::Kind::Loved: return Lemonade::tr("Cups loved");
    case Objective::Kind::Called: return Lemonade::tr("Won by calling");
    case Objective::Kind::Orders: return Lemonade::tr("Orders filled");
    case Objective::Kind::Contest: return Lemonade::tr("Contest marks");
    case Objective::Kind::Outsell: return Lemonade::tr("Days ahead of rival");
    case Objective::Kind::Regulars: break;
    }
    return Lemonade::tr("Most regulars");
}

QString progressText(const Objective& objective, const Tally& tally)
{
    const auto amount = [&](std::int64_t number) {
        if (objective.kind == Objective::Kind::Takings)
            return roundMoney(number);
        return objective.kind == Objective::Kind::Favour ? Lemonade::tr("%1%").arg(number) : grouped(number);
    };
    std::int64_t progress = std::min<std::int64_t>(progressOf(objective, tally), objective.target);
    // Whole dollars keep the figure short and still.
    if (objective.kind == Objective::Kind::Takings && progress < objective.target)
        progress -= progress % 100;
    return Lemonade::tr("%1 of %2").arg(amount(progress), amount(objective.target));
}

} // namespace gridcade::app

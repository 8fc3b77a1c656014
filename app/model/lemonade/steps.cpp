#include "app/model/lemonade/steps.h"

#include "core/lemonade/apply.h"

namespace gridcade::app {

using namespace lemonade;

lemonade::Action stepPrice(const Drink& drink, int steps)
{
    const Cents wanted = drink.price + steps * priceStep;
    const Cents allowed = std::clamp<Cents>(wanted, 0, highestPrice);
    // Only at the limit itself does it ask for too much, so that the refusal explains why nothing moves.
    return actionFor(drink.product, Verb::Price, allowed == drink.price ? wanted : allowed);
}

lemonade::Action stepSugar(const Drink& drink, int steps)
{
    return actionFor(drink.product, Verb::Sugar, drink.recipe.sugar + steps);
}

lemonade::Action stepIce(const Drink& drink, int steps)
{
    return actionFor(drink.product, Verb::Ice, drink.recipe.ice + steps);
}

int cupsToStepFrom(const Business& business, const Drink& drink)
{
    return drink.wanted > 0 ? drink.wanted : business.cupsLeft(drink.product);
}

lemonade::Action stepStock(const Business& business, const Drink& drink, int steps)
{
    const int cups = cupsToStepFrom(business, drink);
    return actionFor(drink.product, Verb::Stock, (cups / cupsPerPitcher + steps) * cupsPerPitcher);
}

Result<lemonade::Action> stepSite(const Game& game, int step)
{
    const std::vector<Cents> rents = game.rents();
    const auto count = static_cast<int>(rents.size());
    const auto current = static_cast<int>(game.business().site());
    Result<void> rented = fail(Text::tr("This town has no other site."));
    for (int tried = 1; tried < count; ++tried) {
        const int site = (current + count + step * tried) % count;
        Business trial = game.business();
        rented = trial.rentSite(site, rents[site]);
        if (rented)
            return lemonade::Action{Verb::Site, site};
    }
    return fail(rented.error());
}

lemonade::Action toggleSign(const Game& game, Cell tile)
{
    const bool hasSign = std::ranges::count(game.business().signs(), tile) > 0;
    return {.verb = hasSign ? Verb::Unsign : Verb::Sign, .slot = game.atlas().town().slotOf(tile)};
}

lemonade::Action toggleUpgrade(const Business& business, Upgrade upgrade)
{
    return actionOn(business.has(upgrade) ? Verb::Sell : Verb::Upgrade, upgrade);
}

bool hasPlayerBegun(const Game& game)
{
    return game.hasBegun() && game.actions() != std::vector{lemonade::Action{Verb::Repeat}};
}

std::optional<StandType> nextStandOf(const Game& game)
{
    const StandType stand = game.business().stand();
    if (stand >= game.atlas().scenario().programme.largestStand)
        return std::nullopt;
    return static_cast<StandType>(rowOf(stand) + 1);
}

bool isInShop(Upgrade upgrade, const Game& game)
{
    return isForSaleIn(game.atlas().scenario().programme, upgrade, game.dawns().back());
}

} // namespace gridcade::app

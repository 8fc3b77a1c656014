#include "app/model/lemonade/steps.h"

namespace gridcade::app {

using namespace lemonade;

lemonade::Action stepPrice(const Business& business, int steps)
{
    const Cents wanted = business.price() + steps * priceStep;
    const Cents allowed = std::clamp<Cents>(wanted, 0, highestPrice);
    // Only at the limit itself does it ask for too much, so that the refusal explains why nothing moves.
    return {Verb::Price, allowed == business.price() ? wanted : allowed};
}

lemonade::Action stepSugar(const Business& business, int steps)
{
    return {Verb::Sugar, business.recipe().sugar + steps};
}

lemonade::Action stepIce(const Business& business, int steps)
{
    return {Verb::Ice, business.recipe().ice + steps};
}

Result<lemonade::Action> stepSite(const Game& game, int step)
{
    const std::vector<Site>& sites = game.atlas().sites();
    const auto count = static_cast<int>(sites.size());
    const auto current = static_cast<int>(game.business().site());
    Result<void> rented = fail(Text::tr("This town has no other site."));
    for (int tried = 1; tried < count; ++tried) {
        const int site = (current + count + step * tried) % count;
        Business trial = game.business();
        rented = trial.rentSite(site, sites[site].rent);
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

} // namespace gridcade::app

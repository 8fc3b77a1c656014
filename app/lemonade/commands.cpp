#include "app/lemonade/commands.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

Command inMorning(const Command& command)
{
    return [command](Game& game) {
        return game.phase() == Phase::Morning ? command(game)
                                              : fail(Lemonade::tr("That is for the morning."));
    };
}

QString atItsLimit(int step)
{
    return step > 0 ? Lemonade::tr("That is as high as it goes.")
                    : Lemonade::tr("That is as low as it goes.");
}

/// `change` takes the morning's Business or the running Day, and turns the price or the recipe by `step`.
template <typename Change>
Command changeOffer(int step, const Change& change)
{
    return [step, change](Game& game) -> Result<void> {
        const auto offer = [&game] { return std::pair(game.business().price(), game.business().recipe()); };
        const auto before = offer();
        if (game.phase() == Phase::Morning)
            change(game.morning(), game.business());
        else if (game.phase() == Phase::Day)
            change(*game.day(), game.business());
        else
            return fail(Lemonade::tr("The stand is closed."));
        return offer() == before ? fail(atItsLimit(step)) : Result<void>();
    };
}

} // namespace

namespace command {

Command buy(Supply supply)
{
    return inMorning([supply](Game& game) { return game.morning().buyPack(supply); });
}

Command takeBack(Supply supply)
{
    return inMorning([supply](Game& game) {
        game.morning().returnPack(supply);
        return Result<void>();
    });
}

Command buyForPitcher()
{
    return inMorning([](Game& game) { return game.morning().buyForPitcher(); });
}

Command changePrice(int steps)
{
    return changeOffer(steps, [steps](auto& stand, const Business& now) {
        stand.setPrice(now.price() + steps * priceStep);
    });
}

Command changeRecipe(int sugar, int ice)
{
    return changeOffer(sugar + ice, [=](auto& stand, const Business& now) {
        stand.setRecipe({now.recipe().sugar + sugar, now.recipe().ice + ice});
    });
}

Command goToSite(std::size_t site)
{
    return [site](Game& game) {
        if (game.phase() == Phase::Day)
            return game.day()->moveStand(site);
        return inMorning([site](Game& same) { return same.rentSite(site); })(game);
    };
}

Command stepSite(int step)
{
    return inMorning([step](Game& game) {
        const auto count = static_cast<int>(game.atlas().sites().size());
        const auto current = static_cast<int>(game.business().site());
        Result<void> rented = fail(Lemonade::tr("This town has no other site."));
        for (int tried = 1; tried < count && !rented; ++tried)
            rented = game.rentSite((current + count + step * tried) % count);
        return rented;
    });
}

Command toggleSign(Cell tile)
{
    return inMorning([tile](Game& game) { return game.toggleSign(tile); });
}

Command takeUpSigns()
{
    return inMorning([](Game& game) {
        while (!game.business().signs().empty())
            game.morning().removeSign(game.business().signs().back());
        return Result<void>();
    });
}

Command toggleUpgrade(Upgrade upgrade)
{
    return inMorning([upgrade](Game& game) {
        if (!game.business().has(upgrade))
            return game.morning().buyUpgrade(upgrade);
        game.morning().sellUpgrade(upgrade);
        return Result<void>();
    });
}

Command duringDay(Result<void> (Day::*action)())
{
    return [action](Game& game) {
        return game.phase() == Phase::Day ? (game.day()->*action)()
                                          : fail(Lemonade::tr("The stand is not open."));
    };
}

} // namespace command

Result<void> changeOrder(RetroGame& game, int RetroOrder::*number, int step)
{
    if (game.phase() != Phase::Morning)
        return fail(Lemonade::tr("That is for the morning."));
    const RetroOrder before = game.current().order;
    RetroOrder order = before;
    order.*number += step;
    if (auto changed = game.setOrder(order); !changed)
        return step <= 1 ? changed : changeOrder(game, number, step - 1);
    return game.current().order == before ? fail(atItsLimit(step)) : Result<void>();
}

} // namespace gridcade::app

#include "core/lemonade/apply.h"

namespace gridcade::lemonade {
namespace {

bool isAllowedIn(Phase phase, const Action& action)
{
    switch (action.verb) {
    case Verb::Price:
    case Verb::Sugar:
    case Verb::Ice:
    case Verb::Site: return phase == Phase::Morning || phase == Phase::Day;
    case Verb::Buy:
        return phase == Phase::Morning || (phase == Phase::Day && action == actionOn(Verb::Buy, Supply::Ice));
    case Verb::Return:
    case Verb::Pitcher:
    case Verb::Sign:
    case Verb::Unsign:
    case Verb::ClearSigns:
    case Verb::Upgrade:
    case Verb::Sell:
    case Verb::Open: return phase == Phase::Morning;
    case Verb::Wait:
    case Verb::Call:
    case Verb::Samples:
    case Verb::SendBack: return phase == Phase::Day;
    case Verb::Next: return phase == Phase::Evening;
    case Verb::PlayOn: return phase == Phase::Over;
    case Verb::Retry: break;
    }
    return true;
}

Result<void> checkPhase(Phase phase, const Action& action)
{
    if (isAllowedIn(phase, action))
        return {};
    if (phase == Phase::Over)
        return fail(Text::tr("The game is over."));
    if (isAllowedIn(Phase::Morning, action))
        return fail(Text::tr("That is for the morning."));
    if (isAllowedIn(Phase::Day, action))
        return fail(Text::tr("The stand is not open."));
    if (isAllowedIn(Phase::Evening, action))
        return fail(Text::tr("That is for the evening."));
    return fail(Text::tr("That is for after the last day."));
}

Result<void> checkNumber(const Game& game, const Action& action)
{
    const auto require = [&](std::int64_t least, std::int64_t most, const QString& reason) -> Result<void> {
        if (action.number < least || action.number > most)
            return fail(reason.arg(least).arg(most));
        return {};
    };
    switch (action.verb) {
    case Verb::Price: return require(0, highestPrice, Text::tr("A cup can cost from %1 to %2 cents."));
    case Verb::Sugar:
        return require(leastSugar, mostSugar, Text::tr("A pitcher takes from %1 to %2 sugars."));
    case Verb::Ice: return require(0, mostIce, Text::tr("A cup takes from %1 to %2 ice cubes."));
    case Verb::Site:
        return require(0, std::ssize(game.atlas().sites()) - 1, Text::tr("The sites go from %1 to %2."));
    case Verb::Retry:
        return require(1, std::ssize(game.dawns()), Text::tr("The mornings so far go from %1 to %2."));
    default: return {};
    }
}

/// `stand` is the morning's Business or the running Day.
template <typename Stand>
void changeOffer(Stand& stand, Recipe recipe, const Action& action)
{
    if (action.verb == Verb::Price) {
        stand.setPrice(action.number);
        return;
    }
    if (action.verb == Verb::Sugar)
        recipe.sugar = static_cast<int>(action.number);
    else
        recipe.ice = static_cast<int>(action.number);
    stand.setRecipe(recipe);
}

Result<void> changeSign(Game& game, const Action& action)
{
    const Town& town = game.atlas().town();
    if (!town.ground.contains(action.slot))
        return fail(Text::tr("That is outside the town."));
    const Cell tile = town.cellOf(action.slot);
    const bool hasSign = std::ranges::count(game.business().signs(), tile) > 0;
    if (action.verb == Verb::Sign && hasSign)
        return fail(Text::tr("There is a sign there already."));
    if (action.verb == Verb::Unsign && !hasSign)
        return fail(Text::tr("There is no sign there."));
    return game.toggleSign(tile);
}

Result<void> actInMorning(Game& game, const Action& action, bool isWatched)
{
    Business& business = game.morning();
    const auto supply = static_cast<Supply>(action.number);
    const auto upgrade = static_cast<Upgrade>(action.number);
    switch (action.verb) {
    case Verb::Buy: return business.buyPack(supply);
    case Verb::Pitcher: return business.buyForPitcher();
    case Verb::Site: return game.rentSite(action.number);
    case Verb::Sign:
    case Verb::Unsign: return changeSign(game, action);
    case Verb::Upgrade: return business.buyUpgrade(upgrade);
    case Verb::Return:
        if (!business.stock().canReturnPack(supply))
            return fail(Text::tr("Only a whole pack that was bought today can go back."));
        business.returnPack(supply);
        return {};
    case Verb::ClearSigns:
        while (!business.signs().empty())
            business.removeSign(business.signs().back());
        return {};
    case Verb::Sell:
        if (!business.has(upgrade))
            return fail(Text::tr("You do not have that."));
        business.sellUpgrade(upgrade);
        return {};
    case Verb::Open:
        if (business.cupsLeft() == 0)
            return fail(Text::tr("You have nothing to sell yet. Buy lemons, sugar, ice and cups first."));
        game.open(isWatched);
        return {};
    default: changeOffer(business, business.recipe(), action); return {};
    }
}

Result<void> actDuringDay(Day& day, const Action& action)
{
    switch (action.verb) {
    case Verb::Buy: return day.buyEmergencyIce();
    case Verb::Site: return day.moveStand(action.number);
    case Verb::Call: return day.callOut();
    case Verb::Samples: return day.handOutSamples();
    case Verb::SendBack: return day.sendCutterBack();
    default: changeOffer(day, day.business().recipe(), action); return {};
    }
}

Result<void> playOn(Game& game)
{
    if (game.isEndless() || game.business().isBankrupt())
        return fail(Text::tr("This business cannot go on. Retry a morning instead."));
    game.playOn();
    return {};
}

Result<void> act(Game& game, const Action& action, bool isWatched)
{
    switch (action.verb) {
    case Verb::Next: game.goToNextMorning(); return {};
    case Verb::Retry: game.retry(static_cast<int>(action.number)); return {};
    case Verb::PlayOn: return playOn(game);
    default: return game.day() ? actDuringDay(*game.day(), action) : actInMorning(game, action, isWatched);
    }
}

std::vector<Event> letTimePass(Day& day, std::int64_t ticks)
{
    std::vector<Event> events;
    for (std::int64_t tick = 0; tick < ticks && !day.isOver(); ++tick)
        std::ranges::copy(day.tick(), std::back_inserter(events));
    return events;
}

} // namespace

Result<std::vector<Event>> apply(Game& game, const Action& action, bool isWatched)
{
    if (const auto timely = checkPhase(game.phase(), action); !timely)
        return fail(timely.error());
    if (const auto sensible = checkNumber(game, action); !sensible)
        return fail(sensible.error());
    if (action.verb == Verb::Wait)
        return letTimePass(*game.day(), action.number);
    const auto done = act(game, action, isWatched);
    if (!done)
        return fail(done.error());
    return {};
}

} // namespace gridcade::lemonade

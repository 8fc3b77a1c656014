#include "core/lemonade/apply.h"

#include "core/lemonade/shopping.h"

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
    case Verb::Wait:
    case Verb::Call:
    case Verb::CallAt:
    case Verb::Mix:
    case Verb::Samples:
    case Verb::SendBack:
    case Verb::SendBackOne:
    case Verb::Answer:
    case Verb::Scout: return phase == Phase::Day;
    case Verb::Next: return phase == Phase::Evening;
    case Verb::PlayOn: return phase == Phase::Over;
    case Verb::Retry: return true;
    default: return phase == Phase::Morning;
    }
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
    case Verb::Site:
    case Verb::Post:
        return require(0, std::ssize(game.atlas().sites()) - 1, Text::tr("The sites go from %1 to %2."));
    case Verb::Retry:
        return require(1, std::ssize(game.dawns()), Text::tr("The mornings so far go from %1 to %2."));
    default: return {};
    }
}

Result<void> changeSign(Game& game, const Action& action)
{
    const Town& town = game.atlas().town();
    if (!town.ground.contains(action.slot))
        return fail(Text::tr("That is outside the town."));
    const Cell tile = town.cellOf(action.slot);
    const bool hasSign = isAmong(tile, game.business().signs());
    if (action.verb == Verb::Sign && hasSign)
        return fail(Text::tr("There is a sign there already."));
    if (action.verb == Verb::Unsign && !hasSign)
        return fail(Text::tr("There is no sign there."));
    return game.toggleSign(tile);
}

Result<void> answerOrder(Game& game, const Action& action)
{
    const std::vector<Agenda> days = game.agendas();
    const auto day = std::ranges::find(days, action.number, &Agenda::day);
    const std::optional<Order> order = day == days.end() ? std::nullopt : day->order;
    if (!order)
        return fail(Text::tr("Nobody has asked for anything on that day."));
    if (!canStillAnswer(*order, game.business().day()))
        return fail(Text::tr("That order had to be answered yesterday."));
    if (action.verb == Verb::Accept && !isAmong(order->product, game.business().kit().products))
        return fail(Text::tr("You do not know how to make that yet."));
    if (action.verb == Verb::Accept)
        game.morning().accept(*order);
    else
        game.morning().decline(order->day);
    return {};
}

Result<void> buyEquipment(Game& game, const Action& action)
{
    const Programme& programme = game.atlas().scenario().programme;
    const auto upgrade = static_cast<Upgrade>(action.number);
    const auto stand = static_cast<StandType>(action.number);
    const bool isForSale = action.verb == Verb::Stand ? stand <= programme.largestStand
                                                      : isForSaleIn(programme, upgrade, game.dawns().back());
    if (!isForSale)
        return fail(Text::tr("That is not for sale in this town."));
    return action.verb == Verb::Stand ? game.morning().buyStand(stand) : game.morning().buyUpgrade(upgrade);
}

Result<void> actInMorning(Game& game, const Action& action, bool isWatched)
{
    Business& business = game.morning();
    switch (action.verb) {
    case Verb::Site: return game.rentSite(action.number);
    case Verb::Sign:
    case Verb::Unsign: return changeSign(game, action);
    case Verb::ClearSigns:
        while (!business.signs().empty())
            business.removeSign(business.signs().back());
        return {};
    case Verb::Upgrade:
    case Verb::Stand: return buyEquipment(game, action);
    case Verb::Sell:
        if (!business.has(static_cast<Upgrade>(action.number)))
            return fail(Text::tr("You do not have that."));
        business.sellUpgrade(static_cast<Upgrade>(action.number));
        return {};
    case Verb::Accept:
    case Verb::Decline: return answerOrder(game, action);
    case Verb::Post: return business.openBranch(action.who, action.number, game.rents()[action.number]);
    case Verb::Unpost: business.closeBranch(action.who); return {};
    case Verb::BuyOut:
        if (const std::optional<Cents> price = game.rivalsPrice())
            return business.buyRival(*price);
        return fail(Text::tr("No rival is willing to sell."));
    case Verb::Open:
        if (business.cupsLeft() == 0)
            return fail(Text::tr("You have nothing to sell yet. Stock up first."));
        game.open(isWatched);
        return {};
    default: return applyToBusiness(business, action);
    }
}

Result<void> playOn(Game& game)
{
    if (game.isEndless() || game.business().isBankrupt())
        return fail(Text::tr("This business cannot go on. Retry a morning instead."));
    if (game.company())
        return fail(Text::tr("The summer goes on in another town."));
    game.playOn();
    return {};
}

Result<void> act(Game& game, const Action& action, bool isWatched)
{
    switch (action.verb) {
    case Verb::Next: game.goToNextMorning(); return {};
    case Verb::Retry: game.retry(static_cast<int>(action.number)); return {};
    case Verb::PlayOn: return playOn(game);
    default: return game.day() ? game.day()->act(action) : actInMorning(game, action, isWatched);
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

bool isForSaleIn(const Programme& programme, Upgrade upgrade, const Business& atDawn)
{
    return isAmong(upgrade, programme.shop) || atDawn.has(upgrade);
}

Result<std::vector<Event>> apply(Game& game, const Action& action, bool isWatched)
{
    if (const auto timely = checkPhase(game.phase(), action); !timely)
        return fail(timely.error());
    if (const auto sensible = checkNumber(game, action); !sensible)
        return fail(sensible.error());
    std::vector<Event> events;
    if (action.verb == Verb::Wait)
        events = letTimePass(*game.day(), action.number);
    else if (const auto done = act(game, action, isWatched); !done)
        return fail(done.error());
    game.record(action);
    return events;
}

} // namespace gridcade::lemonade

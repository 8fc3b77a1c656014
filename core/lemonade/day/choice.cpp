#include "core/lemonade/day/choice.h"

#include "core/lemonade/people/cast.h"

namespace gridcade::lemonade {
namespace {

/// What a walker makes of one stall.
struct Pick {
    /// If this is set, they would not buy there, and the rest means nothing.
    std::optional<Event::Kind> refusal;
    Drink drink;
    /// How much more than its price the drink is worth to them.
    Cents surplus = 0;
};

bool hasFavouriteOf(WalkerKind kind, const Business& business)
{
    return std::ranges::any_of(business.menu(), [&](const Drink& drink) {
        return !specOf(drink.product).isWarm && specOf(drink.product).appeal[rowOf(kind)] >= favouriteAppeal;
    });
}

bool isInterested(const Walker& walker, const Stall& stall, const Weather& weather)
{
    if (walker.wantsADrink)
        return true;
    const Service& service = stall.service;
    const int lured = service.luresPercent + (weather.rain ? service.sheltersPercent : 0) +
                      (hasFavouriteOf(walker.kind, stall.business) ? favouriteLuresPercent : 0);
    return !walker.hasRequest && walker.luck(LureLuck) < lured;
}

bool catchesEye(const Stall& stall, const Walker& walker)
{
    const int steps = stall.stepsTo(walker);
    if (steps == INT32_MAX || stall.isFlooded)
        return false;
    if (steps <= stall.service.noticeSteps || (walker.lure == Lure::Word && walker.vendor == stall.vendor))
        return true;
    return std::ranges::any_of(stall.business.signs(),
                               [&](Cell sign) { return canRead(sign, walker.motion.tile()); });
}

Pick pickAt(const Stall& stall, const Walker& walker, const Street& street)
{
    const auto isWarm = [](const Drink& drink) { return specOf(drink.product).isWarm; };
    if (walker.isChilly && std::ranges::none_of(stall.business.menu(), isWarm))
        return {Event::Kind::Chilly};
    Pick best{Event::Kind::TooDear};
    for (Drink drink : stall.business.menu()) {
        // A judge tastes for nothing.
        if (walker.role == Role::Judge)
            drink.price = 0;
        const Cents worth = worthTo(walker, drink.product, stall, street);
        if (worth < drink.price || (walker.isChilly && !isWarm(drink)))
            continue;
        // Someone of the cast who has a request always takes their favourite if they can.
        const bool isAskedFor = walker.hasRequest && specOf(*walker.cast).favourite == drink.product;
        const Cents surplus = worth - drink.price + (isAskedFor ? highestPrice : 0);
        if (stall.business.cupsLeft(drink.product) == 0) {
            if (best.refusal)
                best.refusal = Event::Kind::SoldOut;
        } else if (best.refusal || surplus > best.surplus) {
            best = {std::nullopt, drink, surplus};
        }
    }
    return best;
}

Pick pickWithLineAt(const Stall& stall, const Walker& walker, const Street& street)
{
    Pick pick = pickAt(stall, walker, street);
    if (pick.refusal)
        return pick;
    if (stall.customers >= longestLine && walker.role == Role::None)
        return {Event::Kind::TiredOfWaiting};
    if (!walker.seeksPlayer() && walker.luck(RepelLuck) < stall.service.repelsPercent)
        return {Event::Kind::PutOff};
    // Between two stands, the line, the walk and a whim count too. The amounts are cents in an ordinary town.
    constexpr int perCustomer = 4;
    constexpr int widestWhim = 20;
    const int whim = stall.vendor == Vendor::Rival ? (walker.fickleness - 500) * widestWhim / 500 : 0;
    const int bother = perCustomer * stall.customers + stall.stepsTo(walker) / 2 - whim;
    pick.surplus -= bother * street.scenario().programme.wealth / 100;
    return pick;
}

void report(Event::Kind kind, const Walker& walker, const Stall& stall, Street& street)
{
    Event event = eventOf(kind, walker);
    event.vendor = stall.vendor;
    street.events.push_back(event);
}

void fetchOrder(Walker& courier, Stall& stall, Street& street)
{
    const bool hasAny = stall.business.cupsLeft(courier.product) > 0;
    report(hasAny ? Event::Kind::WantsToBuy : Event::Kind::SoldOut, courier, stall, street);
    if (hasAny)
        headFor(stall, courier);
}

} // namespace

bool isRivalNear(const Street& street)
{
    const Stall* cart = street.stallOf(Vendor::Rival);
    return cart && street.own().field.stepsFromTile(cart->site.door()) <= comparingSteps;
}

Cents worthTo(const Walker& walker, Product product, const Stall& stall, const Street& street)
{
    constexpr int castFavouriteAppeal = 160;
    int appeal = appealOf(product, walker.kind, street.plan.weather.temperature, walker.isChilly);
    if (walker.cast && specOf(*walker.cast).favourite == product)
        appeal = castFavouriteAppeal;
    else if (product != Product::Lemonade)
        appeal += appeal * (walker.luck(FancyLuck + rowOf(product)) - 50) * fancyPercent / 5000;
    const Cents usual = stall.business.reputation(walker.kind).scale(walker.mostPaid);
    return usual * appeal * stall.service.paysPercent / 10'000;
}

Stall* stallNoticedBy(const Walker& walker, Street& street)
{
    if (!walker.isUndecided())
        return nullptr;
    for (Stall& stall : street.stalls) {
        if (catchesEye(stall, walker) && isInterested(walker, stall, street.plan.weather))
            return &stall;
        if (walker.seeksPlayer())
            break;
    }
    return nullptr;
}

void considerBuying(Walker& walker, Stall& noticed, Street& street)
{
    walker.canBeTempted = false;
    walker.wantsADrink = false;
    if (walker.role == Role::Courier) {
        fetchOrder(walker, noticed, street);
        return;
    }
    if (walker.cast && !noticed.business.friendship(*walker.cast)) {
        noticed.business.meet(*walker.cast);
        // They make their first request at once, and this very cup may grant it.
        walker.hasRequest = true;
        street.events.push_back(
            {.kind = Event::Kind::Met, .walker = walker.id, .other = static_cast<int>(*walker.cast)});
    }

    Stall* chosen = &noticed;
    Pick best = pickWithLineAt(noticed, walker, street);
    const std::optional<Event::Kind> refusal = best.refusal;
    const Stall* beaten = nullptr;
    const bool shopsAround = walker.lure == Lure::Sight && !walker.seeksPlayer();
    for (Stall& other : street.stalls) {
        if (!shopsAround || &other == &noticed || other.isFlooded || other.stepsTo(walker) > comparingSteps)
            continue;
        const Pick pick = pickWithLineAt(other, walker, street);
        if (pick.refusal)
            continue;
        if (best.refusal || pick.surplus > best.surplus) {
            beaten = best.refusal ? beaten : chosen;
            chosen = &other;
            best = pick;
        } else {
            beaten = &other;
        }
    }

    if (refusal && (best.refusal || chosen->vendor == Vendor::Rival))
        report(*refusal, walker, noticed, street);
    if (best.refusal)
        return;
    walker.product = best.drink.product;
    walker.agreedPrice = best.drink.price;
    if (chosen->vendor == Vendor::Rival && beaten)
        report(Event::Kind::ChoseRival, walker, *beaten, street);
    else if (chosen->vendor != Vendor::Rival)
        report(Event::Kind::WantsToBuy, walker, *chosen, street);
    headFor(*chosen, walker);
}

void headFor(Stall& stall, Walker& walker)
{
    walker.vendor = stall.vendor;
    walker.callsAt.reset();
    walker.standsFor = 0;
    // Someone of the cast may be called back for a second cup.
    walker.cupsWanted = std::max(walker.cupsWanted, 1);
    walker.patience = walker.patience * stall.service.patiencePercent / 100;
    walker.activity = Activity::Approaching;
    walker.motion.path.clear();
    ++stall.customers;
}

bool chooseAgain(Walker& customer, const Stall& stall, const Street& street)
{
    const Pick pick = pickAt(stall, customer, street);
    if (pick.refusal || customer.role == Role::Courier || customer.hasCup)
        return false;
    customer.product = pick.drink.product;
    customer.agreedPrice = pick.drink.price;
    return true;
}

} // namespace gridcade::lemonade

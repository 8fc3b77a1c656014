#include "core/lemonade/people/rival.h"

#include "core/lemonade/day/calls.h"
#include "core/lemonade/day/choice.h"
#include "core/lemonade/day/trade.h"
#include "core/lemonade/people/cast.h"
#include "core/lemonade/people/staff.h"

namespace gridcade::lemonade {
namespace {

/// A cart on the verge pays this percentage of the site's rent.
constexpr int vergeRentPercent = 50;
constexpr int undercutPercent = 88;

/// Averages something over the kinds of walker, counting most those who like the product best.
template <typename ValueOf>
std::int64_t meanAmongFans(Product product, const ValueOf& valueOf)
{
    std::int64_t total = 0;
    std::int64_t weights = 0;
    for (const WalkerKind kind : allKinds) {
        const int weight = std::max(1, specOf(product).appeal[rowOf(kind)] - 90);
        total += weight * valueOf(kind);
        weights += weight;
    }
    return (total + weights / 2) / weights;
}

Cents rentFor(std::size_t site, int day, const Atlas& atlas, std::uint64_t seed)
{
    return rentsOn(day, atlas, {}, seed)[site] * vergeRentPercent / 100;
}

std::size_t siteToRoamTo(const Agenda& agenda, const Atlas& atlas, const Business& player, std::uint64_t seed)
{
    Random random(seed, {RivalStream, static_cast<std::uint64_t>(agenda.day)});
    if (agenda.occasion && random.percent(35))
        return agenda.occasion->site;
    if (agenda.day > 1 && random.percent(30))
        return player.lastSite();
    // Otherwise he goes to one of the two sites whose passers-by have the most to spend.
    std::vector<std::pair<Cents, std::size_t>> sites;
    for (std::size_t site = 0; site < atlas.sites().size(); ++site) {
        const Passers passers =
            atlas.survey(site, isWeekend(agenda.day, atlas.scenario())).passers(Service().noticeSteps);
        Cents purses = 0;
        for (const WalkerKind kind : allKinds)
            purses += passers.byKind[rowOf(kind)] * usualBudget(kind, 25, atlas.scenario());
        sites.emplace_back(purses / 4 - rentFor(site, agenda.day, atlas, seed), site);
    }
    std::ranges::sort(sites, std::greater());
    return sites[random.below(std::min(2, static_cast<int>(sites.size())))].second;
}

int meanReputation(const Business& business)
{
    int total = 0;
    for (const WalkerKind kind : allKinds)
        total += business.reputation(kind).value();
    return total / static_cast<int>(kindCount);
}

/// A rival who roams knows his trade. He calls to the largest group, unless the player has got there first.
std::optional<Action> aimedCall(const Stall& cart, const Street& street)
{
    constexpr int ticksBetweenLooks = 3 * ticksPerSecond;
    constexpr int fewestWorthACall = 3;
    constexpr int longLine = 4;
    if (street.tick % ticksBetweenLooks != ticksPerSecond || cart.customers >= longLine ||
        cart.work.voice() < clearVoice || !checkCanCall(cart))
        return std::nullopt;
    const std::vector<Group> groups = groupsInEarshot(cart, street);
    const auto largest = std::ranges::max_element(groups, {}, &Group::listeners);
    if (largest == groups.end() || largest->listeners < fewestWorthACall)
        return std::nullopt;
    return Action{.verb = Verb::CallAt, .slot = street.atlas->town().slotOf(largest->aim)};
}

bool hasEarned(Wish wish, const Business& player, const Business& rival)
{
    constexpr int fewestCups = 10;
    const int sold = player.books().sold;
    switch (wish) {
    case Wish::Undercut:
        return sold >= fewestCups && std::ranges::any_of(rival.menu(), [&](const Drink& his) {
                   const Drink* ours = player.drink(his.product);
                   return ours && ours->price < his.price;
               });
    case Wish::Outbrew: return meanReputation(player) > meanReputation(rival);
    default: return sold >= fewestCups && sold >= 2 * rival.books().sold;
    }
}

} // namespace

Cents askingPrice(Product product, int temperature, const Scenario& scenario)
{
    const bool isWarm = specOf(product).isWarm;
    const Cents worth = meanAmongFans(product, [&](WalkerKind kind) {
        return usualBudget(kind, isWarm ? chillyPaysAsAt : temperature, scenario) *
               appealOf(product, kind, temperature, isWarm) / 100;
    });
    return std::clamp(worth * 95 / 100 / priceStep * priceStep, priceStep, highestPrice);
}

Cents undercutPrice(Cents asking, Cents theirs)
{
    return std::clamp(theirs * undercutPercent / 100, asking * 2 / 3, asking) / priceStep * priceStep;
}

Business rivalOnArrival(const Scenario& scenario)
{
    constexpr Cents savings = 4000;
    const RivalPlan& plan = scenario.programme.rival;
    Kit kit{.stand = StandType::Cart, .upgrades = plan.upgrades, .products = plan.products};
    std::ranges::transform(plan.products, std::back_inserter(kit.menu), usualDrink);
    return Business(localMoney(savings, scenario), kit);
}

std::optional<CastMember> namedRival(const Scenario& scenario)
{
    for (const Resident& resident : scenario.programme.cast) {
        if (isRival(resident.who))
            return resident.who;
    }
    return std::nullopt;
}

Cents buyOutPrice(const Business& rival)
{
    constexpr Cents goodName = 140'000;
    return (goodName + rival.cash() / 2) / 100 * 100;
}

std::optional<std::size_t> rivalSiteOn(const Agenda& agenda, const Atlas& atlas, const Business& player,
                                       const Business& rival, std::uint64_t seed)
{
    const int after = atlas.scenario().rivalAfter;
    if (after == 0 || player.kit().ownsRival)
        return std::nullopt;
    // One who comes on the very first day sees where the player sets up, unless that fooled him yesterday.
    std::size_t site = after == 1 && !player.yesterday().hasMoved ? player.site() : player.lastSite();
    if (atlas.scenario().programme.rival.roams) {
        if (agenda.day < after)
            return std::nullopt;
        site = siteToRoamTo(agenda, atlas, player, seed);
    } else if (player.daysRunningAt(site) + 1 < after) {
        return std::nullopt;
    }
    // If the rent would leave him little for stock, he makes do with the free site.
    if (2 * rentFor(site, agenda.day, atlas, seed) > rival.cash() && atlas.scenario().programme.rival.roams)
        site = 0;
    if (!rivalSiteNear(atlas.sites()[site], atlas.town(), atlas.terrain()))
        return std::nullopt;
    return site;
}

void addRival(DayPlan& plan, std::size_t site, Business rival, const Atlas& atlas, std::uint64_t seed)
{
    std::ignore = rival.pay(Cost::Rent, rentFor(site, plan.agenda.day, atlas, seed));
    // He has lived here for years, and each day he remembers what another kind likes.
    const WalkerKind kind = allKinds[static_cast<std::size_t>(plan.agenda.day) % kindCount];
    rival.notebook().noteIdeal(kind, plan.tastes[rowOf(kind)]);
    plan.rival = rivalSiteNear(atlas.sites()[site], atlas.town(), atlas.terrain());
    plan.rivalSite = site;
    plan.rivalBusiness = std::move(rival);
}

std::vector<Action> rivalsMorning(const Business& rival, const Weather& forecast, const Scenario& scenario)
{
    std::vector<Action> actions;
    for (const Drink& drink : rival.menu()) {
        const Product product = drink.product;
        const std::int64_t sugar =
            meanAmongFans(product, [&](WalkerKind kind) { return rival.notebook().guessSugar(kind); });
        const int ice =
            specOf(product).isWarm ? 0 : idealIce(forecast.temperature, rival.service().keepsCold);
        actions.push_back(
            actionFor(product, Verb::Price, askingPrice(product, forecast.temperature, scenario)));
        actions.push_back(actionFor(product, Verb::Sugar, sugar));
        actions.push_back(actionFor(product, Verb::Ice, ice));
        // Each of these is refused once the cash has run out, and the one before it stands.
        const int pitchers = std::max(4, rival.yesterday().soldOf[rowOf(product)] / cupsPerPitcher + 2);
        for (int pitcher = 0; pitcher <= pitchers; ++pitcher)
            actions.push_back(actionFor(product, Verb::Stock, pitcher * cupsPerPitcher));
    }
    return actions;
}

std::optional<Action> rivalsMove(const Stall& cart, const Street& street)
{
    constexpr int ticksBetweenPrices = 12 * ticksPerSecond;
    if (street.tick % ticksBetweenPrices != 0)
        return street.scenario().programme.rival.roams ? aimedCall(cart, street) : keepersMove(cart, street);
    const Stall& player = street.own();
    const bool isNeighbour = cart.field.stepsFromTile(player.site.door()) <= comparingSteps;
    for (const Drink& drink : cart.business.menu()) {
        const Cents asking = askingPrice(drink.product, street.plan.weather.temperature, street.scenario());
        const Drink* theirs = isNeighbour ? player.business.drink(drink.product) : nullptr;
        if (const Cents price = theirs ? undercutPrice(asking, theirs->price) : asking; price != drink.price)
            return actionFor(drink.product, Verb::Price, price);
    }
    return std::nullopt;
}

void settleWithRival(Street& street)
{
    Business& player = street.own().business;
    const Stall* cart = street.stallOf(Vendor::Rival);
    Books& books = player.books();
    books.rivalSold = cart ? cart->business.books().sold : 0;
    // Only the player's own stand is measured against his one cart.
    books.hasOutsoldRival =
        (cart || player.kit().ownsRival) && books.sold - books.branchSold > books.rivalSold;
    const std::optional<CastMember> who = namedRival(street.scenario());
    if (!cart || !who)
        return;
    if (!player.friendship(*who)) {
        player.meet(*who);
        street.events.push_back(
            {.kind = Event::Kind::Met, .walker = Event::nobody, .other = static_cast<int>(*who)});
    } else if (const Request* request = openRequest(*who, player.kit());
               request && hasEarned(request->wish, player, cart->business)) {
        grantRequest(*who, Event::nobody, street);
    }
}

} // namespace gridcade::lemonade

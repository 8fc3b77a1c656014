#include "core/lemonade/players/outlook.h"

#include "core/lemonade/day/calls.h"
#include "core/lemonade/day/choice.h"
#include "core/lemonade/people/rival.h"

#include <cmath>

namespace gridcade::lemonade {
namespace {

using Shares = std::array<double, mostDrinks>;

/// Returns how many cups can be served from opening to dusk.
double capacityOf(const Service& service)
{
    constexpr double steppingUpTicks = 12;
    const double mixing = service.hasHelper ? 0 : static_cast<double>(service.mixingTicks) / cupsPerPitcher;
    return duskTick / (service.servingTicks + steppingUpTicks + mixing);
}

/// Returns the share of the demand that is served. Rushes overflow the line well before the whole day is
/// full.
double servedShare(double load)
{
    return 1 / std::sqrt(std::sqrt(1 + load * load * load * load));
}

/// Returns the share of a segment that takes each drink.
Shares sharesOf(const std::vector<Drink>& menu, const Segment& segment, int temperature)
{
    // Each of these stands for a sixth of the people, whose budgets are within half a `step` of it.
    constexpr std::array<double, 6> budgets{0.792, 0.875, 0.958, 1.042, 1.125, 1.208};
    constexpr double step = 1.0 / 12;
    constexpr double blur = 0.16;
    Shares worth{};
    bool hasFavourite = false;
    for (std::size_t line = 0; line < menu.size(); ++line) {
        const ProductSpec& spec = specOf(menu[line].product);
        worth[line] =
            segment.budget * appealOf(menu[line].product, segment.kind, temperature, segment.isChilly) / 100;
        hasFavourite = hasFavourite || (!spec.isWarm && spec.appeal[rowOf(segment.kind)] >= favouriteAppeal);
    }
    Shares shares{};
    if (segment.needsFavourite && !hasFavourite)
        return shares;
    const double width = blur * segment.budget + 1;
    const auto isWithinReach = [&](std::size_t line) {
        return worth[line] * (budgets.back() + step / 2) > static_cast<double>(menu[line].price);
    };
    bool mayBuy = false;
    for (std::size_t line = 0; line < menu.size(); ++line)
        mayBuy = mayBuy || (worth[line] > 0 && isWithinReach(line));
    if (!mayBuy)
        return shares;
    for (const double budget : budgets) {
        Shares surplus{};
        double best = -1e9;
        double buying = 0;
        for (std::size_t line = 0; line < menu.size(); ++line) {
            surplus[line] =
                worth[line] == 0 ? -1e9 : worth[line] * budget - static_cast<double>(menu[line].price);
            best = std::max(best, surplus[line]);
            buying = std::max(buying, std::min(1.0, 0.5 + surplus[line] / (worth[line] * step + 0.01)) /
                                          budgets.size());
        }
        if (buying == 0)
            continue;
        // Drinks that are nearly as good as the best get some of its custom, since people's fancies differ.
        Shares weights{};
        for (std::size_t line = 0; line < menu.size(); ++line)
            weights[line] = std::max(0.0, 1 - (best - surplus[line]) / width);
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (std::size_t line = 0; line < menu.size(); ++line)
            shares[line] += buying * weights[line] / total;
    }
    return shares;
}

/// Returns the share of those who would buy a line of the menu that the rival leaves to the player.
double shareKept(const std::vector<Drink>& menu, const Drink& drink, const Segment& segment,
                 const Outlook& outlook)
{
    if (outlook.rivalShare == 0 || segment.isLoyal)
        return 1;
    // Those who would buy from the player at all are the better-off among their kind.
    const auto worthOf = [&](Product product) {
        return segment.budget * appealOf(product, segment.kind, outlook.temperature, segment.isChilly) / 100;
    };
    const auto price = static_cast<double>(drink.price);
    const double purse = (std::max(0.75, price / (worthOf(drink.product) + 1)) + 1.25) / 2;
    const double ours = worthOf(drink.product) * purse - price;
    double his = -1e9;
    for (const Drink& offered : outlook.rivalMenu) {
        const auto same = std::ranges::find(menu, offered.product, &Drink::product);
        const Cents asked = outlook.isRivalNear && same != menu.end()
                                ? undercutPrice(offered.price, same->price)
                                : offered.price;
        // He pleases fewer people than a careful seller, so his name is worth a little less.
        his = std::max(his, worthOf(offered.product) * purse * 0.94 * 100 / outlook.service.paysPercent -
                                static_cast<double>(asked));
    }
    const double wouldBuyHis = std::clamp(0.5 + his / (0.3 * segment.budget + 1), 0.0, 1.0);
    // Near him people compare, and his line sends some back. Far from him they buy wherever they come first.
    const double prefersHis =
        outlook.isRivalNear ? std::clamp(0.42 + (his - ours) / (0.6 * segment.budget + 1), 0.0, 0.92) : 0.5;
    return 1 - outlook.rivalShare * wouldBuyHis * prefersHis;
}

int satisfactionWith(const Drink& drink, std::size_t kind, const Outlook& outlook)
{
    const Palate palate{outlook.sugarLiked[kind], outlook.temperature, outlook.service.keepsCold,
                        outlook.service.quality};
    return opinionOf(drink.product, drink.recipe, palate).satisfaction;
}

/// Returns how many customers one brings along, or drives off.
double wordOf(int satisfaction, const Service& service)
{
    // The notebook may be a sugar out, so the edges are soft.
    const double loved = std::clamp((satisfaction - 720) / 200.0, 0.0, 1.0);
    const double disliked = std::clamp((720 - satisfaction) / 200.0, 0.0, 1.0);
    return 0.22 * loved * service.talkPercent / 100 - 0.25 * disliked;
}

Sales meanSalesOf(const std::vector<Drink>& menu, Outlooks outlooks)
{
    const auto days = static_cast<double>(outlooks.size());
    Sales mean;
    for (const Outlook& outlook : outlooks) {
        const Sales sales = salesOf(menu, outlook);
        mean.margin += sales.margin / days;
        mean.load += sales.load / days;
        // Stock has to last through the best of the days.
        for (std::size_t line = 0; line < menu.size(); ++line)
            mean.cups[line] = std::max(mean.cups[line], sales.cups[line]);
    }
    return mean;
}

/// Takes steps in one number for as long as that raises the margin.
template <typename Change>
void climb(Offer& offer, Outlooks outlooks, std::initializer_list<int> steps, const Change& change)
{
    for (const int step : steps) {
        while (true) {
            std::vector<Drink> menu = offer.menu;
            if (!change(menu, step))
                break;
            const Sales sales = meanSalesOf(menu, outlooks);
            if (sales.margin <= offer.sales.margin)
                break;
            offer = {menu, sales};
        }
    }
}

/// Returns the drink as it would best be sold if it were alone, found by trying prices far apart.
Drink firstGuess(Product product, Outlooks outlooks)
{
    const Outlook& outlook = outlooks.front();
    Drink drink = usualDrink(product);
    const auto fans = std::ranges::max_element(specOf(product).appeal) - specOf(product).appeal.begin();
    drink.recipe = {product == Product::Lemonade ? drink.recipe.sugar : outlook.sugarLiked[fans],
                    specOf(product).isWarm ? 0 : idealIce(outlook.temperature, outlook.service.keepsCold)};
    Drink best = drink;
    double most = -1e9;
    for (drink.price = 45; drink.price <= highestPrice;
         drink.price = drink.price * 4 / 3 / priceStep * priceStep) {
        if (const double margin = meanSalesOf({drink}, outlooks).margin; margin > most) {
            most = margin;
            best = drink;
        }
    }
    return best;
}

Offer improved(const std::vector<Drink>& start, Outlooks outlooks, int rounds)
{
    Offer offer{start, meanSalesOf(start, outlooks)};
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t line = start.size(); line-- > 0;) {
            climb(offer, outlooks, {25, -25, 5, -5}, [line](std::vector<Drink>& menu, int step) {
                menu[line].price += step;
                return menu[line].price >= priceStep && menu[line].price <= highestPrice;
            });
            climb(offer, outlooks, {1, -1, 3, -3}, [line](std::vector<Drink>& menu, int step) {
                menu[line].recipe.sugar += step;
                return menu[line].recipe.sugar >= leastSugar && menu[line].recipe.sugar <= mostSugar;
            });
        }
    }
    return offer;
}

} // namespace

DayAhead dayAhead(const View& view, std::size_t daysAhead)
{
    const Scenario& scenario = view.scenario();
    const Agenda& agenda = view.days[daysAhead];
    const Weather forecast = agenda.forecast;
    // A forecast that is usually right says less where rain is rare.
    const double wrong = rainErrorPercent(static_cast<int>(daysAhead));
    const double wet = scenario.rainChance * (forecast.rain ? 100 - wrong : wrong);
    const double dry = (100 - scenario.rainChance) * (forecast.rain ? wrong : 100 - wrong);
    const bool isCertain =
        (agenda.day == 1 && !forecast.rain) || scenario.programme.pinnedTo(agenda.day).weather;
    const double certainly = forecast.rain ? 1 : 0;
    return {forecast.temperature, isCertain ? certainly : wet / (wet + dry), isWeekend(agenda.day, scenario),
            agenda.occasion, agenda.tide};
}

Outlook outlookFor(const Atlas& atlas, const Business& business, std::size_t site,
                   const std::vector<Cell>& signs, const Service& service, const DayAhead& ahead,
                   bool callsWell)
{
    const Scenario& scenario = atlas.scenario();
    const Survey& survey = atlas.survey(site, ahead.isWeekend);
    Outlook outlook{.temperature = ahead.temperature, .service = service};

    ByKind<double> passers{};
    ByKind<double> afterDark{};
    const auto byHour = survey.passersByHour(service.noticeSteps, signs);
    const auto byHourUnlit = scenario.programme.has(Twist::Night) && !service.hasLights
                                 ? survey.passersByHour(service.noticeSteps / 2, signs)
                                 : byHour;
    for (int hour = 0; hour < hoursOpen; ++hour) {
        const int tick = hour * ticksPerHour;
        const bool isDark = isAfterDark(tick, scenario);
        if (ahead.tide && ahead.tide->covers(tick) && atlas.isTidal(atlas.sites()[site])) {
            outlook.openShare -= 1.0 / hoursOpen;
            continue;
        }
        for (std::size_t kind = 0; kind < kindCount; ++kind) {
            const int people = (isDark ? byHourUnlit : byHour)[hour].byKind[kind];
            passers[kind] += people;
            afterDark[kind] += isDark ? people : 0;
        }
    }

    const double wetShare = ahead.rainChance / 3;
    const double outShare = 1 - ahead.rainChance + wetShare;
    const double thirsty = thirstChance({ahead.temperature}) / 100.0;
    const auto chillyAt = [&](int temperature) {
        return (1 - thirsty) * std::min(1.0, ((1 - ahead.rainChance) * chillChance({temperature}) +
                                              wetShare * chillChance({temperature, true})) /
                                                 100 / outShare);
    };
    const double lured = (service.luresPercent + service.sheltersPercent * wetShare / outShare) / 100;
    const bool hasOccasion = ahead.occasion && ahead.occasion->site == site;
    const double visitors =
        hasOccasion ? survey.passers(Service().noticeSteps).total() * occasionExtraPercent / 100.0 : 0;
    // A day's calls add about this many people, unless the street is too quiet for that. Where word of mouth
    // is strong, more of those who are called would have come anyway.
    const double reached = (std::accumulate(passers.begin(), passers.end(), 0.0) + visitors) * outShare;
    const double wonByCalls =
        std::min(0.14, 16 / (reached + 1)) * (300 + service.voicePercent) / 4 / service.talkPercent;

    for (const WalkerKind kind : allKinds) {
        const std::size_t row = rowOf(kind);
        const auto budgetAt = [&](int temperature) {
            return static_cast<double>(
                       business.reputation(kind).scale(usualBudget(kind, temperature, scenario))) *
                   service.paysPercent / 100;
        };
        const double budget = budgetAt(ahead.temperature);
        const double darkShare = afterDark[row] / std::max(passers[row], 1.0);
        const double chilly = (1 - darkShare) * chillyAt(ahead.temperature) +
                              darkShare * chillyAt(ahead.temperature - nightCooling);
        const double idle = 1 - thirsty - chilly;
        const auto add = [&](double people, double pays, Segment segment) {
            segment.kind = kind;
            segment.people = people;
            segment.budget = pays;
            if (people > 0.05)
                outlook.segments.push_back(segment);
        };
        const auto addCrowd = [&](double people, double paysShare) {
            add(people * (thirsty + idle * lured), budget * paysShare, {});
            add(people * chilly, budgetAt(chillyPaysAsAt) * paysShare, {.isChilly = true});
        };
        addCrowd(passers[row] * outShare, 1);
        const bool isDrawn = hasOccasion && ahead.occasion->draws == kind;
        const double percent =
            (100.0 - occasionOwnKindPercent) / kindCount + (isDrawn ? occasionOwnKindPercent : 0);
        const double visiting = visitors * percent / 100 * outShare * outlook.openShare;
        addCrowd(visiting, occasionPaysPercent / 100.0);
        const double everyone = passers[row] * outShare + visiting;
        add(everyone * idle * favouriteLuresPercent / 100, budget, {.needsFavourite = true});
        if (callsWell)
            add(everyone * wonByCalls, budget * calledPaysPercent / 100, {.isLoyal = true});
        const auto regulars =
            static_cast<double>(std::ranges::count(business.regulars(), kind, &Regular::kind));
        add(regulars * regularComesPercent / 100 * (1 - ahead.rainChance / 2),
            budget * regularPaysPercent / 100, {.isLoyal = true});
        outlook.sugarLiked[row] = business.notebook().guessSugar(kind);
        outlook.reputation[row] = business.reputation(kind).value();
    }
    return outlook;
}

void addRivalTo(Outlook& outlook, const Atlas& atlas, std::size_t site, std::size_t his, bool isWeekend)
{
    if (!comesToo(atlas.scenario(), his, site))
        return;
    const auto steps = stepsBetween(atlas.sites()[site].door(), atlas.sites()[his].door()) * spotsPerTile;
    const double shared = atlas.survey(site, isWeekend).shareAlsoPassing(atlas.survey(his, isWeekend));
    outlook.isRivalNear = steps < comparingSteps;
    outlook.rivalShare = site == his ? 1 : std::max(shared, outlook.isRivalNear ? 0.5 : 0);
    for (const Product product : atlas.scenario().programme.rival.products)
        outlook.rivalMenu.push_back({product, askingPrice(product, outlook.temperature, atlas.scenario())});
}

void shareCrowd(Outlook& outlook, const Atlas& atlas, std::size_t site, std::size_t other, bool isWeekend)
{
    const double shared = atlas.survey(site, isWeekend).shareAlsoPassing(atlas.survey(other, isWeekend));
    for (Segment& segment : outlook.segments)
        segment.people *= segment.isLoyal ? 1 : 1 - 0.45 * shared;
}

ByKind<double> futureTrade(const View& view, int lastDay)
{
    // Later days' own customers soon outweigh today's.
    constexpr int daysRemembered = 3;
    const Atlas& atlas = *view.atlas;
    const Scenario& scenario = atlas.scenario();
    const int today = view.business.day();
    const double share =
        thirstChance({scenario.temperature}) / 100.0 / static_cast<double>(atlas.sites().size());
    ByKind<double> trade{};
    for (int day = today + 1; day <= std::min(lastDay, today + daysRemembered); ++day) {
        for (std::size_t site = 0; site < atlas.sites().size(); ++site) {
            const Passers passers =
                atlas.survey(site, isWeekend(day, scenario)).passers(Service().noticeSteps);
            for (const WalkerKind kind : allKinds)
                trade[rowOf(kind)] += share * passers.byKind[rowOf(kind)] *
                                      static_cast<double>(usualBudget(kind, scenario.temperature, scenario));
        }
    }
    // However many people there are, a reputation is worth no more than the stand can take.
    const double most = capacityOf(view.business.service()) * daysRemembered *
                        static_cast<double>(usualBudget(WalkerKind::Jogger, scenario.temperature, scenario));
    const double total = std::accumulate(trade.begin(), trade.end(), 0.0);
    for (double& each : trade)
        each *= std::min(1.0, most / (total + 1));
    return trade;
}

Sales salesOf(const std::vector<Drink>& menu, const Outlook& outlook)
{
    Sales sales;
    std::array<ByKind<double>, mostDrinks> cupsByKind{};
    for (const Segment& segment : outlook.segments) {
        const Shares shares = sharesOf(menu, segment, outlook.temperature);
        for (std::size_t line = 0; line < menu.size(); ++line) {
            if (shares[line] > 0)
                cupsByKind[line][rowOf(segment.kind)] +=
                    segment.people * shares[line] * shareKept(menu, menu[line], segment, outlook);
        }
    }
    double demand = 0;
    double word = 0;
    ByKind<double> customers{};
    ByKind<double> satisfaction{};
    for (std::size_t line = 0; line < menu.size(); ++line) {
        for (std::size_t kind = 0; kind < kindCount; ++kind) {
            const double cups = cupsByKind[line][kind];
            const int opinion = satisfactionWith(menu[line], kind, outlook);
            demand += cups;
            word += cups * wordOf(opinion, outlook.service);
            customers[kind] += cups;
            satisfaction[kind] += cups * opinion;
        }
    }
    const double talk = demand > 0 ? 1 + word / demand : 1;
    const double usable = capacityOf(outlook.service) * (0.8 + 0.001 * outlook.service.patiencePercent) *
                          std::max(outlook.openShare, 0.1);
    sales.load = demand * talk / usable;
    const double served = talk * servedShare(sales.load);
    for (std::size_t line = 0; line < menu.size(); ++line) {
        for (double& cups : cupsByKind[line]) {
            cups *= served;
            sales.cups[line] += cups;
        }
        // About half a pitcher of each drink is poured away at night.
        const auto cost = static_cast<double>(costOfCup(menu[line]));
        sales.margin +=
            sales.cups[line] * (static_cast<double>(menu[line].price) - cost) - cost * cupsPerPitcher / 2;
    }
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        const double heard = customers[kind] * served;
        const double change =
            (satisfaction[kind] * served - heard * outlook.reputation[kind]) / (heard + Reputation::memory);
        sales.margin += outlook.futureTrade[kind] * 8 * change / 10'000;
    }
    return sales;
}

std::pair<double, double> takeUpOf(const std::vector<Drink>& menu, const Segment& segment, int temperature)
{
    const Shares shares = sharesOf(menu, segment, temperature);
    double buying = 0;
    double margin = 0;
    for (std::size_t line = 0; line < menu.size(); ++line) {
        buying += shares[line];
        margin += shares[line] * static_cast<double>(menu[line].price - costOfCup(menu[line]));
    }
    return {buying, buying > 0 ? margin / buying : 0};
}

Offer bestOffer(const std::vector<Product>& products, Outlooks outlooks)
{
    std::vector<Drink> menu;
    menu.reserve(products.size());
    for (const Product product : products)
        menu.push_back(firstGuess(product, outlooks));
    return improved(menu, outlooks, 2);
}

Offer bestMenu(const std::vector<Product>& known, std::size_t room, Outlooks outlooks,
               std::optional<Product> required)
{
    std::vector<Drink> candidates;
    candidates.reserve(known.size());
    for (const Product product : known)
        candidates.push_back(firstGuess(product, outlooks));
    Offer best{.sales = {.margin = -1e9}};
    if (required)
        best = improved({firstGuess(*required, outlooks)}, outlooks, 1);
    while (best.menu.size() < room) {
        const Offer before = best;
        for (const Drink& candidate : candidates) {
            if (std::ranges::count(before.menu, candidate.product, &Drink::product) > 0)
                continue;
            std::vector<Drink> menu = before.menu;
            menu.push_back(candidate);
            if (Offer offer = improved(menu, outlooks, 1); offer.sales.margin > best.sales.margin)
                best = std::move(offer);
        }
        if (best.menu.size() == before.menu.size())
            break;
    }
    return improved(best.menu, outlooks, 1);
}

} // namespace gridcade::lemonade

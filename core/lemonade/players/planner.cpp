#include "core/lemonade/players/planner.h"

#include "core/lemonade/people/cast.h"
#include "core/lemonade/players/postings.h"

#include <cmath>

namespace gridcade::lemonade {
namespace {

/// The plan stocks this much more than it expects to sell. A cup too few loses a sale, while a cup too many
/// mostly loses only its ice.
constexpr double stockMargin = 1.6;

/// The stand and its equipment.
struct Outfit {
    StandType stand = StandType::Table;
    std::vector<Upgrade> upgrades;

    bool operator==(const Outfit&) const = default;
};

/// One site with its signs and its menu, and the profit that is expected there.
struct Pitching {
    std::size_t site = 0;
    int signs = 0;
    Offer offer;
    double profit = -1e9;
};

std::vector<Product> productsOn(const std::vector<Drink>& menu)
{
    std::vector<Product> products(menu.size());
    std::ranges::transform(menu, products.begin(), &Drink::product);
    return products;
}

std::vector<Drink> stockedMenu(const Offer& offer, const Service& service, const Scenario& scenario)
{
    std::vector<Drink> menu = offer.menu;
    for (std::size_t line = 0; line < menu.size(); ++line) {
        const bool isPerishable =
            specOf(specOf(menu[line].product).madeOf).keepsDays == 1 && !service.keepsCold;
        // Where ice melts, more cups' worth is the way to have more ice.
        const bool isMelting = scenario.programme.has(Twist::Melt) && !service.keepsCold;
        const double margin = (isPerishable ? 1.25 : stockMargin) * (isMelting ? 1.3 : 1);
        menu[line].wanted =
            (static_cast<int>(offer.sales.cups[line] * margin / cupsPerPitcher) + 1) * cupsPerPitcher;
    }
    return menu;
}

class MorningPlanner {
public:
    MorningPlanner(const View& view, const Planning& planning)
        : m_view(view), m_business(view.business), m_atlas(*view.atlas), m_planning(planning),
          m_futureTrade(futureTrade(view, planning.lastDay)),
          m_budget(m_business.books().openingCash - m_business.books().spentOn(Cost::Wages) -
                   m_business.books().spentOn(Cost::Upgrades))
    {
    }

    Plan plan()
    {
        Outfit outfit{m_business.stand(), m_business.upgrades()};
        Pitching today = bestToday(outfit);
        Plan plan;
        if (m_planning.mayBuy && m_view.hasTaught(Lesson::Shop)) {
            Cents spare = m_budget - costOfDay(today);
            const Outfit bought = shopFor(outfit, today, spare);
            if (bought != outfit)
                today = bestToday(bought);
            outfit = bought;
            plan.buysRival = isWorthBuyingRival(today, spare);
        }
        const Outlook own = outlookToday(today.site, today.signs, serviceAt(outfit.stand, outfit.upgrades));
        const Postings postings = branchesFor(outfit.stand, today, own, dayAhead(m_view));
        // All the stands have one menu, so its prices have to suit them all.
        today.offer = bestOffer(productsOn(today.offer.menu), postings.outlooks);
        today.offer.sales = salesOf(today.offer.menu, postings.outlooks.front());
        plan.site = today.site;
        plan.menu = stockedMenu(today.offer, serviceAt(outfit.stand, outfit.upgrades), m_atlas.scenario());
        plan.signs = today.signs;
        plan.signsFollowTheWeek = true;
        plan.upgrades = outfit.upgrades;
        plan.stand = outfit.stand;
        plan.branches = postings.branches;
        plan.acceptsOrder = isWorthAccepting(outfit, today);
        adjustStock(plan);
        return plan;
    }

private:
    std::size_t sitesKnown() const { return m_view.hasTaught(Lesson::Sites) ? m_atlas.sites().size() : 1; }

    const std::vector<Cell>& signsAt(std::size_t site, const Service& service, bool isWeekend) const
    {
        const auto [entry, isNew] = m_signs.try_emplace({site, service.noticeSteps, isWeekend});
        if (isNew)
            entry->second = bestSigns(m_atlas.survey(site, isWeekend), mostSigns, service);
        return entry->second;
    }

    Outlook outlookAt(std::size_t site, int signs, const Service& service, const DayAhead& ahead,
                      std::optional<std::size_t> rivalSite = {}) const
    {
        std::vector<Cell> tiles = signsAt(site, service, ahead.isWeekend);
        tiles.resize(std::min<std::size_t>(signs, tiles.size()));
        Outlook outlook = outlookFor(m_atlas, m_business, site, tiles, service, ahead,
                                     m_planning.callsWell && m_view.hasTaught(Lesson::Call));
        if (rivalSite)
            addRivalTo(outlook, m_atlas, site, *rivalSite, ahead.isWeekend);
        return outlook;
    }

    /// Returns the drink that must be on today's menu, for an order or for a friend.
    std::optional<Product> requiredDrink(std::size_t room) const
    {
        const Kit& kit = m_business.kit();
        if (const Order* order = m_business.orderOn(m_business.day());
            order && isAmong(order->product, kit.products))
            return order->product;
        for (const Mark& mark : m_view.timeline) {
            const Request* request = mark.cast ? openRequest(*mark.cast, kit) : nullptr;
            if (request && request->wish == Wish::Favourite && (room > 1 || m_view.isTravelling) &&
                isAmong(specOf(*mark.cast).favourite, kit.products))
                return specOf(*mark.cast).favourite;
        }
        return std::nullopt;
    }

    double profitOf(const Pitching& pitching) const
    {
        const Cents fixed = m_view.rents[pitching.site] + pitching.signs * signPrice;
        double ingredients = 0;
        for (std::size_t line = 0; line < pitching.offer.menu.size(); ++line)
            ingredients +=
                pitching.offer.sales.cups[line] * static_cast<double>(costOfCup(pitching.offer.menu[line]));
        // What is on the shelf already counts toward the stock.
        const auto affordable = static_cast<double>(
            m_budget - fixed + m_business.cupsLeft() * costOfCup(m_business.menu().front()));
        if (fixed > 0 && (fixed > m_budget || affordable < 300))
            return -1e8;
        return pitching.offer.sales.margin * std::min(1.0, affordable / (ingredients + 1)) -
               static_cast<double>(fixed);
    }

    Outlook outlookToday(std::size_t site, int signs, const Service& service) const
    {
        // A rival who comes on the first day at a site comes wherever the stand is.
        const Scenario& scenario = m_atlas.scenario();
        const bool isInescapable = scenario.rivalAfter == 1 && !scenario.programme.rival.roams;
        DayAhead ahead = dayAhead(m_view);
        // In a city the best price is one that only the very richest pay. If the day were cooler than
        // forecast nobody would, so there the plan is for the coolest that it can be.
        constexpr int cityPassers = 500;
        if (m_atlas.survey(site, ahead.isWeekend).passers(service.noticeSteps).total() > cityPassers)
            ahead.temperature = std::max(coldest, ahead.temperature - 3);
        Outlook outlook = outlookAt(site, signs, service, ahead,
                                    isInescapable && m_view.rivalSite ? site : m_view.rivalSite);
        outlook.futureTrade = m_futureTrade;
        return outlook;
    }

    Pitching bestAt(std::size_t site, const Outfit& outfit) const
    {
        const Service service = serviceAt(outfit.stand, outfit.upgrades);
        const std::size_t room = specOf(outfit.stand).drinks;
        const int mostUseful = m_view.hasTaught(Lesson::Signs) ? mostSigns : 0;
        const Outlook outlook = outlookToday(site, mostUseful / 2, service);
        const Offer offer = bestMenu(m_business.kit().products, room, {&outlook, 1}, requiredDrink(room));
        Pitching best;
        for (int signs = 0; signs <= mostUseful; ++signs) {
            Pitching trial{
                site, signs, {offer.menu, salesOf(offer.menu, outlookToday(site, signs, service))}};
            trial.profit = profitOf(trial);
            if (trial.profit > best.profit)
                best = trial;
        }
        return best;
    }

    Pitching bestToday(const Outfit& outfit) const
    {
        // Choosing a whole menu takes a while, so it is done only for the sites that look best with a rough
        // one.
        constexpr std::size_t closeLooks = 3;
        const Service service = serviceAt(outfit.stand, outfit.upgrades);
        std::vector<std::pair<double, std::size_t>> ranked;
        for (std::size_t site = 0; site < sitesKnown(); ++site) {
            const Outlook outlook = outlookToday(site, 0, service);
            const Pitching rough{site, 0, bestOffer(productsOn(m_business.menu()), {&outlook, 1})};
            ranked.emplace_back(profitOf(rough) + preferenceFor(site), site);
        }
        std::ranges::sort(ranked, std::greater());
        ranked.resize(std::min(ranked.size(), closeLooks));
        Pitching best;
        for (const auto& [roughProfit, site] : ranked) {
            Pitching trial = bestAt(site, outfit);
            trial.profit += preferenceFor(site);
            if (trial.profit > best.profit)
                best = trial;
        }
        return best;
    }

    /// Returns what a site is worth beyond today's profit there.
    double preferenceFor(std::size_t site) const
    {
        const bool wantsItAway = std::ranges::any_of(m_view.timeline, [&](const Mark& mark) {
            const Request* request = mark.cast ? openRequest(*mark.cast, m_business.kit()) : nullptr;
            return request && request->wish == Wish::Away;
        });
        // Judges and couriers cannot reach a stand that the tide has cut off.
        const bool missesGuests =
            m_atlas.isTidal(m_atlas.sites()[site]) &&
            std::ranges::any_of(m_view.timeline, [&](const Mark& mark) {
                return (mark.kind == Mark::Kind::Order || mark.kind == Mark::Kind::Contest) &&
                       (m_view.today().tide->covers(mark.tick) ||
                        m_view.today().tide->covers(mark.tick + ticksPerHour));
            });
        return (wantsItAway && site != 0 ? 500 : 0) - (missesGuests ? 2000 : 0);
    }

    Cents costOfDay(const Pitching& pitching) const
    {
        Cents cost = m_view.rents[pitching.site] + pitching.signs * signPrice;
        for (std::size_t line = 0; line < pitching.offer.menu.size(); ++line)
            cost +=
                std::llround(pitching.offer.sales.cups[line] * 1.3) * costOfCup(pitching.offer.menu[line]);
        return cost;
    }

    Postings branchesFor(StandType stand, const Pitching& own, const Outlook& outlook,
                         const DayAhead& ahead) const
    {
        return bestPostings({m_atlas, m_business, m_view.rents, ahead, m_view.rivalSite},
                            specOf(stand).branches, own.site, outlook, own.offer.menu);
    }

    /// Returns the mean profit with an outfit on a cool and a hot day, and on a wet one as often as it rains.
    double dailyWorthOf(const Outfit& outfit, const Pitching& like) const
    {
        const Scenario& scenario = m_atlas.scenario();
        const Service service = serviceAt(outfit.stand, outfit.upgrades);
        const double wet = scenario.rainChance / 100.0;
        double worth = 0;
        for (const int warmer : {-4, 4}) {
            const DayAhead ahead{std::clamp(scenario.temperature + warmer, coldest, hottest), wet};
            const Outlook outlook = outlookAt(like.site, like.signs, service, ahead);
            Pitching pitching = like;
            pitching.offer =
                outfit.stand == m_business.stand()
                    ? bestOffer(productsOn(like.offer.menu), {&outlook, 1})
                    : bestMenu(m_business.kit().products, specOf(outfit.stand).drinks, {&outlook, 1});
            worth +=
                (pitching.offer.sales.margin + branchesFor(outfit.stand, pitching, outlook, ahead).profit) /
                2;
        }
        const Programme& programme = scenario.programme;
        const double gulls = programme.has(Twist::Gulls) && !service.scaresGulls ? 0.16 : 0;
        const double melting = programme.has(Twist::Melt) && !service.keepsCold ? 0.08 : 0;
        // A cooler also saves each night's ice.
        return worth * (1 - gulls - melting) + (service.keepsCold ? 120 : 0) -
               static_cast<double>(wagesFor(outfit.upgrades));
    }

    /// Returns every outfit that one purchase leads to, with what it costs.
    std::vector<std::pair<Outfit, Cents>> purchasesFrom(const Outfit& outfit) const
    {
        const Programme& programme = m_atlas.scenario().programme;
        std::vector<std::pair<Outfit, Cents>> found;
        if (const auto larger = static_cast<StandType>(rowOf(outfit.stand) + 1);
            larger <= programme.largestStand)
            found.emplace_back(Outfit{larger, outfit.upgrades},
                               specOf(larger).price - specOf(outfit.stand).price);
        for (const Upgrade upgrade : programme.shop) {
            if (isAmong(upgrade, outfit.upgrades))
                continue;
            if (outfit.upgrades.size() < specOf(outfit.stand).upgrades) {
                found.emplace_back(outfit, priceOf(upgrade)).first.upgrades.push_back(upgrade);
                continue;
            }
            for (std::size_t slot = 0; slot < outfit.upgrades.size(); ++slot)
                found.emplace_back(outfit, priceOf(upgrade) - m_business.resaleValue(outfit.upgrades[slot]))
                    .first.upgrades[slot] = upgrade;
        }
        return found;
    }

    double daysOfUse() const
    {
        constexpr int horizon = 40;
        return std::min(m_planning.lastDay - m_business.day() + 1 + m_planning.daysElsewhere, horizon);
    }

    Outfit shopFor(Outfit outfit, const Pitching& like, Cents& spare) const
    {
        // A gain this small is within the error of the estimate, and would have the player swap back and
        // forth.
        constexpr double leastGainShare = 0.015;
        constexpr int mostPurchases = 3;
        for (int purchase = 0; purchase < mostPurchases; ++purchase) {
            std::optional<double> now;
            std::pair<Outfit, Cents> best{outfit, 0};
            double most = 0;
            for (const auto& [other, price] : purchasesFrom(outfit)) {
                if (price > spare)
                    continue;
                if (!now)
                    now = dailyWorthOf(outfit, like);
                // A larger stand is also worth the equipment that it will have room for.
                const double roomShare = other.stand > outfit.stand ? 0.05 : -leastGainShare;
                const double gain = (dailyWorthOf(other, like) - *now * (1 - roomShare)) * daysOfUse() -
                                    static_cast<double>(std::max<Cents>(price, 0));
                if (gain > most) {
                    most = gain;
                    best = {other, price};
                }
            }
            if (best.first == outfit)
                break;
            outfit = best.first;
            spare -= best.second;
        }
        return outfit;
    }

    bool isWorthBuyingRival(const Pitching& today, Cents spare) const
    {
        // He takes about this much of a day's profit, by competing and by holding a good site.
        constexpr double hisShare = 0.15;
        return m_view.rivalsPrice && *m_view.rivalsPrice <= spare &&
               today.profit * hisShare * (daysOfUse() + m_planning.daysElsewhere / 3.0) >
                   static_cast<double>(*m_view.rivalsPrice);
    }

    bool isWorthAccepting(const Outfit& outfit, const Pitching& like) const
    {
        if (m_view.days.size() < 2 || !m_view.days[1].order || m_view.days[1].day > m_planning.lastDay)
            return false;
        const Order order = m_view.days[1].order.value_or(Order());
        if (!isAmong(order.product, m_business.kit().products))
            return false;
        const Service service = serviceAt(outfit.stand, outfit.upgrades);
        const std::size_t room = specOf(outfit.stand).drinks;
        const Outlook outlook = outlookAt(like.site, like.signs, service, dayAhead(m_view, 1));
        const Offer free = bestMenu(m_business.kit().products, room, {&outlook, 1});
        const Offer bound = bestMenu(m_business.kit().products, room, {&outlook, 1}, order.product);
        // While the order is poured and mixed, the line waits.
        const double share =
            order.cups * (service.servingTicks / 4.0 + service.mixingTicks / 12.0) / duskTick;
        const double cost = free.sales.margin * share * std::min(free.sales.load, 1.0) + free.sales.margin -
                            bound.sales.margin;
        const auto isOpen = [&](const Objective& objective) {
            return objective.kind == Objective::Kind::Orders && !isMet(objective, m_business.tally());
        };
        const bool isForStar = std::ranges::any_of(m_atlas.scenario().programme.objectives, isOpen);
        return static_cast<double>(order.cups * (order.price - costOfCup(usualDrink(order.product)))) +
                   (isForStar ? 1500 : 0) >
               cost;
    }

    void adjustStock(Plan& plan) const
    {
        const Order* order = m_business.orderOn(m_business.day());
        for (Drink& drink : plan.menu) {
            // Nothing keeps beyond the last day.
            if (m_business.day() == m_planning.lastDay)
                drink.wanted -= drink.wanted / cupsPerPitcher / 4 * cupsPerPitcher;
            if (order && order->product == drink.product)
                drink.wanted += order->cups;
        }
    }

    const View& m_view;
    const Business& m_business;
    const Atlas& m_atlas;
    Planning m_planning;
    ByKind<double> m_futureTrade;
    /// This is the cash there would be if the morning's stock, site and signs were taken back.
    Cents m_budget;
    /// The best tiles for signs are slow to find, and are asked for many times.
    mutable std::map<std::tuple<std::size_t, int, bool>, std::vector<Cell>> m_signs;
};

} // namespace

Plan planMorning(const View& view, const Planning& planning)
{
    return MorningPlanner(view, planning).plan();
}

Plan usualPlan(const Atlas& atlas, const Business& business, std::size_t site, bool hasRival)
{
    constexpr int signs = 2;
    const Scenario& scenario = atlas.scenario();
    const Service service = business.service();
    const std::vector<Cell> tiles = bestSigns(atlas.survey(site, false), signs, service);
    std::vector<Outlook> outlooks;
    for (const int warmer : {0, -7, 7, -3, 3, 0}) {
        const DayAhead ahead{std::clamp(scenario.temperature + warmer, coldest, hottest),
                             scenario.rainChance / 100.0, outlooks.size() >= 4};
        outlooks.push_back(outlookFor(atlas, business, site, tiles, service, ahead));
        if (hasRival)
            addRivalTo(outlooks.back(), atlas, site, site, ahead.isWeekend);
    }
    Offer offer = bestMenu(business.kit().products, specOf(business.stand()).drinks, outlooks);
    // The cups are those of the best day, which need less to spare.
    for (double& cups : offer.sales.cups)
        cups *= 0.85;
    std::vector<Cents> rents(atlas.sites().size());
    std::ranges::transform(atlas.sites(), rents.begin(), &Site::rent);
    const Postings postings =
        bestPostings({atlas, business, rents, {scenario.temperature, scenario.rainChance / 100.0}},
                     specOf(business.stand()).branches, site, outlooks.front(), offer.menu);
    return {.site = site,
            .menu = stockedMenu(offer, service, scenario),
            .signs = signs,
            .upgrades = business.upgrades(),
            .stand = business.stand(),
            .branches = postings.branches};
}

} // namespace gridcade::lemonade

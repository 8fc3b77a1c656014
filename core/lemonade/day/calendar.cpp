#include "core/lemonade/day/calendar.h"

#include "core/lemonade/people/cast.h"

namespace gridcade::lemonade {
namespace {

std::optional<Occasion> occasionOn(const CalendarDay& pinned, const Atlas& atlas, std::uint64_t seed)
{
    const std::vector<Site>& sites = atlas.sites();
    if (pinned.event) {
        // If no site has that name any more, the event comes to the stand's own.
        const auto site = std::ranges::find(sites, pinned.event->site, &Site::name);
        return Occasion{site == sites.end() ? 0 : static_cast<std::size_t>(site - sites.begin()),
                        pinned.event->draws, pinned.event->name};
    }
    if (!happensOn(pinned.day, atlas.scenario().eventChance, atlas.scenario(), seed, OccasionDayStream))
        return std::nullopt;
    Random random(seed, {OccasionStream, static_cast<std::uint64_t>(pinned.day)});
    return Occasion{.site = static_cast<std::size_t>(random.below(static_cast<int>(sites.size()))),
                    .draws = random.pick(allKinds)};
}

std::optional<Order> orderOn(const CalendarDay& pinned, const Scenario& scenario, std::uint64_t seed)
{
    const Programme& programme = scenario.programme;
    if (pinned.order)
        return pinned.order;
    // An order is accepted a day ahead, so there can be none for the day on which they are first heard of.
    if (pinned.day == 1 || !programme.hasTaught(Lesson::Orders, pinned.day - 1) ||
        !happensOn(pinned.day, programme.orderChance, scenario, seed, OrderDayStream))
        return std::nullopt;
    Random random(seed, {OrderStream, static_cast<std::uint64_t>(pinned.day)});
    Order order{.day = pinned.day,
                .hour = openingHour(scenario) + random.between(2, hoursOpen - 3),
                .who = random.pick(allKinds),
                .product = random.pick(programme.kit.products),
                .cups = 6 * random.between(2, 5)};
    // Some orders hardly cover the ingredients, so each has to be weighed.
    const Cents cost = costOfCup(usualDrink(order.product));
    const Cents offered = cost + Cents{random.between(-5, 110)} * programme.wealth / 100;
    order.price = std::clamp(offered / priceStep * priceStep, priceStep, highestPrice);
    return order;
}

HighTide tideOn(int day, std::uint64_t seed)
{
    // The tide comes two hours later each day.
    constexpr int hoursHigh = 4;
    const int first = Random(seed, {TwistStream}).below(hoursOpen);
    const int from = (first + 2 * day) % (hoursOpen - 1) - 1;
    return {std::max(from, 0) * ticksPerHour, (from + hoursHigh) * ticksPerHour};
}

} // namespace

int weekdayOf(int day, const Scenario& scenario)
{
    return (scenario.weekday - 1 + day - 1) % 7;
}

bool isWeekend(int day, const Scenario& scenario)
{
    return weekdayOf(day, scenario) >= 5;
}

Agenda agendaFor(int day, const Atlas& atlas, std::uint64_t seed, int daysBefore)
{
    const Scenario& scenario = atlas.scenario();
    const CalendarDay pinned = scenario.programme.pinnedTo(day);
    return {.day = day,
            .forecast = forecastFor(day, scenario, seed, daysBefore),
            .occasion = occasionOn(pinned, atlas, seed),
            .order = orderOn(pinned, scenario, seed),
            .contestHour = pinned.contestHour,
            .tide = atlas.shore().empty() ? std::nullopt : std::optional(tideOn(day, seed)),
            .message = pinned.message,
            .lessons = pinned.lessons};
}

std::array<WalkerKind, 3> judgesOn(int day)
{
    const auto first = static_cast<std::size_t>(day);
    return {allKinds[first % kindCount], allKinds[(first + 1) % kindCount],
            allKinds[(first + 2) % kindCount]};
}

std::vector<Cents> rentsOn(int day, const Atlas& atlas, const Kit& kit, std::uint64_t seed)
{
    const Programme& programme = atlas.scenario().programme;
    const std::vector<Site>& sites = atlas.sites();
    std::vector<Cents> rents(sites.size());
    std::ranges::transform(sites, rents.begin(), &Site::rent);
    if (programme.has(Twist::Auction)) {
        constexpr std::array<int, 6> percents{25, 50, 100, 200, 400, 600};
        Random random(seed, {TwistStream, static_cast<std::uint64_t>(day)});
        for (Cents& rent : rents)
            rent = rent * random.pick(percents) / 100 / priceStep * priceStep;
    }
    const bool hasFriendWithSite = std::ranges::any_of(programme.cast, [&](const Resident& resident) {
        return specOf(resident.who).reward.kind == Reward::Kind::Site && hasFinishedStory(resident.who, kit);
    });
    if (hasFriendWithSite)
        rents[std::ranges::max_element(sites, {}, &Site::rent) - sites.begin()] = 0;
    return rents;
}

ByKind<int> tastesIn(const Scenario& scenario, std::uint64_t seed)
{
    constexpr std::array drifts{-2, -1, -1, 0, 1, 1, 2};
    Random random(seed, {TasteStream});
    ByKind<int> tastes{};
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        tastes[kind] =
            std::clamp(usualSugar[kind] + scenario.programme.sweetTooth[kind] + random.pick(drifts),
                       leastSugar, mostSugar);
    return tastes;
}

} // namespace gridcade::lemonade

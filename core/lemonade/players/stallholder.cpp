#include "core/lemonade/players/stallholder.h"

namespace gridcade::lemonade {
namespace {

using Headcount = std::array<double, kindCount>;

/// Those within reach who have not yet shown a bubble.
Headcount newcomersWithin(const Day& day, int steps)
{
    Headcount people{};
    for (const Walker& walker : day.walkers()) {
        if (!walker.memory && day.isPassingWithin(walker, steps))
            ++people[static_cast<std::size_t>(walker.kind)];
    }
    return people;
}

double buyersAmong(const Headcount& people, Cents price, const Day& day)
{
    double buyers = 0;
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        buyers +=
            people[kind] * shareWhoPay(price, allKinds[kind], day.weather().temperature, day.business());
    return buyers;
}

/// Cups beyond those that the rest of the day should take at the pace so far; negative if too few.
double cupsToSpare(const Day& day)
{
    const Business& business = day.business();
    const double time = std::min(day.timeOfDay(), 1.0);
    const double pace = (business.books().sold + 0.2 * business.cupsLeft()) / (time + 0.3);
    return business.cupsLeft() - day.customersOf(Vendor::Player) - pace * (1.05 - time);
}

/// What one more customer now costs: the cup, and a sale that they may push out of the line or the stock.
double costOfOneMore(const Day& day)
{
    const auto price = static_cast<double>(day.business().price());
    const double crowding = std::clamp((day.customersOf(Vendor::Player) - 1) / 10.0, 0.0, 0.7);
    const double scarcity = std::clamp(-cupsToSpare(day) / 6, 0.0, 0.7);
    return std::max(static_cast<double>(costOfCup(day.business().recipe())),
                    price * std::max(crowding, scarcity));
}

/// Judged by which way they face.
bool isComing(const Day& day, const Walker& walker)
{
    const Cell toStand = centreOfTile(day.field().stand()) - walker.motion.position;
    return toStand.x * walker.motion.heading.x + toStand.y * walker.motion.heading.y > 0;
}

bool mendPrice(Day& day, const Headcount& tradeToCome)
{
    const Business& business = day.business();
    const Service service = business.service();
    Headcount strangers{};
    Headcount regulars{};
    for (const Walker& walker : day.walkers()) {
        // Whoever is already near and shows no bubble is not thirsty.
        if (!walker.memory && isComing(day, walker) && day.isPassingWithin(walker, 10 * spotsPerTile) &&
            !day.isPassingWithin(walker, service.noticeSteps))
            (walker.isRegular() ? regulars : strangers)[static_cast<std::size_t>(walker.kind)] +=
                walker.isRegular() ? 2 : 1;
    }
    // Others will be along before the next chance to change it.
    const Passers usual = day.atlas()
                              .survey(business.site(), isWeekend(business.day(), day.atlas().scenario()))
                              .passers(service.noticeSteps, business.signs());
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        strangers[kind] += static_cast<double>(usual.byKind[kind]) * ticksBetweenActions / duskTick;

    // Most buyers will have been called, and so pay a little more.
    constexpr int mostlyCalledPercent = calledPaysPercent - 5;
    const double cost = costOfOneMore(day);
    const auto gainAt = [&](Cents price) {
        double gain = 0;
        for (std::size_t index = 0; index < kindCount; ++index) {
            const WalkerKind kind = allKinds[index];
            const int temperature = day.weather().temperature;
            const int opinion =
                opinionOf(kind, business.recipe(), temperature, service.keepsCold).satisfaction;
            const double name = tradeToCome[index] * 8 * (opinion - business.reputation(kind).value()) /
                                10'000 / (2 * Reputation::memory);
            gain += (strangers[index] *
                         shareWhoPay(price * 100 / mostlyCalledPercent, kind, temperature, business) +
                     regulars[index] *
                         shareWhoPay(price * 100 / regularPaysPercent, kind, temperature, business)) *
                    (static_cast<double>(price) - cost + name);
        }
        return gain;
    };
    Cents best = business.price();
    for (Cents price = priceStep; price <= highestPrice; price += priceStep)
        best = gainAt(price) > gainAt(best) ? price : best;
    constexpr double worthATurn = 50;
    if (gainAt(best) - gainAt(business.price()) < worthATurn)
        return false;
    day.setPrice(best);
    return true;
}

bool mendIce(Day& day)
{
    const Business& business = day.business();
    const Stock& stock = business.stock();
    const Recipe recipe = business.recipe();
    const int cupsWithoutIce = stock.cupsLeft({recipe.sugar, 0});
    if (business.cupsLeft() <= day.customersOf(Vendor::Player) + 1 &&
        cupsWithoutIce > business.cupsLeft() + 2 && day.timeOfDay() < 1)
        return day.buyEmergencyIce().has_value();
    const int ideal = idealIce(day.weather().temperature, day.service().keepsCold);
    if (recipe.ice == ideal)
        return false;
    day.setRecipe({recipe.sugar, ideal});
    return true;
}

bool calmTheLine(Day& day)
{
    const auto restless = std::ranges::count_if(day.walkers(), [](const Walker& walker) {
        return walker.waitsFor(Vendor::Player) && walker.mood() != Mood::Calm && !walker.hasHadSample;
    });
    return restless >= 2 && (day.handOutSamples() || day.sendCutterBack());
}

bool drumUpTrade(Day& day)
{
    const int longest = day.business().has(Upgrade::Helper) ? 12 : 6;
    return day.customersOf(Vendor::Player) <= longest && cupsToSpare(day) > -3 &&
           buyersAmong(newcomersWithin(day, earshotSteps), day.business().price() * 100 / calledPaysPercent,
                       day) >= 1.5 &&
           day.callOut();
}

} // namespace

bool Stallholder::consider(Day& day)
{
    // It looks up once a second, as a person might.
    if (day.ticks() < m_nextAction || day.ticks() % ticksPerSecond != 0)
        return false;
    if (!mendIce(day) && !calmTheLine(day) && !drumUpTrade(day) && !mendPrice(day, m_tradeToCome))
        return false;
    m_nextAction = day.ticks() + ticksBetweenActions;
    return true;
}

} // namespace gridcade::lemonade

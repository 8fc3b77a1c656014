#include "core/lemonade/players/active_player.h"

namespace gridcade::lemonade {
namespace {

using Headcount = std::array<double, kindCount>;

/// Counts those within reach who have not yet shown a bubble.
Headcount newcomersWithin(const View& view, int steps)
{
    Headcount people{};
    for (const Person& person : view.day->people) {
        if (!person.reaction && person.isPassingWithin(steps))
            ++people[static_cast<std::size_t>(person.kind)];
    }
    return people;
}

double buyersAmong(const Headcount& people, Cents price, const View& view)
{
    double buyers = 0;
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        buyers +=
            people[kind] * shareWhoPay(price, allKinds[kind], view.day->weather.temperature, view.business);
    return buyers;
}

/// Returns the cups beyond those that the rest of the day should take at the pace so far. It is negative if
/// there are too few.
double cupsToSpare(const View& view)
{
    const Business& business = view.business;
    const double time = std::min(view.day->timeOfDay, 1.0);
    const double pace = (business.books().sold + 0.2 * business.cupsLeft()) / (time + 0.3);
    return business.cupsLeft() - view.day->customers - pace * (1.05 - time);
}

/// Returns what one more customer now costs: the cup, or a sale that they may push out of the line or the
/// stock.
double costOfOneMore(const View& view)
{
    const auto price = static_cast<double>(view.business.price());
    const double crowding = std::clamp((view.day->customers - 1) / 10.0, 0.0, 0.7);
    const double scarcity = std::clamp(-cupsToSpare(view) / 6, 0.0, 0.7);
    return std::max(static_cast<double>(costOfCup(view.business.recipe())),
                    price * std::max(crowding, scarcity));
}

/// Judges whether someone is coming toward the stand by the way they face.
bool isComing(const View& view, const Person& person)
{
    const Cell toStand = centreOfTile(view.day->stand) - person.position;
    return toStand.x * person.heading.x + toStand.y * person.heading.y > 0;
}

/// This and the next three functions each return whether they took an action.
bool adjustPrice(const View& view, const Headcount& futureTrade, Seat& seat)
{
    const Business& business = view.business;
    const Service service = business.service();
    Headcount strangers{};
    Headcount regulars{};
    for (const Person& person : view.day->people) {
        // Whoever is already near and shows no bubble is not thirsty.
        if (person.reaction || !isComing(view, person) || !person.isPassingWithin(10 * spotsPerTile) ||
            person.isPassingWithin(service.noticeSteps))
            continue;
        const auto kind = static_cast<std::size_t>(person.kind);
        if (person.isRegular)
            regulars[kind] += 2;
        else
            strangers[kind] += 1;
    }
    // Add the usual passers-by, who will be along before the next chance to change the price.
    const Passers usual =
        view.atlas->survey(business.site(), isWeekend(business.day(), view.atlas->scenario()))
            .passers(service.noticeSteps, business.signs());
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        strangers[kind] += static_cast<double>(usual.byKind[kind]) * ticksBetweenActions / duskTick;

    // Most buyers will have been called, and so pay a little more.
    constexpr int mostlyCalledPercent = calledPaysPercent - 5;
    const double cost = costOfOneMore(view);
    const auto gainAt = [&](Cents price) {
        double gain = 0;
        for (std::size_t index = 0; index < kindCount; ++index) {
            const WalkerKind kind = allKinds[index];
            const int temperature = view.day->weather.temperature;
            const int opinion =
                opinionOf(kind, business.recipe(), temperature, service.keepsCold).satisfaction;
            const double reputationGain = futureTrade[index] * 8 *
                                          (opinion - business.reputation(kind).value()) / 10'000 /
                                          (2 * Reputation::memory);
            gain += (strangers[index] *
                         shareWhoPay(price * 100 / mostlyCalledPercent, kind, temperature, business) +
                     regulars[index] *
                         shareWhoPay(price * 100 / regularPaysPercent, kind, temperature, business)) *
                    (static_cast<double>(price) - cost + reputationGain);
        }
        return gain;
    };
    Cents best = business.price();
    for (Cents price = priceStep; price <= highestPrice; price += priceStep)
        best = gainAt(price) > gainAt(best) ? price : best;
    constexpr double worthATurn = 50;
    if (gainAt(best) - gainAt(business.price()) < worthATurn)
        return false;
    return seat.act({Verb::Price, best}).has_value();
}

bool adjustIce(const View& view, Seat& seat)
{
    const Business& business = view.business;
    const int cupsWithoutIce = business.stock().cupsLeft({business.recipe().sugar, 0});
    if (business.cupsLeft() <= view.day->customers + 1 && cupsWithoutIce > business.cupsLeft() + 2 &&
        view.day->timeOfDay < 1)
        return seat.act(actionOn(Verb::Buy, Supply::Ice)).has_value();
    const int ideal = idealIce(view.day->weather.temperature, business.service().keepsCold);
    if (business.recipe().ice == ideal)
        return false;
    return seat.act({Verb::Ice, ideal}).has_value();
}

bool calmTheLine(const View& view, Seat& seat)
{
    const auto restless = std::ranges::count_if(view.day->people, [](const Person& person) {
        return person.isInLine && person.mood != Mood::Calm && !person.hasHadSample;
    });
    if (restless < 2)
        return false;
    const Result<void> handedOut = seat.act({Verb::Samples});
    if (handedOut)
        return true;
    return seat.act({Verb::SendBack}).has_value();
}

bool callOutIfWorthwhile(const View& view, Seat& seat)
{
    const int longest = view.business.service().hasHelper ? 12 : 6;
    if (view.day->customers > longest || cupsToSpare(view) <= -3)
        return false;
    const Cents feltPrice = view.business.price() * 100 / calledPaysPercent;
    if (buyersAmong(newcomersWithin(view, earshotSteps), feltPrice, view) < 1.5)
        return false;
    return seat.act({Verb::Call}).has_value();
}

} // namespace

void playDayActively(Seat& seat, int lastDay)
{
    const Headcount laterTrade = futureTrade(seat.view(), lastDay);
    seat.act({Verb::Open});
    while (seat.phase() == Phase::Day) {
        const View view = seat.view();
        bool hasActed = adjustIce(view, seat);
        if (!hasActed)
            hasActed = calmTheLine(view, seat);
        if (!hasActed)
            hasActed = callOutIfWorthwhile(view, seat);
        if (!hasActed)
            hasActed = adjustPrice(view, laterTrade, seat);
        seat.act({Verb::Wait, hasActed ? ticksBetweenActions : ticksPerSecond});
    }
}

} // namespace gridcade::lemonade

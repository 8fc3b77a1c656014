#include "core/lemonade/players/day_sense.h"

#include "core/lemonade/day/calls.h"

namespace gridcade::lemonade {
namespace {

double secondsPerCup(const Service& service)
{
    return (service.servingTicks + 12 + (service.hasHelper ? 0 : service.mixingTicks / 12.0)) /
           ticksPerSecond;
}

/// Returns the share of a line's custom that is lost when it holds this many seconds of work.
double lossAt(double backlog)
{
    return std::clamp((backlog - 9) / 22, 0.0, 1.0);
}

} // namespace

DaySense::DaySense(const View& view, int lastDay)
    : m_view(view), m_day(view.day.value()), m_lastDay(lastDay),
      m_passersByHour(
          view.atlas->survey(view.business.site(), isWeekend(view.business.day(), view.scenario()))
              .passersByHour(m_day.service.noticeSteps, view.business.signs()))
{
    double people = 0;
    for (const WalkerKind kind : allKinds) {
        double count = 0.1;
        for (const Passers& hour : m_passersByHour)
            count += hour.byKind[rowOf(kind)];
        const auto [share, margin] =
            takeUpOf(view.business.menu(), segmentOf(kind, 100), m_day.weather.temperature);
        people += count;
        m_takeUp += count * share;
        m_margin += count * share * margin;
    }
    m_margin /= std::max(m_takeUp, 0.01);
    m_takeUp /= people;

    const Business& business = view.business;
    const double time = std::min(m_day.timeOfDay, 1.0);
    const double pace = (business.books().sold + 0.15 * business.books().stocked) / (time + 0.25);
    constexpr double priorPassers = 30;
    m_cupsPerPasser =
        (business.books().sold + 0.45 * priorPassers) / (passersBetween(0, m_day.ticks) + priorPassers);
    const Order* order = business.orderOn(business.day());
    const int promised = order && business.books().ordersFilled == 0 ? order->cups : 0;
    m_cupsToSpare = business.cupsLeft() - promised - m_day.customers - pace * (1.05 - time);
}

Segment DaySense::segmentOf(WalkerKind kind, int paysPercent) const
{
    const Cents usual = usualBudget(kind, m_day.weather.temperature, m_view.scenario());
    const auto budget = static_cast<double>(m_view.business.reputation(kind).scale(usual));
    return {.kind = kind, .budget = budget * paysPercent * m_day.service.paysPercent / 10'000};
}

double DaySense::marginFrom(WalkerKind kind, int paysPercent) const
{
    const auto [share, margin] =
        takeUpOf(m_view.business.menu(), segmentOf(kind, paysPercent), m_day.weather.temperature);
    return share * margin;
}

double DaySense::passersWithin(double seconds) const
{
    return passersBetween(m_day.ticks, m_day.ticks + seconds * ticksPerSecond);
}

double DaySense::passersBetween(int from, double until) const
{
    const std::optional<Occasion>& occasion = m_view.today().occasion;
    const bool hasVisitors = occasion && occasion->site == m_view.business.site();
    double people = 0;
    for (int hour = 0; hour < hoursOpen; ++hour) {
        const double overlap =
            std::min<double>(until, (hour + 1) * ticksPerHour) - std::max(from, hour * ticksPerHour);
        people += m_passersByHour[hour].total() * std::max(0.0, overlap) / ticksPerHour;
    }
    return people * (m_day.weather.rain ? 1 / 3.0 : 1) * (hasVisitors ? 1 + occasionExtraPercent / 100.0 : 1);
}

double DaySense::costOfCups(double cups) const
{
    const double scarce = std::clamp(cups - m_cupsToSpare, 0.0, cups);
    return cups * static_cast<double>(costOfCup(m_view.business.menu().front())) + scarce * m_margin * 0.7;
}

double DaySense::worthOfCustomers(double customers, double margin) const
{
    const double backlog = (m_day.customers + customers / 2) * secondsPerCup(m_day.service);
    const double scarce = std::clamp(customers - m_cupsToSpare, 0.0, customers);
    return customers * (margin - lossAt(backlog) * m_margin) - scarce * m_margin * 0.7;
}

double DaySense::costOfSeconds(double seconds) const
{
    const double perCup = secondsPerCup(m_day.service);
    const double coming = passersWithin(seconds) * m_cupsPerPasser;
    const double backlog = (m_day.customers + coming) * perCup;
    const double lost = std::min(seconds / perCup, m_day.customers + coming) * lossAt(backlog + seconds / 2);
    return lost * m_margin * (m_day.service.hasHelper ? 0.25 : 1.2);
}

double DaySense::worthOfCall() const
{
    // Voice that cannot be used before closing, or that would overflow, is worth nothing.
    constexpr double cupsPerCall = 2.3;
    const double full = static_cast<double>(m_day.voice - clearVoice) / (fullVoice - clearVoice);
    const double usable = std::min(1.0, ticksLeft() / (12.0 * ticksPerSecond));
    return cupsPerCall * 200 / (100 + m_day.service.voicePercent) * m_takeUp * m_margin * usable *
           (m_day.weather.rain ? 0.5 : 1) * std::clamp(1.5 - 1.1 * full, 0.4, 2.0);
}

double DaySense::gainFromCallAt(Cell aim) const
{
    std::vector<const Person*> listeners;
    for (const Person& person : m_day.people) {
        if (person.wouldListen && person.stepsAway && isWithinCall(person.position, aim))
            listeners.push_back(&person);
    }
    const double thirsty = thirstChance(m_day.weather) / 100.0;
    const double tempted = temptedByCallPercent(static_cast<int>(listeners.size()), m_day.voice) / 100.0;
    double customers = 0;
    double margin = 0;
    for (const Person* person : listeners) {
        // Someone near who has shown nothing is not thirsty. Someone thirsty who is coming would stop anyway.
        const Cell toStand = centreOfTile(m_day.stand) - person->position;
        const bool isComing = toStand.x * person->heading.x + toStand.y * person->heading.y > 0;
        const bool isNear = person->isPassingWithin(m_day.service.noticeSteps);
        const double comes = isNear ? tempted : (1 - thirsty) * tempted + thirsty * (isComing ? 0.55 : 0.35);
        const auto [share, each] = takeUpOf(
            m_view.business.menu(), segmentOf(person->kind, calledPaysPercent), m_day.weather.temperature);
        customers += comes * share;
        margin += comes * share * each;
    }
    const bool scaresGulls = m_day.gulls && isWithinCall(*m_day.gulls, aim);
    const double saved =
        passersWithin(14) * thirsty * m_takeUp * m_margin * 0.75 + costOfSeconds(5) + costOfCups(6);
    return worthOfCustomers(customers, margin / std::max(customers, 0.01)) + (scaresGulls ? saved : 0);
}

double DaySense::worthOfSpell(const Spell& spell) const
{
    const double seconds =
        std::min<double>(spell.seconds, ticksLeft() / static_cast<double>(ticksPerSecond) + 5);
    const double passers = passersWithin(seconds);
    const double cups = passers * m_cupsPerPasser + m_day.customers;
    const double load = std::min(1.1, cups * secondsPerCup(m_day.service) / seconds);
    const double price = m_margin + static_cast<double>(costOfCup(m_view.business.menu().front()));
    // Most of those whom a spell lures would have come for a call or a friend's smile anyway.
    const double lured =
        0.35 * passers * (100 - thirstChance(m_day.weather)) * spell.luresPercent / 10'000 * m_takeUp;
    const double more = lured * (1.3 - load) - cups * spell.repelsPercent / 100 -
                        cups * load * load * (spell.servingPercent - 100) / 200;
    return std::min(more, std::max(m_cupsToSpare, 0.0) + more * 0.3) * m_margin +
           cups * price * (spell.paysPercent - 100) / 100;
}

double DaySense::worthOfPatience(int seconds) const
{
    double atRisk = 0;
    for (const Person& person : m_day.people) {
        if (person.isInLine)
            atRisk += person.mood == Mood::Calm
                          ? lossAt(m_day.customers * secondsPerCup(m_day.service)) * 0.5 + 0.03
                          : 0.6;
    }
    return atRisk * m_margin * std::clamp(seconds / 15.0, -1.3, 1.0) * (seconds > 0 ? 0.6 : 1);
}

double DaySense::worthOf(const Answer& answer, const MomentSpec& moment) const
{
    const Scenario& scenario = m_view.scenario();
    const Business& business = m_view.business;
    const Drink& first = business.menu().front();
    double worth = static_cast<double>(localMoney(answer.cash, scenario)) - costOfCups(answer.cups) -
                   costOfSeconds(answer.seconds) + worthOfPatience(answer.patience) +
                   worthOfCall() * answer.voice * fullVoice / 100 / voicePerCall;
    if (answer.spell.seconds > 0)
        worth += worthOfSpell(answer.spell);
    if (answer.eachBuys > 0) {
        const auto margin = static_cast<double>(localMoney(answer.eachPays, scenario) - costOfCup(first));
        worth += worthOfCustomers(moment.actors, margin * answer.eachBuys);
    }
    if (answer.browse) {
        const auto [share, margin] =
            takeUpOf(business.menu(), segmentOf(moment.kind, 100), m_day.weather.temperature);
        worth += worthOfCustomers(moment.actors * share, margin);
    }
    double drawn = 0;
    for (const Person& person : m_day.people) {
        if (answer.draws > 0 && person.wouldListen && person.isPassingWithin(earshotSteps))
            drawn += marginFrom(person.kind, 100) / std::max(m_margin, 1.0) * answer.draws / 100 * 0.5;
    }
    worth += worthOfCustomers(drawn, m_margin);
    const double trade = futureTrade(m_view, m_lastDay)[rowOf(moment.kind)];
    worth += trade * 8 * answer.goodwill / 10'000 * 0.6;
    if (answer.teaches && !business.notebook().page(moment.kind).knowsSugar())
        worth += trade * 0.015;
    if (answer.spills)
        worth -= costOfCups(std::min(business.stock().cupsMixed(first.product), cupsPerPitcher)) +
                 costOfSeconds(static_cast<double>(m_day.service.mixingTicks) / ticksPerSecond);
    const double gift = answer.pitchers * cupsPerPitcher;
    return worth + gift * static_cast<double>(costOfCup(first)) * 0.6 +
           std::clamp(-m_cupsToSpare, 0.0, gift) * m_margin * 0.7;
}

} // namespace gridcade::lemonade

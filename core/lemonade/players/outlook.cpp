#include "core/lemonade/players/outlook.h"

#include <cmath>

namespace gridcade::lemonade {
namespace {

/// Returns how much of the demand is served. Rushes overflow the line well before the whole day is full.
double servedOf(double demand, const Service& service)
{
    const double usable = capacityOf(service) * (0.9 + 0.001 * service.patiencePercent);
    const double load = demand / usable;
    return demand / std::sqrt(std::sqrt(1 + load * load * load * load));
}

/// Returns what serving this many of a kind today adds to the next days' takings.
double worthOfReputation(const Outlook& outlook, const Business& business, std::size_t kind, double served,
                         const Recipe& recipe)
{
    const int now = business.reputation(allKinds[kind]).value();
    const int opinion =
        opinionOf(allKinds[kind], recipe, outlook.temperature, outlook.service.keepsCold).satisfaction;
    const double change = (opinion - now) * served / (served + Reputation::memory);
    return outlook.futureTrade[kind] * 8 * change / 10'000;
}

} // namespace

DayAhead dayAhead(const View& view)
{
    const Scenario& scenario = view.atlas->scenario();
    const Weather forecast = view.forecast;
    const int day = view.business.day();
    // The forecast is right 85 times in 100, which says less where rain is rare.
    const double wet = scenario.rainChance * (forecast.rain ? 85.0 : 15.0);
    const double dry = (100 - scenario.rainChance) * (forecast.rain ? 15.0 : 85.0);
    return {forecast.temperature, day == 1 && !forecast.rain ? 0 : wet / (wet + dry),
            isWeekend(day, scenario), view.occasion};
}

DayAhead usualDay(const Scenario& scenario, int day)
{
    return {scenario.temperature, scenario.rainChance / 100.0, isWeekend(day, scenario)};
}

Outlook outlookFor(const Atlas& atlas, const Business& business, std::size_t site,
                   const std::vector<Cell>& signs, const Service& service, const DayAhead& ahead)
{
    const Survey& survey = atlas.survey(site, ahead.isWeekend);
    const Passers passers = survey.passers(service.noticeSteps, signs);
    const double thirsty = thirstChance({ahead.temperature}) / 100.0;
    const auto stopping = [&](int lured) { return thirsty + (1 - thirsty) * lured / 100; };
    const double share = (1 - ahead.rainChance) * stopping(service.luresPercent) +
                         ahead.rainChance * stopping(service.luresPercent + service.sheltersPercent) / 3;
    const bool hasOccasion = ahead.occasion && ahead.occasion->site == site;
    const double visitors =
        hasOccasion ? survey.passers(Service().noticeSteps).total() * occasionExtraPercent / 100.0 : 0;

    Outlook outlook{.temperature = ahead.temperature, .service = service};
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        const bool isDrawn = hasOccasion && ahead.occasion->draws == allKinds[kind];
        const double percent =
            (100.0 - occasionOwnKindPercent) / kindCount + (isDrawn ? occasionOwnKindPercent : 0);
        outlook.strangers[kind] = passers.byKind[kind] * share;
        outlook.visitors[kind] = visitors * percent / 100 * share;
    }
    for (const Regular& regular : business.regulars())
        outlook.regulars[static_cast<std::size_t>(regular.kind)] +=
            regularComesPercent / 100.0 * (1 - ahead.rainChance / 2);
    return outlook;
}

std::array<double, kindCount> futureTrade(const View& view, int lastDay)
{
    // Later days' own customers soon outweigh today's.
    constexpr int daysRemembered = 3;
    const Atlas& atlas = *view.atlas;
    std::array<double, kindCount> trade{};
    for (int day = view.business.day() + 1; day <= std::min(lastDay, view.business.day() + daysRemembered);
         ++day) {
        for (std::size_t site = 0; site < atlas.sites().size(); ++site) {
            const Outlook usual =
                outlookFor(atlas, view.business, site, {}, {}, usualDay(atlas.scenario(), day));
            for (std::size_t kind = 0; kind < kindCount; ++kind)
                trade[kind] += usual.strangers[kind] *
                               static_cast<double>(usualBudget(allKinds[kind], usual.temperature)) /
                               static_cast<double>(atlas.sites().size());
        }
    }
    return trade;
}

double shareWhoPay(Cents price, WalkerKind kind, int temperature, const Business& business)
{
    // The spread is a little wider than that of real budgets, since the temperature is only a guess.
    constexpr double spread = (budgetSpreadPercent + 3) / 100.0;
    const auto usual = static_cast<double>(business.reputation(kind).scale(usualBudget(kind, temperature)));
    return std::clamp((1 + spread - static_cast<double>(price) / usual) / (2 * spread), 0.0, 1.0);
}

double capacityOf(const Service& service)
{
    constexpr double steppingUpTicks = 10;
    const double mixing = service.hasHelper ? 0 : static_cast<double>(service.mixingTicks) / cupsPerPitcher;
    return duskTick / (service.servingTicks + steppingUpTicks + mixing);
}

Offer bestOffer(const Outlook& outlook, const Business& business)
{
    constexpr Cents dearest = 300;
    Offer best{.margin = -1e9};
    for (Cents price = priceStep; price <= dearest; price += priceStep) {
        std::array<double, kindCount> buyers{};
        for (std::size_t index = 0; index < kindCount; ++index) {
            const WalkerKind kind = allKinds[index];
            const auto paying = [&](int percent) {
                return shareWhoPay(price * 100 / percent, kind, outlook.temperature, business);
            };
            const double loyal = outlook.hasRival ? 1 - rivalShare(business.reputation(kind)) / 1000.0 : 1;
            buyers[index] = (outlook.strangers[index] * paying(100) +
                             outlook.visitors[index] * paying(occasionPaysPercent)) *
                                loyal +
                            outlook.regulars[index] * paying(regularPaysPercent);
        }
        const double demand = std::accumulate(buyers.begin(), buyers.end(), 0.0);
        if (demand == 0 && price > priceStep)
            break;
        const double cups = servedOf(demand, outlook.service);
        for (int sugar = idealSugar(WalkerKind::Jogger); sugar <= idealSugar(WalkerKind::Child); ++sugar) {
            const Recipe recipe{sugar, idealIce(outlook.temperature, outlook.service.keepsCold)};
            double margin = cups * static_cast<double>(price - costOfCup(recipe));
            for (std::size_t kind = 0; kind < kindCount && demand > 0; ++kind)
                margin += worthOfReputation(outlook, business, kind, buyers[kind] * cups / demand, recipe);
            if (margin > best.margin)
                best = {price, recipe, cups, margin};
        }
    }
    return best;
}

} // namespace gridcade::lemonade

#include "core/lemonade/players/outlook.h"

#include <cmath>

namespace gridcade::lemonade {
namespace {

/// Rushes overflow the line well before the whole day is full.
double servedOf(double demand, const Service& service)
{
    const double usable = capacityOf(service) * (0.6 + 0.002 * service.patiencePercent);
    const double load = demand / usable;
    return demand / std::sqrt(std::sqrt(1 + load * load * load * load));
}

} // namespace

DayAhead dayAhead(const Game& game)
{
    const Scenario& scenario = game.atlas().scenario();
    const Weather forecast = game.forecast();
    const int day = game.business().day();
    // The forecast is right 85 times in 100, which says less where rain is rare.
    const double wet = scenario.rainChance * (forecast.rain ? 85.0 : 15.0);
    const double dry = (100 - scenario.rainChance) * (forecast.rain ? 15.0 : 85.0);
    return {forecast.temperature, day == 1 && !forecast.rain ? 0 : wet / (wet + dry),
            isWeekend(day, scenario), game.occasion()};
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
        outlook.strangers[kind] = (passers.byKind[kind] + visitors * percent / 100) * share;
    }
    for (const Regular& regular : business.regulars())
        outlook.regulars[static_cast<std::size_t>(regular.kind)] +=
            regularComesPercent / 100.0 * (1 - ahead.rainChance / 2);
    return outlook;
}

double shareWhoPay(Cents price, WalkerKind kind, int temperature, const Business& business)
{
    // A little wider than budgets are, since the temperature is only a guess.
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

int bestSugar(const std::array<double, kindCount>& buyers, int temperature)
{
    std::pair<double, int> best{-1, leastSugar};
    for (int sugar = leastSugar; sugar <= mostSugar; ++sugar) {
        double pleasure = 0;
        for (std::size_t kind = 0; kind < kindCount; ++kind)
            pleasure += buyers[kind] *
                        opinionOf(allKinds[kind], {sugar, idealIce(temperature)}, temperature).satisfaction;
        if (pleasure > best.first)
            best = {pleasure, sugar};
    }
    return best.second;
}

Offer bestOffer(const Outlook& outlook, const Business& business)
{
    constexpr Cents dearest = 300;
    Offer best{.margin = -1};
    for (Cents price = priceStep; price <= dearest; price += priceStep) {
        std::array<double, kindCount> buyers{};
        for (std::size_t index = 0; index < kindCount; ++index) {
            const WalkerKind kind = allKinds[index];
            const double loyal = outlook.hasRival ? 1 - rivalShare(business.reputation(kind)) / 1000.0 : 1;
            buyers[index] =
                outlook.strangers[index] * loyal * shareWhoPay(price, kind, outlook.temperature, business) +
                outlook.regulars[index] *
                    shareWhoPay(price * 100 / regularPaysPercent, kind, outlook.temperature, business);
        }
        const Recipe recipe{bestSugar(buyers, outlook.temperature), idealIce(outlook.temperature)};
        const double cups = servedOf(std::accumulate(buyers.begin(), buyers.end(), 0.0), outlook.service);
        if (const double margin = cups * static_cast<double>(price - costOfCup(recipe)); margin > best.margin)
            best = {price, recipe, cups, margin};
    }
    return best;
}

} // namespace gridcade::lemonade

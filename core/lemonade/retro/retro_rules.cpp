#include "core/lemonade/retro/retro_rules.h"

#include "core/lemonade/day/weather.h"

namespace gridcade::lemonade {

Cents retroGlassCost(int day)
{
    if (day <= 2)
        return 2;
    if (day <= 6)
        return 4;
    return 5;
}

RetroWeather retroWeatherOn(int day, std::uint64_t seed)
{
    Random random(seed, {RetroStream, static_cast<std::uint64_t>(day)});
    const int sky = day <= 3 ? 0 : random.below(10);
    if (sky >= 8)
        return {
            .sky = RetroWeather::Sky::Cloudy, .tenths = random.between(3, 7), .hasStorm = random.percent(25)};
    if (sky >= 6)
        return {.sky = RetroWeather::Sky::Hot, .tenths = 20};
    if (day >= 3 && random.percent(25))
        return {.tenths = 1, .hasRoadWorks = true, .crewBuysAll = random.percent(50)};
    return {};
}

RetroOutcome retroOutcomeOf(const RetroOrder& order, Cents glassCost, const RetroWeather& weather)
{
    // The formula uses whole numbers throughout, because libraries differ in the last digit of exp().
    constexpr std::int64_t one = 1'000'000'000;
    constexpr std::int64_t perSign = 606'530'660; // e to the -1/2
    std::int64_t unreached = one;
    for (int sign = 0; sign < order.signs; ++sign)
        unreached = std::max<std::int64_t>(unreached * perSign / one, 1);
    const std::int64_t price = order.price;
    const auto [base, divisor] = price < 10 ? std::pair<std::int64_t, std::int64_t>(540 - 24 * price, 10)
                                            : std::pair<std::int64_t, std::int64_t>(3000, price * price);

    RetroOutcome outcome{
        .demand = static_cast<int>(weather.tenths * base * (2 * one - unreached) / (10 * divisor * one)),
        .costs = order.cost(glassCost)};
    if (weather.hasStorm)
        outcome.demand = 0;
    else if (weather.crewBuysAll)
        outcome.demand = order.glasses;
    outcome.sold = std::min(outcome.demand, order.glasses);
    outcome.revenue = outcome.sold * price;
    return outcome;
}

} // namespace gridcade::lemonade

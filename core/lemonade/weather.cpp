#include "core/lemonade/weather.h"

namespace gridcade::lemonade {

Weather weatherOn(int day, const Scenario& scenario, std::uint64_t seed)
{
    Random random(seed, {WeatherStream});
    // Opening day is dry, unless the town never is.
    Weather weather{scenario.temperature, scenario.rainChance == 100};
    for (int past = 1; past < day; ++past) {
        const int pull = (scenario.temperature - weather.temperature) / 3;
        weather.temperature =
            std::clamp(weather.temperature + pull + random.between(-7, 7), coldest, hottest);
        weather.rain = random.percent(scenario.rainChance);
    }
    return weather;
}

Weather forecastFor(int day, const Scenario& scenario, std::uint64_t seed)
{
    Random random(seed, {ForecastStream, static_cast<std::uint64_t>(day)});
    Weather forecast = weatherOn(day, scenario, seed);
    forecast.temperature = std::clamp(forecast.temperature + random.between(-3, 3), coldest, hottest);
    const bool isCertain = day == 1 || scenario.rainChance == 0 || scenario.rainChance == 100;
    if (!isCertain && random.percent(15))
        forecast.rain = !forecast.rain;
    return forecast;
}

int thirstChance(const Weather& weather)
{
    return 20 + 2 * (weather.temperature - 15);
}

} // namespace gridcade::lemonade

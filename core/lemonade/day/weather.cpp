#include "core/lemonade/day/weather.h"

#include "core/base/random.h"
#include "core/lemonade/town/scenario.h"

#include <deque>

namespace gridcade::lemonade {

// The calendar is cut into spells of about a week. Every spell has the same share of heat, rain and events,
// in another order. If they were drawn day by day, luck would decide a town's stars more than play does.
namespace {

int spellLength(const Scenario& scenario)
{
    return scenario.days == 0 ? 7 : std::clamp(scenario.days, 5, 10);
}

int temperatureOn(int day, const Scenario& scenario, std::uint64_t seed)
{
    constexpr int swing = 8;
    const int length = spellLength(scenario);
    Random random(seed, {WeatherStream, static_cast<std::uint64_t>((day - 1) / length)});
    // Each temperature from coldest to hottest is put on either the warming or the cooling side of a wave, so
    // that the heat drifts and does not jump.
    std::deque<int> wave;
    for (int step = length - 1; step >= 0; --step)
        wave.insert(random.percent(50) ? wave.begin() : wave.end(), step);
    std::ranges::rotate(wave, std::ranges::find(wave, length / 2));
    const int offset = 2 * swing * wave[(day - 1) % length] / (length - 1) - swing;
    return std::clamp(scenario.temperature + offset, coldest, hottest);
}

} // namespace

bool happensOn(int day, int percent, const Scenario& scenario, std::uint64_t seed, Stream stream)
{
    const int length = spellLength(scenario);
    const int spell = (day - 1) / length;
    const auto timesBefore = [&](int spells) { return (spells * length * percent + 50) / 100; };
    int left = timesBefore(spell + 1) - timesBefore(spell);
    Random random(seed, {stream, static_cast<std::uint64_t>(spell)});
    bool isToday = false;
    for (int index = 0; index <= (day - 1) % length; ++index) {
        // The opening day is spared, if the spell has enough other days.
        const bool isSpared = spell == 0 && index == 0 && left < length;
        isToday = !isSpared && random.below(length - index) < left;
        left -= isToday ? 1 : 0;
    }
    return isToday;
}

Weather weatherOn(int day, const Scenario& scenario, std::uint64_t seed)
{
    if (const std::optional<Weather> pinned = scenario.programme.pinnedTo(day).weather)
        return *pinned;
    return {temperatureOn(day, scenario, seed),
            happensOn(day, scenario.rainChance, scenario, seed, RainStream)};
}

Weather forecastFor(int day, const Scenario& scenario, std::uint64_t seed, int daysBefore)
{
    Random random(seed, {ForecastStream, static_cast<std::uint64_t>(day)});
    Weather forecast = weatherOn(day, scenario, seed);
    // An earlier forecast errs the same way as a later one, only more, so that the two tell one story.
    const int error = random.between(-3, 3) * (3 + daysBefore) / 3;
    forecast.temperature = std::clamp(forecast.temperature + error, coldest, hottest);
    const bool isCertain = day == 1 || scenario.rainChance == 0 || scenario.rainChance == 100 ||
                           scenario.programme.pinnedTo(day).weather;
    if (!isCertain && random.percent(rainErrorPercent(daysBefore)))
        forecast.rain = !forecast.rain;
    return forecast;
}

int thirstChance(const Weather& weather)
{
    return 20 + 2 * (weather.temperature - 15);
}

int chillChance(const Weather& weather)
{
    return std::max(0, 4 * (22 - weather.temperature)) + (weather.rain ? 35 : 0);
}

} // namespace gridcade::lemonade

#pragma once

#include <cstdint>

namespace gridcade::lemonade {

struct Scenario;

/// Each stream has its own random numbers, so that nothing the player does to one can change another.
enum Stream : std::uint8_t {
    WeatherStream,
    ForecastStream,
    OccasionStream,
    WalkerStream,
    TrafficStream,
    VisitorStream,
    RegularStream,
    SurveyStream,
    RetroStream,
    RainStream,
    OccasionDayStream,
    PassengerStream,
    PartyStream,
    TasteStream,
    MomentStream,
    OrderStream,
    OrderDayStream,
    CastStream,
    RushStream,
    RivalStream,
    TwistStream,
    GuestStream,
    SummerStream
};

struct Weather {
    int temperature = 25;
    bool rain = false;

    bool operator==(const Weather&) const = default;
};

/// Returns whether something that happens on this percentage of days happens on this one. Days count from 1.
bool happensOn(int day, int percent, const Scenario& scenario, std::uint64_t seed, Stream stream);
Weather weatherOn(int day, const Scenario& scenario, std::uint64_t seed);
/// Returns how many forecasts in a hundred are wrong about rain, when they are made this many days before.
constexpr int rainErrorPercent(int daysBefore)
{
    return 15 + 5 * daysBefore;
}
/// A forecast for today is within 3 degrees, and each day further off adds one.
Weather forecastFor(int day, const Scenario& scenario, std::uint64_t seed, int daysBefore = 0);

/// Returns the percentage of walkers who are thirsty.
int thirstChance(const Weather& weather);
/// Returns the percentage of the other walkers who would like something hot.
int chillChance(const Weather& weather);

} // namespace gridcade::lemonade

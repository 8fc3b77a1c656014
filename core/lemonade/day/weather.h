#pragma once

#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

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
    PassengerStream
};

struct Weather {
    int temperature = 25;
    bool rain = false;

    bool operator==(const Weather&) const = default;
};

/// Returns whether something that happens on this percentage of days happens on this one. Days count from 1.
bool happensOn(int day, int percent, const Scenario& scenario, std::uint64_t seed, Stream stream);
Weather weatherOn(int day, const Scenario& scenario, std::uint64_t seed);
/// The forecast is within 3 degrees, and right about rain on 85% of days.
Weather forecastFor(int day, const Scenario& scenario, std::uint64_t seed);

/// Returns the percentage of walkers who are thirsty.
int thirstChance(const Weather& weather);

} // namespace gridcade::lemonade

#pragma once

#include "core/lemonade/town/scenario.h"

// The 1979 rules: three numbers a day, and a formula for sales. docs/lemonade.md has the formula.
namespace gridcade::lemonade {

constexpr Cents retroStartCash = 200;
constexpr Cents retroSignPrice = 15;
constexpr int retroMostGlasses = 1000;
constexpr int retroMostSigns = 50;
constexpr int retroHighestPrice = 100;

struct RetroWeather {
    enum class Sky : std::uint8_t { Sunny, Hot, Cloudy };

    Sky sky = Sky::Sunny;
    /// The factor on demand, in tenths. The manual's formula calls it R.
    int tenths = 10;
    bool hasRoadWorks = false;
    // The morning's news does not reveal these two.
    bool crewBuysAll = false;
    bool hasStorm = false;
};

struct RetroOrder {
    int glasses = 0;
    int signs = 0;
    int price = 10;

    Cents cost(Cents aGlass) const { return glasses * aGlass + signs * retroSignPrice; }
    bool operator==(const RetroOrder&) const = default;
};

struct RetroOutcome {
    /// How many would have bought, had there been enough.
    int demand = 0;
    int sold = 0;
    Cents revenue = 0;
    Cents costs = 0;

    Cents profit() const { return revenue - costs; }
};

Cents retroGlassCost(int day);
RetroWeather retroWeatherOn(int day, std::uint64_t seed);
RetroOutcome retroOutcomeOf(const RetroOrder& order, Cents glassCost, const RetroWeather& weather);

} // namespace gridcade::lemonade

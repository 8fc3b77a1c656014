#pragma once

#include "core/lemonade/business/taste.h"

namespace gridcade::lemonade {

/// Returns the weekday, from 0 for Monday. Days count from 1.
int weekdayOf(int day, const Scenario& scenario);
bool isWeekend(int day, const Scenario& scenario);

/// An event at one site, announced in the morning, that nearly doubles the people who pass it.
struct Occasion {
    std::size_t site = 0;
    /// Most of those who come for the event are of this kind.
    WalkerKind draws = WalkerKind::Child;
};
constexpr int occasionExtraPercent = 90;
constexpr int occasionOwnKindPercent = 60;
/// Its visitors pay this much, compared with the same people on an ordinary day.
constexpr int occasionPaysPercent = 130;

std::optional<Occasion> occasionOn(int day, const Scenario& scenario, std::size_t sites, std::uint64_t seed);

} // namespace gridcade::lemonade

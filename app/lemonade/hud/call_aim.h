#pragma once

#include "core/lemonade/day/day.h"

// Where a call could go, and how that and its outcome read.
namespace gridcade::app {

/// Something that the keyboard can aim at: the gulls, or some people.
struct CallTarget {
    bool isGulls = false;
    std::vector<int> walkers;

    bool overlaps(const CallTarget& other) const;
};

/// Returns the gulls, then those of the cast who wait to be called, then the groups from the largest down.
std::vector<CallTarget> callTargetsOf(const lemonade::Day& day);
/// Returns where to aim at the target now, or nothing once it has gone or is out of earshot.
std::optional<Cell> aimFor(const CallTarget& target, const lemonade::Day& day);
bool waitsToBeCalled(const lemonade::Walker& walker, const lemonade::Day& day);

/// The words at the ring.
struct AimWords {
    enum class Tone : std::uint8_t { Refused, Poor, Fair, Good };

    Tone tone = Tone::Poor;
    QString text;
    QString note;
};

AimWords promiseOfCall(Cell aim, const lemonade::Day& day);
/// The events are those that the call made happen.
AimWords outcomeOfCall(std::span<const lemonade::Event> events);

} // namespace gridcade::app

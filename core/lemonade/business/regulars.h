#pragma once

#include "core/lemonade/business/taste.h"

namespace gridcade::lemonade {

constexpr std::size_t mostRegulars = 12;
constexpr int mostFondness = 4;
/// These are the chance that a regular comes on a dry day, and what they pay compared with a stranger.
constexpr int regularComesPercent = 70;
constexpr int regularPaysPercent = 125;

/// A person's looks pick their name from a list of this length.
constexpr std::uint32_t firstNameCount = 80;

constexpr std::uint32_t firstNameOf(std::uint32_t looks)
{
    return looks / 256 % firstNameCount;
}

/// Someone who loved a cup, and now seeks out the stand wherever it is. Each good visit makes them fonder,
/// each bad one less so, and with no fondness left they stop coming.
struct Regular {
    WalkerKind kind = WalkerKind::Child;
    std::uint32_t looks = 0;
    int fondness = 2;
    int cups = 1;
    bool wasPleased = true; ///< Whether their last visit pleased them.

    void remember(bool pleased)
    {
        wasPleased = pleased;
        fondness = std::clamp(fondness + (pleased ? 1 : -1), 0, mostFondness);
    }

    bool operator==(const Regular&) const = default;
};

} // namespace gridcade::lemonade

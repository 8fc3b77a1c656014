#pragma once

#include "core/base/error.h"

#include <bitset>
#include <optional>
#include <string_view>

namespace gridcade::life {

/// Whether a cell is alive next, for each arrangement of it and its neighbours. From 256 down to 1, the bits
/// of an arrangement are NW N NE W, the cell, E SW S SE.
using Transition = std::bitset<512>;
constexpr unsigned centreBit = 16;

const Transition& conwayTransition();

/// Each is the bits of an arrangement that count.
enum class Neighbourhood : std::uint16_t {
    Moore = 0b111'101'111,
    Hexagonal = 0b110'101'011,
    VonNeumann = 0b010'101'010,
};

/// Bit n of each set stands for n live neighbours.
struct Counts {
    std::uint16_t birth = 0;
    std::uint16_t survival = 0;
};

Transition transitionOf(Counts counts, Neighbourhood neighbourhood = Neighbourhood::Moore);
/// Nothing if more than the number of those neighbours matters.
std::optional<Counts> countsOf(const Transition& transition,
                               Neighbourhood neighbourhood = Neighbourhood::Moore);

/// A transition as people write it: digits, each perhaps with Hensel's letters.
struct Conditions {
    std::string birth;
    std::string survival;
    Neighbourhood neighbourhood = Neighbourhood::Moore;
};

Result<Transition> transitionOf(const Conditions& conditions);
/// Nothing if only a MAP can say it.
std::optional<Conditions> conditionsOf(const Transition& transition);

/// The base64 that follows "MAP", without padding: 86, 22 or 6 characters by the neighbourhood.
Transition transitionOfMap(const QByteArray& base64);
QByteArray mapOf(const Transition& transition);

} // namespace gridcade::life

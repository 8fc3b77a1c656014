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

/// Each value is a mask of the neighbours that count in an arrangement.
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
/// Returns nothing if more than the number of those neighbours matters.
std::optional<Counts> countsOf(const Transition& transition,
                               Neighbourhood neighbourhood = Neighbourhood::Moore);

/// A transition as people write it: digits, each perhaps with Hensel's letters.
struct Conditions {
    std::string birth;
    std::string survival;
    Neighbourhood neighbourhood = Neighbourhood::Moore;
};

Result<Transition> transitionOf(const Conditions& conditions);
/// Returns nothing if only a MAP rule can express the transition.
std::optional<Conditions> conditionsOf(const Transition& transition);
/// Does the same with the letters o, m and p of hexagonal rules.
std::optional<Conditions> hexagonalConditionsOf(const Transition& transition);

/// Returns the fewest neighbours that the transition looks at. If it looks at none, that is Moore's.
Neighbourhood neighbourhoodOf(const Transition& transition);

/// Under a one-dimensional rule a live cell stays, and each row makes the next one below it.
Transition transitionOfWolfram(int number);
int wolframNumberOf(const Transition& transition);

/// These read and write the base64 that follows "MAP", without padding. It has 86, 22 or 6 characters,
/// depending on the neighbourhood.
Transition transitionOfMap(const QByteArray& base64);
QByteArray mapOf(const Transition& transition);

} // namespace gridcade::life

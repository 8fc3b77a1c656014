#pragma once

#include "core/life/block.h"
#include "core/life/rules/rule.h"

namespace gridcade::life {

/// About a nanosecond. Engines count their work, where a clock would make their choices differ between runs.
using Work = double;

/// A rule at one parity of the generation, in the form that the kernels run.
///
/// Engines keep cells in bit planes, of which the first has those that count as neighbours. Generations
/// follows it with the state's bits; History's state has it as its lowest bit, and adds a fourth plane of
/// walls.
struct Law {
    static constexpr int mostPlanes = 9;
    enum class Kind : std::uint8_t { Conway, Counting, Table };

    Law(const Rule& rule, std::int64_t generation);

    Planes toEngine(const Planes& from) const;
    Planes toStates(const Planes& from) const;
    /// For a generation of 32 by 32 cells.
    Work tileWork() const;

    Kind kind = Kind::Table;
    Family family;
    int states;
    int planes;
    /// Whether odd generations have another law, as under B0 without S8.
    bool alternates;

    /// Counting: five terms of a polynomial; see CountingLogic.
    std::array<std::size_t, 5> termFunction{};
    alignas(32) std::array<std::array<std::uint32_t, 8>, 5> termComplement{};
    /// Table: [cell + 2 * east][row above + 8 * west] has a bit for each row below. A row's lowest bit is its
    /// west.
    alignas(16) std::array<std::array<std::uint8_t, 16>, 4> table{};
};

/// By the parity of the generation that is stepped from.
using Laws = std::array<Law, 2>;

inline Laws lawsOf(const Rule& rule)
{
    const Law even(rule, 0);
    return {even, even.alternates ? Law(rule, 1) : even};
}

} // namespace gridcade::life

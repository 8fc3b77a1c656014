#pragma once

#include "core/life/block.h"
#include "core/life/engines/row_tables.h"
#include "core/life/engines/work.h"
#include "core/life/rules/rule.h"

namespace gridcade::life {

/// A rule at one parity of the generation, in the form that the kernels run.
///
/// Engines keep cells in bit planes, and the first plane has the cells that count as neighbours. Under
/// Generations, the bits of the state follow that plane. Under History, that plane is the state's lowest bit,
/// and a fourth plane holds the walls. A rule with a StateRule has only the bits of the state.
struct CompiledRule {
    static constexpr int mostPlanes = 9;
    enum class Kind : std::uint8_t { Conway, Counting, Table };

    CompiledRule(const Rule& rule, std::int64_t generation);

    /// These convert between the planes of Cells and those that the engines keep.
    Planes toEngine(const Planes& from) const;
    Planes toStates(const Planes& from) const;
    /// Estimates the work for one generation of 32 by 32 cells.
    Work tileWork() const;

    Kind kind = Kind::Table;
    Family family;
    int states;
    int planes;
    /// Whether odd generations have another transition, as under B0 without S8.
    bool alternates;
    /// If there is one of these, it takes the place of the kind and the family.
    SharedStateRule stateRule;
    bool seesCorners = true;

    /// For Kind::Counting, these are the five terms of a polynomial; see CountingLogic. A term's four bits
    /// are the factors of 1, of the cell, of the ones plane, and of both.
    std::array<std::size_t, 5> terms{};
    /// For Kind::Table, table[cell + 2 * east][row above + 8 * west] has a bit for each row below. A row's
    /// lowest bit is its west.
    alignas(16) std::array<std::array<std::uint8_t, 16>, 4> table{};
    /// This is the same table, for processors that can look up more at once.
    RowTables rowTables;
};

/// The index is the parity of the generation that is stepped from.
using CompiledRules = std::array<CompiledRule, 2>;

inline CompiledRules compileRule(const Rule& rule)
{
    const CompiledRule even(rule, 0);
    return {even, even.alternates ? CompiledRule(rule, 1) : even};
}

} // namespace gridcade::life

#include "core/life/engines/compiled_rule.h"

#include <bit>

namespace gridcade::life {
namespace {

constexpr int wallPlane = 3;

void fillTerms(CompiledRule& compiled, Counts counts)
{
    // A term covers totals of 2n and 2n + 1, in which a live cell counts itself.
    const auto term = [&](int n) {
        const auto next = [&](bool alive, int ones) {
            return (alive ? counts.survival << 1 : counts.birth) >> (2 * n + ones) & 1;
        };
        const int none = next(false, 0);
        return none | (none ^ next(true, 0)) << 1 | (none ^ next(false, 1)) << 2 |
               (none ^ next(true, 0) ^ next(false, 1) ^ next(true, 1)) << 3;
    };
    const std::array terms{term(0), term(0) ^ term(1), term(0) ^ term(2),
                           term(0) ^ term(1) ^ term(2) ^ term(3), term(0) ^ term(4)};
    std::ranges::copy(terms, compiled.terms.begin());
}

void fillTable(CompiledRule& compiled, const Transition& transition)
{
    compiled.rowTables = RowTables(transition);
    for (unsigned i = 0; i < transition.size(); ++i) {
        const unsigned middle = westFirst(i >> 3);
        if (!transition[i])
            continue;
        compiled.table[middle >> 1][westFirst(i >> 6) | (middle & 1) << 3] |= 1 << westFirst(i);
    }
}

} // namespace

CompiledRule::CompiledRule(const Rule& rule, std::int64_t generation)
    : family(rule.family), states(rule.states),
      planes(static_cast<int>(std::bit_width(rule.states - 1U)) +
             (rule.family == Family::TwoState || rule.stateRule ? 0 : 1)),
      alternates(rule.transition[0] && !rule.transition[rule.transition.size() - 1]),
      stateRule(rule.stateRule)
{
    if (stateRule) {
        seesCorners = rule.neighbourhood() != Neighbourhood::VonNeumann;
        return;
    }
    const Transition transition = rule.storedTransition(generation);
    if (transition == conwayTransition()) {
        kind = Kind::Conway;
    } else if (const auto counts = countsOf(transition)) {
        kind = Kind::Counting;
        fillTerms(*this, *counts);
    } else {
        fillTable(*this, transition);
    }
}

Planes CompiledRule::toEngine(const Planes& from) const
{
    Planes to = from;
    if (stateRule)
        return to;
    if (family == Family::History) {
        std::ranges::transform(from[1], from[2], to.edit(wallPlane).begin(), std::bit_and{});
    } else if (family == Family::Generations) {
        for (int plane = 1; plane < planes; ++plane) {
            to.edit(plane) = from[plane - 1];
            std::ranges::transform(to[0], from[plane], to.edit(0).begin(),
                                   [](std::uint32_t first, std::uint32_t higher) { return first & ~higher; });
        }
    }
    return to;
}

Planes CompiledRule::toStates(const Planes& from) const
{
    if (family == Family::TwoState || stateRule)
        return from;
    Planes to;
    for (int plane = 0; plane < planes - 1; ++plane)
        to.edit(plane) = from[family == Family::Generations ? plane + 1 : plane];
    return to;
}

Work CompiledRule::tileWork() const
{
    if (stateRule)
        return 900 + 160 * planes;
    constexpr std::array<Work, 3> logic{10, 13, 22};
    return logic[static_cast<std::size_t>(kind)] + 10 * (planes - 1);
}

} // namespace gridcade::life

#pragma once

#include "core/life/block.h"
#include "core/life/engines/wide/sum_plan.h"
#include "core/life/rules/wide_rule.h"

namespace gridcade::life {

/// A WideRule at one parity of the generation, in the form that the kernel runs.
struct CompiledWideRule {
    int states = 2;
    /// The kernel reads this many cells beyond each side of those that it computes.
    int border = 0;
    bool alternates = false;
    /// Sixteen bits hold every sum, so a vector holds twice as many.
    bool hasSmallSums = true;
    /// This is empty if only state 1 counts.
    std::vector<std::uint8_t> stateWeights;
    /// On a grid of triangles, the second is for the cells whose x + y is odd.
    std::vector<SumPlan> plans;
    std::vector<CountRange> births;
    std::vector<CountRange> survivals;
};

/// The memory that one thread works in.
struct WideScratch {
    /// The caller fills this with the states of the area and its border, in rows of `stride`.
    std::vector<State> window;
    std::size_t stride = 0;
    std::vector<std::uint16_t> smallSums;
    std::vector<std::uint32_t> largeSums;
    std::vector<std::uint8_t> flags;

    /// Rows are a multiple of this long, so that loops over them need no remainder.
    static constexpr std::size_t lanes = 64;
    static constexpr std::size_t roundedUp(std::size_t size) { return (size + lanes - 1) / lanes * lanes; }
};

/// Computes the next generation of `area` into `next`, in rows of WideScratch::roundedUp() its width. Returns
/// the bounds of the cells that the generation after it must look at, which is an empty Rect if there are
/// none.
Rect stepWide(const CompiledWideRule& rule, const Rect& area, WideScratch& scratch, std::vector<State>& next);

} // namespace gridcade::life

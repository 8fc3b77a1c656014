#include "core/life/engines/wide/sum_plan.h"

#include <span>

namespace gridcade::life {
namespace {

using Terms = std::vector<SumPlan::Term>;

/// Returns the terms that give the same sums from totals along `step`. Both lists are in reading order.
Terms overTotals(const Terms& terms, Cell step)
{
    Terms result;
    auto own = terms.begin();
    for (const auto& [offset, weight] : terms) {
        const Cell before = offset - step;
        for (; own->offset < before; ++own)
            result.push_back(*own);
        int sum = -weight;
        if (own->offset == before) {
            sum += own->weight;
            ++own;
        }
        if (sum != 0)
            result.push_back({before, sum});
    }
    result.insert(result.end(), own, terms.end());
    return result;
}

/// The unit is the work of one term. Totals along a row are slow, because each waits for the one before.
std::size_t workOf(const SumPlan& plan)
{
    return plan.terms.size() + 2 * plan.slants.size() + (plan.totalsRows ? 10 : 0);
}

SumPlan bestWithSlants(const SumPlan& plan, std::span<const int> slants)
{
    SumPlan best = plan;
    for (std::size_t i = 0; i < slants.size() && plan.slants.size() < SumPlan::margin - 1; ++i) {
        SumPlan further{plan.totalsRows, plan.slants, overTotals(plan.terms, {slants[i], 1})};
        further.slants.push_back(slants[i]);
        further = bestWithSlants(further, slants.subspan(i + 1));
        if (workOf(further) < workOf(best))
            best = std::move(further);
    }
    return best;
}

} // namespace

SumPlan planSums(const Grid<int>& weights)
{
    SumPlan plain;
    const Cell middle{weights.width() / 2, weights.height() / 2};
    weights.forEach([&](Cell at, int weight) {
        if (weight != 0)
            plain.terms.push_back({at - middle, weight});
    });
    // Going straight down twice suits weights that rise evenly.
    constexpr std::array slants{0, 0, 1, -1};
    const SumPlan byRows = bestWithSlants({true, {}, overTotals(plain.terms, {1, 0})}, slants);
    const SumPlan withoutRows = bestWithSlants(plain, slants);
    return workOf(byRows) < workOf(withoutRows) ? byRows : withoutRows;
}

} // namespace gridcade::life

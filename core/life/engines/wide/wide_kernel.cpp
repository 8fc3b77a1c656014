// The loops here are plain, and the compiler turns them into vectors of each width.
#include "core/life/engines/wide/wide_kernel.h"

#include <QtEndian>
#include <span>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/wide/wide_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridcade::life::HWY_NAMESPACE {

constexpr std::size_t lanes = WideScratch::lanes;

/// Calls visit(x) for each x below a size that is a multiple of the lanes. No call may read what another
/// writes.
template <typename Visit>
HWY_INLINE void forEachLane(std::size_t size, const Visit& visit)
{
    for (std::size_t first = 0; first < size; first += lanes) {
#ifndef __clang__
#pragma GCC ivdep
#endif
        for (std::size_t lane = 0; lane < lanes; ++lane)
            visit(first + lane);
    }
}

template <typename Sum>
HWY_INLINE void totalAlongRow(const std::uint8_t* HWY_RESTRICT values, std::size_t size,
                              Sum* HWY_RESTRICT totals)
{
    // One multiplication totals eight bytes.
    Sum before = 0;
    for (std::size_t x = 0; x < size; x += 8) {
        std::array<std::uint8_t, 8> eight{};
        const std::uint64_t running = qFromLittleEndian<std::uint64_t>(values + x) * 0x0101010101010101;
        qToLittleEndian(running, eight.data());
        const hwy::HWY_NAMESPACE::CappedTag<Sum, 8> sums;
        const hwy::HWY_NAMESPACE::Rebind<std::uint8_t, decltype(sums)> bytes;
        for (std::size_t i = 0; i < 8; i += Lanes(sums))
            StoreU(Add(PromoteTo(sums, LoadU(bytes, &eight[i])), Set(sums, before)), sums, totals + x + i);
        before += running >> 56;
    }
}

/// Holds the running totals of the rows of a window that the current row of cells needs. Sums wrap round,
/// which does no harm, since the true sum of any one cell fits.
template <typename Sum>
class Totals {
public:
    static std::size_t sizeFor(const CompiledWideRule& rule, std::size_t stride)
    {
        return (2 * (rule.border + SumPlan::margin) + 2) * (stride + lanes);
    }

    Totals(const CompiledWideRule& rule, const SumPlan& plan, std::size_t stride, Sum* memory)
        : m_plan(plan), m_stride(stride), m_kept(2 * rule.border + 1), m_memory(memory)
    {
    }

    /// Totals begin at zero above the window.
    void clear()
    {
        std::fill_n(rowAt(m_kept - 1) - 1, m_stride + 2, 0);
        std::fill(rowAt(m_kept) - 1, rowAt(m_kept + 2 * SumPlan::margin), 0);
    }

    HWY_INLINE void addRow(int y, const std::uint8_t* values)
    {
        const std::size_t passes = m_plan.slants.size();
        const auto rowOfPass = [&](std::size_t pass, int row) {
            return pass == passes ? rowAt((row + m_kept) % m_kept) : rowAt(m_kept + 2 * pass + (row & 1));
        };
        Sum* first = rowOfPass(0, y);
        if (m_plan.totalsRows)
            totalAlongRow(values, m_stride, first);
        else
            forEachLane(m_stride, [=](std::size_t x) HWY_ATTR { first[x] = values[x]; });
        for (std::size_t pass = 1; pass <= passes; ++pass) {
            const Sum* own = rowOfPass(pass - 1, y);
            const Sum* above = rowOfPass(pass, y - 1) - m_plan.slants[pass - 1];
            Sum* total = rowOfPass(pass, y);
            forEachLane(m_stride, [=](std::size_t x) HWY_ATTR { total[x] = own[x] + above[x]; });
        }
    }

    /// Finds the sums of the cells from `start` rightward. They stay in registers while the terms are added.
    HWY_INLINE void sumsFrom(Cell start, std::size_t size, Sum* sums)
    {
        namespace hn = hwy::HWY_NAMESPACE;
        const hn::CappedTag<Sum, lanes / 2> tag;
        m_sources.clear();
        const std::int64_t row = start.y % m_kept;
        for (const auto& [offset, weight] : m_plan.terms) {
            std::int64_t wrapped = row + offset.y;
            wrapped += wrapped < 0 ? m_kept : 0;
            wrapped -= wrapped >= m_kept ? m_kept : 0;
            m_sources.append({rowAt(wrapped) + start.x + offset.x, static_cast<Sum>(weight)});
        }
        for (std::size_t x = 0; x < size; x += 2 * Lanes(tag)) {
            auto left = hn::Zero(tag);
            auto right = hn::Zero(tag);
            for (const auto& [source, weight] : m_sources) {
                left = hn::Add(left, hn::Mul(hn::Set(tag, weight), hn::LoadU(tag, source + x)));
                right =
                    hn::Add(right, hn::Mul(hn::Set(tag, weight), hn::LoadU(tag, source + x + Lanes(tag))));
            }
            hn::StoreU(left, tag, sums + x);
            hn::StoreU(right, tag, sums + x + Lanes(tag));
        }
    }

private:
    Sum* rowAt(std::size_t index) const { return m_memory + index * (m_stride + lanes) + lanes / 2; }

    const SumPlan& m_plan;
    std::size_t m_stride;
    int m_kept;
    Sum* m_memory;
    QVarLengthArray<std::pair<const Sum*, Sum>, 64> m_sources;
};

template <typename Sum>
HWY_INLINE void decide(const CompiledWideRule& rule, const Sum* sums, const State* states, std::size_t size,
                       State* next)
{
    const auto count = static_cast<State>(rule.states);
    forEachLane(size, [=](std::size_t x) HWY_ATTR {
        const State faded = states[x] + 1;
        next[x] = faded == 1 || faded == count ? 0 : faded;
    });
    for (const State state : {0, 1}) {
        for (const auto& [least, most] : state == 0 ? rule.births : rule.survivals) {
            const auto first = static_cast<Sum>(least);
            const auto length = static_cast<Sum>(most - least);
            forEachLane(size, [=](std::size_t x) HWY_ATTR {
                const State inRange = static_cast<Sum>(sums[x] - first) <= length ? 1 : 0;
                const State matches = states[x] == state ? inRange : 0;
                const State kept = next[x];
                next[x] = matches != 0 ? matches : kept;
            });
        }
    }
}

/// Marks the columns in which a row needs another look, and returns whether there are any.
HWY_INLINE bool markChanges(const CompiledWideRule& rule, const State* before, const State* after,
                            std::size_t size, const std::uint8_t* inArea, std::uint8_t* columns)
{
    // Under a rule that alternates, a cell that stays in one generation may still change in the next.
    const State staying = rule.alternates ? 0xFF : 0;
    State any = 0;
    forEachLane(size, [=, &any](std::size_t x) HWY_ATTR {
        const State changed = ((before[x] ^ after[x]) | (after[x] & staying)) & inArea[x];
        columns[x] |= changed;
        any |= changed;
    });
    return any != 0;
}

HWY_INLINE void weigh(const CompiledWideRule& rule, const State* states, std::size_t size,
                      std::uint8_t* values)
{
    if (rule.stateWeights.empty()) {
        forEachLane(size, [=](std::size_t x) HWY_ATTR { values[x] = states[x] == 1 ? 1 : 0; });
        return;
    }
    for (std::size_t x = 0; x < size; ++x)
        values[x] = rule.stateWeights[states[x]];
}

template <typename Sum>
Rect stepWithSums(const CompiledWideRule& rule, const Rect& area, WideScratch& scratch,
                  std::vector<Sum>& memory, State* next)
{
    const std::size_t stride = scratch.stride;
    const std::size_t size = WideScratch::roundedUp(area.width());
    const std::size_t each = Totals<Sum>::sizeFor(rule, stride);
    memory.resize(std::max(memory.size(), rule.plans.size() * each + 2 * stride + 2 * lanes));
    Totals<Sum> even(rule, rule.plans.front(), stride, memory.data());
    Totals<Sum> odd(rule, rule.plans.back(), stride, memory.data() + (rule.plans.size() - 1) * each);
    even.clear();
    odd.clear();
    Sum* sums = &memory[rule.plans.size() * each + lanes];
    Sum* oddSums = sums + stride;
    scratch.flags.assign(3 * stride, 0);
    std::uint8_t* columns = scratch.flags.data();
    std::uint8_t* inArea = columns + stride;
    std::uint8_t* values = inArea + stride;
    std::fill_n(inArea, area.width(), 0xFF);

    const int border = rule.border;
    const bool isTriangular = rule.plans.size() > 1;
    Rect changed{0, INT64_MAX, 0, INT64_MIN};
    for (int y = 0; y < static_cast<int>(area.height()) + 2 * border; ++y) {
        const State* newest = &scratch.window[y * stride];
        const bool isPlain = rule.states == 2 && rule.stateWeights.empty();
        if (!isPlain)
            weigh(rule, newest, stride, values);
        even.addRow(y, isPlain ? newest : values);
        if (isTriangular)
            odd.addRow(y, isPlain ? newest : values);
        const int row = y - 2 * border;
        if (row < 0)
            continue;
        even.sumsFrom({border, row + border}, size, sums);
        if (isTriangular) {
            odd.sumsFrom({border, row + border}, size, oddSums);
            for (std::size_t x = (area.left + area.top + row + 1) & 1; x < size; x += 2)
                sums[x] = oddSums[x];
        }
        const State* before = &scratch.window[(row + border) * stride + border];
        decide(rule, sums, before, size, next + row * size);
        if (markChanges(rule, before, next + row * size, size, inArea, columns)) {
            changed.top = std::min(changed.top, area.top + row);
            changed.bottom = area.top + row;
        }
    }
    const std::string_view marks(reinterpret_cast<const char*>(columns), size);
    if (!changed.isEmpty()) {
        changed.left = area.left + static_cast<std::int64_t>(marks.find_first_not_of('\0'));
        changed.right = area.left + static_cast<std::int64_t>(marks.find_last_not_of('\0'));
    }
    return changed;
}

Rect stepWideOnTarget(const CompiledWideRule& rule, const Rect& area, WideScratch& scratch, State* next)
{
    return rule.hasSmallSums ? stepWithSums(rule, area, scratch, scratch.smallSums, next)
                             : stepWithSums(rule, area, scratch, scratch.largeSums, next);
}

} // namespace gridcade::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridcade::life {

HWY_EXPORT(stepWideOnTarget);

Rect stepWide(const CompiledWideRule& rule, const Rect& area, WideScratch& scratch, std::vector<State>& next)
{
    next.resize(std::max(next.size(), WideScratch::roundedUp(area.width()) * area.height()));
    return HWY_DYNAMIC_DISPATCH(stepWideOnTarget)(rule, area, scratch, next.data());
}

} // namespace gridcade::life
#endif

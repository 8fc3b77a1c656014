// Computes one generation of a square of 64 by 64 cells in vectors, and spoils its outermost ring. Highway
// includes this file once for each instruction set, hence the unusual guard.
#if defined(GRIDCADE_SQUARE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDCADE_SQUARE_INL_H
#undef GRIDCADE_SQUARE_INL_H
#else
#define GRIDCADE_SQUARE_INL_H
#endif

#include "core/life/engines/logic_inl.h"

HWY_BEFORE_NAMESPACE();
namespace gridcade::life::HWY_NAMESPACE {

using WordTag = hn::CappedTag<std::uint64_t, 8>;
using Words = hn::Vec<WordTag>;
constexpr std::size_t wordLanes = hn::MaxLanes(WordTag());

/// A row is a word. Rows that lie eight apart are side by side, and there are eight vectors for each part of
/// those eight words.
using SquareVectors = std::array<std::array<Words, 8>, 8 / wordLanes>;

template <typename Visit>
HWY_INLINE void forEachVector(const Visit& visit)
{
    for (std::size_t part = 0; part < 8 / wordLanes; ++part) {
#pragma GCC unroll 8
        for (std::size_t row = 0; row < 8; ++row)
            visit(part, row, 8 * row + part * wordLanes);
    }
}

/// Returns the words that start `offset` lanes further on in this row. What comes in from outside is spoilt
/// anyway.
template <int offset>
HWY_INLINE Words slid(const SquareVectors& vectors, std::size_t part, std::size_t row)
{
    const Words beside = vectors[(part + vectors.size() + offset) % vectors.size()][row];
#if HWY_TARGET == HWY_SCALAR
    return beside;
#else
    const WordTag tag;
    const Words own = vectors[part][row];
    static constexpr auto order = [] {
        std::array<std::int64_t, wordLanes> lanes{};
        for (std::size_t lane = 0; lane < wordLanes; ++lane)
            lanes[lane] = static_cast<std::int64_t>((lane + wordLanes + offset) % wordLanes);
        return lanes;
    }();
    const auto first = hn::FirstN(tag, offset > 0 ? 1 : wordLanes - 1);
    const Words both = offset > 0 ? hn::IfThenElse(first, beside, own) : hn::IfThenElse(first, own, beside);
    return hn::TableLookupLanes(vectors.size() == 1 ? own : both, hn::SetTableIndices(tag, order.data()));
#endif
}

template <typename Logic>
HWY_INLINE SquareVectors stepped(const SquareVectors& now, Logic& logic)
{
    const auto row = [](Words cell) HWY_ATTR {
        return Row<Words>{hn::Add(cell, cell), cell, hn::ShiftRight<1>(cell)};
    };
    SquareVectors next;
    for (std::size_t part = 0; part < now.size(); ++part) {
        const auto& own = now[part];
        const auto upper = logic(
            {row(slid<-1>(now, part, 7)), row(own[0]), row(own[1]), row(own[2]), row(own[3]), row(own[4])});
        const auto lower = logic(
            {row(own[3]), row(own[4]), row(own[5]), row(own[6]), row(own[7]), row(slid<1>(now, part, 0))});
        next[part] = {upper[0], upper[1], upper[2], upper[3], lower[0], lower[1], lower[2], lower[3]};
    }
    return next;
}

} // namespace gridcade::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

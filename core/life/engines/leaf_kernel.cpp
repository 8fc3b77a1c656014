// Four leaves make a square. Each generation spoils its outermost ring, so the middle stays correct for half
// as many generations as a leaf is wide.
#include "core/life/engines/kernels.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/leaf_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/square_inl.h"

HWY_BEFORE_NAMESPACE();
namespace gridcade::life::HWY_NAMESPACE {

using Quarters = std::array<const std::uint16_t*, 4>;
using Tag = TileTag;
using Bits = hn::Vec<Tag>;
using Layout = StripedLayout<blockSide, 1>;

void stepPatchesOnTarget(const Quarters& quarters, const CompiledRules& rules, std::size_t parity,
                         int generations, Patch& middle)
{
    const int planes = rules[0].planes;
    alignas(32) std::array<std::array<std::uint32_t, CompiledRule::mostPlanes * Layout::planeSize>, 2>
        squares;
    for (int plane = 0; plane < planes; ++plane) {
        for (auto& square : squares)
            std::fill_n(&square[plane * Layout::planeSize + Layout::rowBelow], Layout::gap, 0);
        for (int group = 0; group < 4; ++group) {
            for (int lane = 0; lane < Layout::groupSize; ++lane) {
                const int word = plane * patchSide + group * 4 + lane % 4;
                const std::uint32_t west = quarters[lane / 4 * 2][word];
                const std::uint32_t east = quarters[lane / 4 * 2 + 1][word];
                squares[0][plane * Layout::planeSize + Layout::group[group] + lane] = west | east
                                                                                                 << patchSide;
            }
        }
    }
    for (int i = 0; i < generations; ++i) {
        const CompiledRule& rule = rules[(parity + i) % 2];
        const Strip<Tag, Layout, false> strip{.words = squares[i % 2].data()};
        std::uint32_t* out = squares[(i + 1) % 2].data();
        const auto put = [out](int word, int /*group*/, Bits bits)
                             HWY_ATTR { hn::Store(bits, Tag(), out + word); };
        withLogic<Tag>(rule, [&](auto&& logic) HWY_ATTR {
            for (int lane = 0; lane < Layout::groupSize; lane += static_cast<int>(hn::Lanes(Tag()))) {
                if (planes == 1)
                    strip.step<false>(rule, logic, lane, put);
                else
                    strip.step<true>(rule, logic, lane, put);
            }
        });
    }
    for (int word = 0; word < planes * patchSide; ++word)
        middle[word] = squares[generations % 2][word / patchSide * Layout::planeSize +
                                                Layout::group[word / 4 % 4] + 2 + word % 4] >>
                       patchSide / 2;
}

/// Returns one vector's rows from the western or eastern blocks, in the lower halves of its words.
HWY_INLINE Words rowsOfSide(const Leaves::Four& blocks, std::size_t side, std::size_t word)
{
    const hn::Rebind<std::uint32_t, WordTag> narrow;
    const std::size_t first = word / 8 * 4 + word % 4;
#if GRIDCADE_HAS_AVX512
    const hn::Half<decltype(narrow)> half;
    return hn::PromoteTo(WordTag(), hn::Combine(narrow, hn::LoadU(half, blocks[side + 2] + first),
                                                hn::LoadU(half, blocks[side] + first)));
#else
    return hn::PromoteTo(WordTag(), hn::LoadU(narrow, blocks[side + word % 8 / 4 * 2] + first));
#endif
}

void stepBlocksOnTarget(std::span<const Leaves::Four> squares, const CompiledRule& rule, int generations,
                        std::uint32_t* middles)
{
    withLogic<WordTag>(rule, [&](auto&& logic) HWY_ATTR {
        for (const Leaves::Four& blocks : squares) {
            SquareVectors vectors;
            forEachVector([&](std::size_t part, std::size_t row, std::size_t word) HWY_ATTR {
                vectors[part][row] = hn::Or(rowsOfSide(blocks, 0, word),
                                            hn::ShiftLeft<blockSide>(rowsOfSide(blocks, 1, word)));
            });
            for (int generation = 0; generation < generations; ++generation)
                vectors = stepped(vectors, logic);
            alignas(64) std::array<std::uint64_t, 64> rows;
            forEachVector([&](std::size_t part, std::size_t row, std::size_t word) HWY_ATTR {
                hn::Store(hn::ShiftRight<blockSide / 2>(vectors[part][row]), WordTag(), &rows[word]);
            });
#pragma GCC unroll 32
            for (int word = 0; word < blockSide; ++word)
                middles[word] = static_cast<std::uint32_t>(rows[word / 4 * 8 + 2 + word % 4]);
            middles += blockSide;
        }
    });
}

} // namespace gridcade::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridcade::life {

HWY_EXPORT(stepBlocksOnTarget);
HWY_EXPORT(stepPatchesOnTarget);

void stepBlocks(std::span<const Leaves::Four> squares, const CompiledRule& rule, int generations,
                std::uint32_t* middles)
{
    HWY_DYNAMIC_DISPATCH(stepBlocksOnTarget)(squares, rule, generations, middles);
}

void stepPatches(const std::array<const std::uint16_t*, 4>& quarters, const CompiledRules& rules,
                 std::size_t parity, int generations, Patch& middle)
{
    HWY_DYNAMIC_DISPATCH(stepPatchesOnTarget)(quarters, rules, parity, generations, middle);
}

} // namespace gridcade::life
#endif

#pragma once

#include "core/life/engines/chunk.h"
#include "core/life/engines/leaves.h"

#include <span>

// The inner loops of both engines. Each runs with the widest vectors that this processor has.
namespace gridcade::life {

/// Computes each chunk's other phase from `phase`, in its tiles that are awake, and records the outcome.
void stepChunks(std::span<Chunk* const> chunks, const CompiledRule& rule, std::size_t phase);

std::int64_t countTile(const Chunk& chunk, std::size_t phase, int tile, int planes);

/// A block that is a leaf of HashLife has its rows dealt to eight groups.
constexpr int blockWordOf(int row)
{
    return row % 8 * 4 + row / 8;
}

/// Computes the middle of each four such blocks after at most 16 generations. The rule must have one plane,
/// and must not alternate.
void stepBlocks(std::span<const Leaves::Four> squares, const CompiledRule& rule, int generations,
                std::uint32_t* middles);

/// A patch is a smaller leaf. It has 16 rows of 16 cells in each plane, dealt to four groups as in
/// StripedLayout.
constexpr int patchShift = 4;
constexpr int patchSide = 1 << patchShift;
using Patch = std::array<std::uint16_t, patchSide * CompiledRule::mostPlanes>;

constexpr int patchWordOf(int row)
{
    return row % 4 * 4 + row / 4;
}

/// Computes the middle of four patches after at most 8 generations, starting from one of this parity.
void stepPatches(const std::array<const std::uint16_t*, 4>& quarters, const CompiledRules& rules,
                 std::size_t parity, int generations, Patch& middle);

} // namespace gridcade::life

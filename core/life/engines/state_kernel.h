#pragma once

#include "core/life/engines/kernels.h"

// The inner loops for a StateRule. They ask the rule about one cell at a time, so they first work out from
// the bit planes which cells could change at all. The arguments are those of kernels.h.
namespace gridcade::life {

/// Gives each bit of a byte a byte of its own.
constexpr std::array<std::uint64_t, 256> spreadBits = [] {
    std::array<std::uint64_t, 256> spread{};
    for (std::size_t bits = 1; bits < spread.size(); ++bits)
        spread[bits] = spread[bits >> 1] << 8 | (bits & 1);
    return spread;
}();

void stepChunksByState(std::span<Chunk* const> chunks, const CompiledRule& rule, std::size_t phase);

/// Computes the middle of each four leaves of four by four cells, after at most two generations.
void stepLeavesByState(std::span<const Leaves::Four> squares, const CompiledRule& rule, int generations,
                       std::uint32_t* middles);

} // namespace gridcade::life

#pragma once

#include "core/life/engines/kernels.h"

// The inner loops for a StateRule. They ask the rule about one cell at a time, so they first work out from
// the bit planes which cells could change at all. The arguments are those of kernels.h.
namespace gridcade::life {

void stepChunksByState(std::span<Chunk* const> chunks, const CompiledRule& rule, std::size_t phase);

void stepPatchesByState(const std::array<const std::uint16_t*, 4>& quarters, const CompiledRule& rule,
                        int generations, Patch& middle);

} // namespace gridcade::life

#include "core/life/traces.h"

namespace gridcade::life {
namespace {

Planes older(const Planes& ages, const Block& alive)
{
    Planes next;
    next.edit(Traces::agePlanes - 1);
    for (int y = 0; y < blockSide; ++y) {
        std::uint32_t isOldest = ~0U;
        for (int plane = 0; plane < Traces::agePlanes; ++plane)
            isOldest &= ages[plane][y];
        std::uint32_t carry = ~isOldest;
        for (int plane = 0; plane < Traces::agePlanes; ++plane) {
            next.edit(plane)[y] = (ages[plane][y] ^ carry) & alive[y];
            carry &= ages[plane][y];
        }
    }
    return next;
}

} // namespace

Traces Traces::after(const Cells& now) const
{
    if (now.squares(blockShift) > mostBlocks)
        return {};
    std::vector<PlacedBlock> aged;
    std::vector<PlacedBlock> widened;
    now.forEachBlock([&](Cell at, const Planes& planes) {
        const Block alive = planes.occupied();
        aged.push_back({at, older(ages.blockAt(at), alive)});
        const Block before = visited.blockAt(at)[0];
        Block ever{};
        std::ranges::transform(before, alive, ever.begin(), std::bit_or{});
        if (ever != before)
            widened.push_back({at, Planes(ever)});
    });
    // A ship leaves a trail without end, so the visited cells are forgotten once there are too many.
    const bool isFull = visited.population() > Population{mostBlocks} * blockSide * blockSide;
    return {Cells().withBlocks(aged), isFull ? Cells() : visited.withBlocks(widened)};
}

} // namespace gridcade::life

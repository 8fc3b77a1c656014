#include "core/life/soup.h"

#include <bit>

namespace gridcade::life {

Cells withSoup(const Cells& cells, const Rect& area, int alive, int outOf, Random& random)
{
    std::vector<PlacedBlock> blocks;
    const Cell first = blockOf(area.topLeft());
    const Cell last = blockOf(area.bottomRight());
    for (Cell at = first; at.y <= last.y; ++at.y) {
        for (at.x = first.x; at.x <= last.x; ++at.x) {
            Block rows = cells.blockAt(at);
            const Block mask = maskOf(at, area);
            for (int y = 0; y < blockSide; ++y) {
                rows[y] &= ~mask[y];
                for (std::uint32_t open = mask[y]; open != 0; open &= open - 1)
                    rows[y] |= (random.below(outOf) < alive ? 1U : 0U) << std::countr_zero(open);
            }
            blocks.push_back({at, rows});
        }
    }
    return cells.withBlocks(blocks);
}

Snapshot classicSoup(std::uint64_t seed)
{
    const Rule rule{.width = 17, .height = 32};
    Random random(seed);
    return {withSoup({}, rule.grid(), 1, 3, random), rule};
}

} // namespace gridcade::life

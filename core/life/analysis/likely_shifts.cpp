#include "core/life/analysis/likely_shifts.h"

#include <bit>
#include <unordered_map>

namespace gridcade::life {
namespace {

constexpr std::size_t mostAlike = 4;
constexpr std::size_t mostShifts = 6;

/// Groups the live cells by the square of 8 by 8 that each begins. A list stops growing once it is too long
/// to count.
std::unordered_map<std::uint64_t, QVarLengthArray<Cell, 1>> cellsByLook(const Cells& cells)
{
    std::unordered_map<std::uint64_t, QVarLengthArray<Cell, 1>> groups;
    cells.forEachBlock([&](Cell at, const Planes& planes) {
        const std::array<Block, 4> blocks{planes.occupied(), cells.blockAt(at + Cell{1, 0}).occupied(),
                                          cells.blockAt(at + Cell{0, 1}).occupied(),
                                          cells.blockAt(at + Cell{1, 1}).occupied()};
        const auto wideRow = [&](int y) {
            const int west = y / blockSide * 2;
            return blocks[west][y % blockSide] | std::uint64_t{blocks[west + 1][y % blockSide]} << blockSide;
        };
        for (int y = 0; y < blockSide; ++y) {
            for (std::uint32_t row = blocks[0][y]; row != 0; row &= row - 1) {
                const int x = std::countr_zero(row);
                std::uint64_t look = 0;
                for (int down = 0; down < 8; ++down)
                    look = look << 8 | (wideRow(y + down) >> x & 0xFF);
                if (auto& group = groups[look]; std::cmp_less_equal(group.size(), mostAlike))
                    group.append(cornerOf(at, blockShift) + Cell{x, y});
            }
        }
    });
    return groups;
}

} // namespace

std::vector<Cell> likelyShifts(const Cells& before, const Cells& after)
{
    const auto later = cellsByLook(after);
    std::unordered_map<Cell, int, CellHash> votes;
    for (const auto& [look, places] : cellsByLook(before)) {
        const auto same = later.find(look);
        if (same == later.end() || std::cmp_greater(std::max(places.size(), same->second.size()), mostAlike))
            continue;
        for (const Cell from : places) {
            for (const Cell to : same->second)
                ++votes[to - from];
        }
    }
    std::vector<std::pair<int, Cell>> ranked;
    ranked.reserve(votes.size());
    for (const auto& [shift, count] : votes)
        ranked.emplace_back(-count, shift);
    std::sort(ranked.begin(), ranked.end());
    std::vector<Cell> shifts;
    for (std::size_t i = 0; i < std::min(ranked.size(), mostShifts); ++i)
        shifts.push_back(ranked[i].second);
    return shifts;
}

} // namespace gridcade::life

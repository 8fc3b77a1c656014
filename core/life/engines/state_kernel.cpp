#include "core/life/engines/state_kernel.h"

#include <QtEndian>
#include <bit>

namespace gridcade::life {
namespace {

/// Holds a byte for each cell of a block and of the ring round it.
class StateSquare {
public:
    static constexpr int side = blockSide + 2;

    /// `plane(n)` gives the row's bits in that plane, with the first cell lowest.
    template <int words, typename Plane>
    void setRow(int y, int planes, const Plane& plane)
    {
        std::array<std::uint64_t, words> eights{};
        for (int n = 0; n < planes; ++n) {
            const std::uint64_t bits = plane(n);
#pragma GCC unroll 5
            for (int i = 0; i < words; ++i)
                eights[i] |= spreadBits[bits >> 8 * i & 0xFF] << n;
        }
#pragma GCC unroll 5
        for (int i = 0; i < words; ++i)
            qToLittleEndian(eights[i], &at(8 * i, y));
    }

    State& at(int x, int y) { return m_states[y * stride + x]; }

    State next(const StateRule& rule, int x, int y)
    {
        const State* cell = &at(x, y);
        const auto threeFrom = [](const State* first) -> std::uint64_t {
            return qFromLittleEndian<std::uint32_t>(first) & 0xFFFFFF;
        };
        return rule.next(threeFrom(cell - stride - 1) | std::uint64_t{cell[-1]} << 24 |
                             std::uint64_t{cell[1]} << 32 | threeFrom(cell + stride - 1) << 40,
                         *cell);
    }

private:
    static constexpr int stride = 40;

    std::array<State, std::size_t{side} * stride> m_states;
};

/// Returns the cells of the middle row that touch any of these, or are among them.
template <typename Bits>
Bits touchingAny(Bits above, Bits row, Bits below, bool seesCorners)
{
    const Bits sideways = seesCorners ? above | row | below : row;
    return above | row | below | sideways << 1 | sideways >> 1;
}

/// A tile with the ring of cells round it. Bit 1 of row 1 is the tile's first cell.
struct RingedTile {
    RingedTile(const Chunk& chunk, int tile, int planes, std::size_t phase)
    {
        constexpr int size = ChunkLayout::columnSize;
        const int column = tile / 8;
        const std::uint32_t* centre = chunk.words[phase] + column * size;
        const std::uint32_t* west =
            column == 0 ? chunk.neighbours[West]->words[phase] + 7 * size : centre - size;
        const std::uint32_t* east = column == 7 ? chunk.neighbours[East]->words[phase] : centre + size;
        for (int y = 0; y < StateSquare::side; ++y) {
            // The copies of the rows beyond a column lie where the rows of its groups would go on.
            const int row = tile % 8 * blockSide + y + 3;
            words[y] = ChunkLayout::group[row % 4] + row / 4 - 1;
            for (int plane = 0; plane < planes; ++plane) {
                const int word = plane * ChunkLayout::planeSize + words[y];
                rows[y][plane] =
                    west[word] >> 31 | std::uint64_t{centre[word]} << 1 | std::uint64_t{east[word] & 1} << 33;
                occupied[y] |= rows[y][plane];
            }
        }
    }

    std::array<int, StateSquare::side> words;
    std::array<std::array<std::uint64_t, 8>, StateSquare::side> rows;
    std::array<std::uint64_t, StateSquare::side> occupied{};
};

/// Returns the cells that differ from the generation before. Another thread may be overwriting that in the
/// ring, so the ring counts as changed.
std::array<std::uint64_t, StateSquare::side> lastChanges(const RingedTile& now, const std::uint32_t* before,
                                                         int planes)
{
    std::array<std::uint64_t, StateSquare::side> changed;
    changed.front() = changed.back() = ~std::uint64_t{0};
    for (int y = 1; y <= blockSide; ++y) {
        changed[y] = 1 | std::uint64_t{1} << 33;
        for (int plane = 0; plane < planes; ++plane)
            changed[y] |= now.rows[y][plane] ^
                          std::uint64_t{before[plane * ChunkLayout::planeSize + now.words[y]]} << 1;
    }
    return changed;
}

void stepTileByState(const Chunk& chunk, int tile, const CompiledRule& rule, std::size_t phase,
                     Changes& changes)
{
    const int planes = rule.planes;
    const RingedTile now(chunk, tile, planes, phase);
    std::uint32_t* out = chunk.words[phase ^ 1] + tile / 8 * ChunkLayout::columnSize;
    const auto changed = lastChanges(now, out, planes);
    StateSquare square;
    for (int y = 0; y < StateSquare::side; ++y)
        square.setRow<5>(y, now.occupied[y] == 0 ? 0 : planes, [&](int plane) { return now.rows[y][plane]; });

    const bool crossesEdge = (chunk.crossing >> tile & 1) != 0;
    const Rect& grid = chunk.grid;
    const Block inGrid =
        crossesEdge ? maskOf({tile / 8, tile % 8}, {grid.left, grid.top + 1, grid.right, grid.bottom + 1})
                    : Block{};
    Block differences;
    for (int y = 1; y <= blockSide; ++y) {
        const auto near = [&](const auto& rows) {
            return static_cast<std::uint32_t>(
                touchingAny(rows[y - 1], rows[y], rows[y + 1], rule.seesCorners) >> 1);
        };
        std::array<std::uint32_t, 8> flips{};
        for (std::uint32_t left = near(changed) & near(now.occupied); left != 0; left &= left - 1) {
            const int x = std::countr_zero(left);
            for (unsigned bits = square.next(*rule.stateRule, x + 1, y) ^ square.at(x + 1, y); bits != 0;
                 bits &= bits - 1)
                flips[std::countr_zero(bits)] |= 1U << x;
        }
        differences[y - 1] = 0;
        for (int plane = 0; plane < planes; ++plane) {
            std::uint32_t& word = out[plane * ChunkLayout::planeSize + now.words[y]];
            const auto next = static_cast<std::uint32_t>(now.rows[y][plane] >> 1) ^ flips[plane];
            const std::uint32_t differs = (next ^ word) & (crossesEdge ? inGrid[y - 1] : ~0U);
            word ^= differs;
            differences[y - 1] |= differs;
        }
    }
    std::uint32_t columns = 0;
    for (const std::uint32_t row : differences)
        columns |= row;
    changes.add(tile, columns, differences.front(), differences.back());
}

/// Steps eight rows of eight bytes, except for a margin, and returns whether any cell changed. `seen` masks
/// the three cells above a cell, and those below it.
template <int margin>
Q_ALWAYS_INLINE bool stepInside(std::array<std::uint64_t, 8>& rows, const StateRule& rule, std::uint64_t seen)
{
    std::uint64_t changed = 0;
    std::uint64_t above = rows[margin - 1];
    for (int y = margin; y < 8 - margin; ++y) {
        const std::uint64_t row = rows[y];
        const std::uint64_t below = rows[y + 1];
        std::uint64_t flips = 0;
#pragma GCC unroll 6
        for (int x = margin; x < 8 - margin; ++x) {
            const int shift = 8 * (x - 1);
            const std::uint64_t neighbours = (above >> shift & seen) | (row >> shift & 0xFF) << 24 |
                                             (row >> shift & 0xFF0000) << 16 | (below >> shift & seen) << 40;
            const auto state = static_cast<State>(row >> 8 * x);
            flips |= static_cast<std::uint64_t>(rule.next(neighbours, state) ^ state) << 8 * x;
        }
        rows[y] ^= flips;
        changed |= flips;
        above = row;
    }
    return changed != 0;
}

} // namespace

void stepChunksByState(std::span<Chunk* const> chunks, const CompiledRule& rule, std::size_t phase)
{
    for (Chunk* chunk : chunks) {
        Changes changes;
        for (TileMask tiles = chunk->awake(phase); tiles != 0; tiles &= tiles - 1)
            stepTileByState(*chunk, std::countr_zero(tiles), rule, phase, changes);
        chunk->record(phase ^ 1, changes, rule.planes);
    }
}

void stepLeavesByState(std::span<const Leaves::Four> squares, const CompiledRule& rule, int generations,
                       std::uint32_t* middles)
{
    const StateRule& states = *rule.stateRule;
    // Leaving out what the rule does not see makes far fewer questions for it to remember.
    const std::uint64_t seen = rule.seesCorners ? 0xFFFFFF : 0x00FF00;
    for (const auto& [nw, ne, sw, se] : squares) {
        std::array<std::uint64_t, 8> rows{};
        for (std::size_t y = 0; y < 4; ++y) {
            rows[y] = nw[y] | std::uint64_t{ne[y]} << 32;
            rows[y + 4] = sw[y] | std::uint64_t{se[y]} << 32;
        }
        bool isChanging = generations > 0;
        if (generations == 2)
            isChanging = stepInside<1>(rows, states, seen);
        if (isChanging)
            stepInside<2>(rows, states, seen);
        for (std::size_t y = 0; y < 4; ++y)
            middles[y] = static_cast<std::uint32_t>(rows[y + 2] >> 16);
        middles += 4;
    }
}

} // namespace gridcade::life

#pragma once

#include "core/grid/cell.h"

#include <QVarLengthArray>

namespace gridcade::life {

/// Coordinates and generations reach this far either way.
constexpr std::int64_t farthest = std::int64_t{1} << 62;
constexpr Rect wholePlane{-farthest, -farthest, farthest, farthest};

/// State 0 is an empty cell.
using State = std::uint8_t;
constexpr int mostStates = 256;

/// Returns which square of 2^shift cells a side holds a cell. Squares start at row 1, as those of a macrocell
/// file do, so that such a file is our tree as it stands.
constexpr Cell squareOf(Cell cell, int shift)
{
    return {cell.x >> shift, (cell.y - 1) >> shift};
}

constexpr Cell cornerOf(Cell square, int shift)
{
    return {square.x << shift, (square.y << shift) + 1};
}

constexpr Rect areaOf(Cell square, int shift)
{
    const Cell corner = cornerOf(square, shift);
    const std::int64_t reach = (std::int64_t{1} << shift) - 1;
    return {corner.x, corner.y, corner.x + reach, corner.y + reach};
}

constexpr int blockShift = 5;
constexpr int blockSide = 1 << blockShift;
/// A bit for each cell of a square, row by row; bit 0 is the leftmost cell.
using Block = std::array<std::uint32_t, blockSide>;

/// Gathers the lowest bit of each of eight bytes.
constexpr std::uint32_t lowBitsOf(std::uint64_t bytes)
{
    return (bytes & 0x0101010101010101) * 0x0102040810204080 >> 56;
}

/// The states of a block's cells: plane n holds their bit n, and planes past the last are zero.
class Planes {
public:
    Planes() = default;
    explicit Planes(const Block& rows) : m_planes{rows} {}

    int count() const { return static_cast<int>(m_planes.size()); }
    const Block& operator[](int plane) const { return plane < count() ? m_planes[plane] : blank; }
    /// Returns a plane to write to, and adds planes up to it if necessary.
    Block& edit(int plane)
    {
        while (count() <= plane)
            m_planes.append(Block{});
        return m_planes[plane];
    }

    /// Returns the cells of any state but 0.
    Block occupied() const;
    State at(int x, int y) const;
    /// Gives the state to the cells of one row that `columns` has a bit for.
    void set(int y, std::uint32_t columns, State state);
    /// Empties the cells outside the mask.
    void keep(const Block& mask);
    /// Drops blank planes from the end.
    void trim();

    bool operator==(const Planes& other) const;

private:
    static constexpr Block blank{};

    QVarLengthArray<Block, 1> m_planes;
};

struct PlacedBlock {
    Cell at; ///< The position is counted in blocks.
    Planes planes;

    Cell origin() const { return cornerOf(at, blockShift); }
};

/// Returns the cells of the block at `at` that lie in `area`.
Block maskOf(Cell at, const Rect& area);

} // namespace gridcade::life

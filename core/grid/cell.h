#pragma once

#include "core/base/random.h"

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>

namespace gridcade {

/// A square of the lattice that all three games stand on; x grows right and y down.
struct Cell {
    std::int64_t x = 0;
    std::int64_t y = 0;

    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    constexpr Cell operator*(std::int64_t factor) const { return {x * factor, y * factor}; }
    constexpr bool operator==(const Cell&) const = default;
    /// Sorts in reading order.
    constexpr bool operator<(const Cell& other) const { return y != other.y ? y < other.y : x < other.x; }
};

struct CellHash {
    std::size_t operator()(Cell cell) const noexcept
    {
        return mixBits(static_cast<std::uint64_t>(cell.x) * 0x9E3779B97F4A7C15 +
                       static_cast<std::uint64_t>(cell.y));
    }
};

/// These are the steps to a cell's neighbours, clockwise from north.
constexpr std::array<Cell, 8> eightWays{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr std::array<Cell, 4> fourWays{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr std::int64_t floorDivide(std::int64_t value, std::int64_t divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr Cell floorDivide(Cell cell, std::int64_t divisor)
{
    return {floorDivide(cell.x, divisor), floorDivide(cell.y, divisor)};
}

/// Returns the single step, or the zero offset, that has the signs of `offset`.
constexpr Cell signs(Cell offset)
{
    return {std::clamp<std::int64_t>(offset.x, -1, 1), std::clamp<std::int64_t>(offset.y, -1, 1)};
}

constexpr std::int64_t squaredLength(Cell offset)
{
    return offset.x * offset.x + offset.y * offset.y;
}

/// Returns the number of eight-way steps between two cells.
inline std::int64_t stepsBetween(Cell a, Cell b)
{
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// All four sides are inclusive, so that the widest rectangle still fits the numbers.
struct Rect {
    std::int64_t left = 0;
    std::int64_t top = 0;
    std::int64_t right = 0;
    std::int64_t bottom = 0;

    static constexpr Rect around(Cell centre, std::int64_t reach)
    {
        return {centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach};
    }

    constexpr Cell topLeft() const { return {left, top}; }
    constexpr Cell bottomRight() const { return {right, bottom}; }
    constexpr std::uint64_t width() const
    {
        return static_cast<std::uint64_t>(right) - static_cast<std::uint64_t>(left) + 1;
    }
    constexpr std::uint64_t height() const
    {
        return static_cast<std::uint64_t>(bottom) - static_cast<std::uint64_t>(top) + 1;
    }
    constexpr bool isEmpty() const { return left > right || top > bottom; }
    constexpr bool contains(Cell cell) const
    {
        return cell.x >= left && cell.x <= right && cell.y >= top && cell.y <= bottom;
    }
    constexpr bool contains(const Rect& other) const
    {
        return contains(other.topLeft()) && contains(other.bottomRight());
    }
    constexpr Rect intersected(const Rect& other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    /// Returns the smallest rectangle round both, of which neither may be empty.
    constexpr Rect united(const Rect& other) const
    {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    constexpr Rect moved(Cell offset) const
    {
        return {left + offset.x, top + offset.y, right + offset.x, bottom + offset.y};
    }
    constexpr Rect grown(std::int64_t by) const { return {left - by, top - by, right + by, bottom + by}; }
    constexpr bool operator==(const Rect&) const = default;
};

} // namespace gridcade

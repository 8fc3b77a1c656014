#pragma once

#include "core/grid/symmetry.h"

#include <span>
#include <vector>

namespace gridcade {

constexpr Rect rectBetween(Cell a, Cell b)
{
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

/// Rounded toward the top left.
constexpr Cell middleOf(const Rect& rect)
{
    return rect.topLeft() + Cell{static_cast<std::int64_t>((rect.width() - 1) / 2),
                                 static_cast<std::int64_t>((rect.height() - 1) / 2)};
}

/// Calls visit(cell) in reading order.
template <typename Visit>
void forEachCell(const Rect& rect, const Visit& visit)
{
    for (Cell cell = rect.topLeft(); cell.y <= rect.bottom; ++cell.y) {
        for (cell.x = rect.left; cell.x <= rect.right; ++cell.x)
            visit(cell);
    }
}

/// A set of cells that costs as much as its outline, whatever its area. It is QRegion's idea with the 64-bit
/// coordinates that Life needs.
class Region {
public:
    Region() = default;
    explicit Region(const Rect& rect);
    /// They may overlap, and come in any order.
    static Region of(std::span<const Rect> rects);
    static Region of(std::span<const Cell> cells);

    bool isEmpty() const { return m_bands.empty(); }
    bool contains(Cell cell) const;
    /// It must not be empty.
    Rect bounds() const;
    /// Exact up to 2^53.
    double area() const;
    /// None overlaps another.
    std::vector<Rect> rects() const;

    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        for (const Rect& rect : rects())
            forEachCell(rect, visit);
    }

    Region operator|(const Region& other) const;
    Region operator&(const Region& other) const;
    Region operator-(const Region& other) const;
    Region moved(Cell offset) const;
    Region mapped(Symmetry symmetry) const;

    bool operator==(const Region&) const = default;

private:
    /// Rows that are all alike. Going right, the region begins at one edge and is over at the next.
    struct Band {
        std::int64_t top;
        std::int64_t bottom;
        std::vector<std::int64_t> edges;

        bool operator==(const Band&) const = default;
    };
    Region combined(const Region& other, bool (*keeps)(bool inThis, bool inOther)) const;
    void append(Band band);

    /// From the top. None is empty and no two that touch are alike, so equal sets are equal values.
    std::vector<Band> m_bands;
};

} // namespace gridcade

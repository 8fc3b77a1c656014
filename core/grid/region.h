#pragma once

#include "core/grid/symmetry.h"

#include <span>
#include <vector>

namespace gridcade {

constexpr Rect rectBetween(Cell a, Cell b)
{
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

/// Rounds toward the top left.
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

/// A set of cells whose time and memory grow with its outline, not with its area. It is QRegion's idea with
/// the 64-bit coordinates that Life needs.
class Region {
public:
    Region() = default;
    explicit Region(const Rect& rect);
    /// The rectangles or cells may overlap, and may come in any order.
    static Region of(std::span<const Rect> rects);
    static Region of(std::span<const Cell> cells);

    bool isEmpty() const { return m_bands.empty(); }
    bool contains(Cell cell) const;
    /// The region must not be empty.
    Rect bounds() const;
    /// The count is exact up to 2^53.
    double area() const;
    /// Returns rectangles that cover the region and do not overlap.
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
    /// A band is a run of identical rows. Its edges are in pairs: the first column inside the region, and
    /// then the first outside it again.
    struct Band {
        std::int64_t top;
        std::int64_t bottom;
        std::vector<std::int64_t> edges;

        bool operator==(const Band&) const = default;
    };
    Region combined(const Region& other, bool (*keeps)(bool inThis, bool inOther)) const;
    void append(Band band);

    /// The bands are sorted from the top. None is empty and no two that touch are alike, so equal sets are
    /// equal values.
    std::vector<Band> m_bands;
};

} // namespace gridcade

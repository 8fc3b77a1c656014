#pragma once

#include "core/grid/cell.h"

#include <vector>

namespace gridcade {

/// A dense rectangle of values with its top-left at (0, 0).
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T value = {})
        : m_width(width), m_height(height), m_values(static_cast<std::size_t>(width) * height, value)
    {
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    Rect bounds() const { return {0, 0, m_width - 1, m_height - 1}; }
    bool contains(Cell cell) const { return bounds().contains(cell); }

    T& operator[](Cell cell) { return m_values[cell.y * m_width + cell.x]; }
    const T& operator[](Cell cell) const { return m_values[cell.y * m_width + cell.x]; }
    T valueOr(Cell cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }
    const std::vector<T>& values() const { return m_values; }

    /// Calls visit(cell, value) in reading order.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (int y = 0; y < m_height; ++y) {
            for (int x = 0; x < m_width; ++x)
                visit(Cell{x, y}, (*this)[{x, y}]);
        }
    }

    /// Returns a copy of `area`. Where that reaches past the edges, the copy holds `outside`.
    Grid cut(const Rect& area, T outside) const
    {
        Grid part(static_cast<int>(area.width()), static_cast<int>(area.height()));
        part.forEach([&](Cell cell, const T&) { part[cell] = valueOr(cell + area.topLeft(), outside); });
        return part;
    }

    bool operator==(const Grid&) const = default;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_values;
};

} // namespace gridcade

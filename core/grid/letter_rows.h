#pragma once

#include "core/base/json_reader.h"
#include "core/grid/grid.h"

// These read and write grids that are stored as rows of letters. A value's letter is at that value's index in
// `letters`.
namespace gridcade {

/// Letters match in any case. After an error the grid is 1 x 1.
Grid<std::uint8_t> readLetterIndexes(const JsonValue& rows, std::string_view letters, int largestSide);

template <typename Enum>
Grid<Enum> readLetterRows(const JsonValue& rows, std::string_view letters, int largestSide)
{
    const auto indexes = readLetterIndexes(rows, letters, largestSide);
    Grid<Enum> grid(indexes.width(), indexes.height());
    indexes.forEach([&](Cell cell, std::uint8_t index) { grid[cell] = static_cast<Enum>(index); });
    return grid;
}

template <typename Enum>
std::vector<Json> writeLetterRows(const Grid<Enum>& grid, std::string_view letters)
{
    std::vector<std::string> rows(grid.height());
    grid.forEach([&](Cell cell, Enum value) { rows[cell.y] += letters[static_cast<std::size_t>(value)]; });
    return {rows.begin(), rows.end()};
}

} // namespace gridcade

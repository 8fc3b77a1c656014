#pragma once

#include "core/life/rules/transition.h"

namespace gridcade::life {

/// A transition as tables of 64 bytes, which compute four rows of cells from six.
///
/// Six cells of a row are the neighbours of four, and the three that a cell needs are its window on them.
/// Turning the six bits by three moves that window to the other three bits. So a plain row and a turned one
/// make an index without any shift. The entry has a bit for each window on the third row.
struct alignas(64) RowTables {
    using Table = std::array<std::uint8_t, 64>;
    /// The cell's place among the four picks the table.
    using ByCell = std::array<Table, 4>;

    /// Turns six bits by three.
    alignas(64) static constexpr Table turned = [] {
        Table table{};
        for (unsigned six = 0; six < table.size(); ++six)
            table[six] = (six << 3 | six >> 3) & 63;
        return table;
    }();

    /// Gives the bit of an entry that a third row picks.
    alignas(64) static constexpr ByCell bits = [] {
        ByCell tables{};
        for (unsigned i = 0; i < 4 * 64; ++i)
            tables[i / 64][i % 64] = 1 << (i % 64 >> i / 64 & 7);
        return tables;
    }();

    RowTables() = default;
    explicit RowTables(const Transition& transition);

    /// Each of the four rows has its own tables. Rows 1 and 4 of the six are turned, and rows 2 and 3 are the
    /// third row for two each, which saves work.
    std::array<ByCell, 4> entries{};
};

/// Reverses three cells of a row: a transition has the west in the highest bit, and the kernels in the
/// lowest.
constexpr unsigned westFirst(unsigned row)
{
    return (row >> 2 & 1) | (row & 2) | (row & 1) << 2;
}

} // namespace gridcade::life

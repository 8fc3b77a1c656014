#pragma once

#include "core/life/cells.h"

#include <unordered_map>

namespace gridcade::life {

/// A sparse plane with a byte for each cell, in square sheets.
class BytePlane {
public:
    /// A sheet is 2^shift cells a side.
    explicit BytePlane(int shift) : m_shift(shift), m_side(std::int64_t{1} << shift) {}

    /// The origin lies in the middle of a sheet, so that a small grid needs only one.
    Cell sheetOf(Cell cell) const { return squareOf(cell + Cell{m_side / 2, m_side / 2}, m_shift); }
    Rect areaOfSheet(Cell sheet) const;
    Rect sheetsOf(const Rect& area) const;
    std::size_t bytesPerSheet() const { return m_side * m_side; }
    std::size_t bytes() const { return m_sheets.size() * bytesPerSheet(); }

    void load(const Cells& cells);
    /// Copies the area into rows of `stride` that are blank so far.
    void read(const Rect& area, State* rows, std::size_t stride) const;
    /// The area must lie in one sheet.
    void write(const Rect& area, const State* rows, std::size_t stride);
    void removeIfBlank(Cell sheet);
    /// Shares all that has not been written since with the last result.
    Cells cells();

private:
    struct Sheet {
        std::vector<State> states;
        std::optional<Rect> unsaved;
    };

    State* statesFrom(Cell cell);
    Planes planesOf(Cell block);

    int m_shift;
    std::int64_t m_side;
    std::unordered_map<Cell, Sheet, CellHash> m_sheets;
    Cells m_saved;
};

} // namespace gridcade::life

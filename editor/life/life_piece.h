#pragma once

#include "editor/documents/piece.h"

namespace gridcade::editor {

Result<life::Cells> cellsFilling(const Region& region, life::State state);

/// `how` is And for the part inside the region, or Without for the rest.
Result<life::Cells> masked(const life::Cells& cells, const Region& region, life::Combine how);
Result<life::Cells> mappedCells(const Result<life::Cells>& cells, Symmetry symmetry);
life::Cells mappedHexagonCells(const life::Cells& cells, Symmetry symmetry);

/// The cells stay where they were cut, since moving a huge pattern is the slow part and need happen only
/// once.
class LifePiece final : public Piece {
public:
    /// The marks lie beside the cells and turn with them, but are never put down. Hexagons turn by a sixth of
    /// a circle, and flip as they are seen.
    LifePiece(Region shape, Result<life::Cells> cells, Cell middle, life::Cells marks = {},
              bool isHexagonal = false);

    life::Population population() const { return m_cells.value_or(life::Cells()).population(); }
    /// These two return what would lie where, if the piece were put there.
    life::Cells cellsAt(Cell at) const;
    life::Cells marksAt(Cell at) const;

    /// Returns whether the cells can follow the pointer. If not, only the outline does.
    bool isQuickToMove() const { return m_isQuickToMove; }
    SharedPiece mapped(Symmetry symmetry) const override;
    Result<life::Cells> onto(const life::Snapshot& under, Cell at, PasteMode mode) const;
    /// Returns how many of its cells would lie outside the grid if it were put there.
    life::Population cellsOutside(const Rect& grid, Cell at) const;

private:
    SharedPiece mappedAsHexagons(Symmetry symmetry) const;

    Result<life::Cells> m_cells;
    Cell m_middle;
    life::Cells m_marks;
    bool m_isHexagonal;
    bool m_isQuickToMove;
};

} // namespace gridcade::editor

#pragma once

#include "editor/documents/piece.h"

namespace gridcade::editor {

Result<life::Cells> cellsFilling(const Region& region, life::State state);

/// `how` is And for the part inside the region, or Without for the rest.
Result<life::Cells> masked(const life::Cells& cells, const Region& region, life::Combine how);

/// The cells stay where they were cut, since moving a huge pattern is the slow part and need happen only
/// once.
class LifePiece final : public Piece {
public:
    LifePiece(Region shape, Result<life::Cells> cells, Cell middle);

    /// Returns whether the cells can follow the pointer. If not, only the outline does.
    bool isQuickToMove() const { return m_isQuickToMove; }
    SharedPiece mapped(Symmetry symmetry) const override;
    Result<life::Cells> onto(const life::Snapshot& under, Cell at, PasteMode mode) const;
    /// Returns how many of its cells would lie outside the grid if it were put there.
    life::Population cellsOutside(const Rect& grid, Cell at) const;

private:
    Result<life::Cells> m_cells;
    Cell m_middle;
    bool m_isQuickToMove;
};

} // namespace gridcade::editor

#pragma once

#include "core/daleks/board.h"
#include "editor/documents/piece.h"

namespace gridcade::editor {

/// Part of a board in hand.
class BoardPiece final : public Piece {
public:
    using Squares = std::vector<std::pair<Cell, daleks::Square>>;

    BoardPiece(Region shape, Squares squares) : Piece(std::move(shape)), m_squares(std::move(squares)) {}

    const Squares& squares() const { return m_squares; }

    SharedPiece mapped(Symmetry symmetry) const override
    {
        Squares turned = m_squares;
        for (auto& [cell, square] : turned)
            cell = symmetry(cell);
        return std::make_shared<BoardPiece>(shape().mapped(symmetry), std::move(turned));
    }

private:
    Squares m_squares;
};

} // namespace gridcade::editor

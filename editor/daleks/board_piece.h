#pragma once

#include "core/daleks/board.h"
#include "editor/documents/piece.h"

namespace gridcade::editor {

/// All that is on one square. A board has one layer in the editor, whose values hold both parts.
struct Contents {
    daleks::Square piece = daleks::Square::Floor;
    daleks::Floor floor = daleks::Floor::Plain;

    static constexpr int kindsOfPiece = daleks::squareLetters.size();

    static Contents of(int value)
    {
        return {static_cast<daleks::Square>(value % kindsOfPiece),
                static_cast<daleks::Floor>(value / kindsOfPiece)};
    }
    static Contents at(const daleks::Board& board, Cell cell) { return {board[cell], board.floorAt(cell)}; }
    int value() const { return static_cast<int>(floor) * kindsOfPiece + static_cast<int>(piece); }

    Contents mapped(Symmetry symmetry) const
    {
        return {piece, isBelt(floor) ? daleks::beltToward(symmetry(wayOf(floor))) : floor};
    }
};

/// Part of a board in hand.
class BoardPiece final : public Piece {
public:
    using Squares = std::vector<std::pair<Cell, Contents>>;

    BoardPiece(Region shape, Squares squares) : Piece(std::move(shape)), m_squares(std::move(squares)) {}

    const Squares& squares() const { return m_squares; }

    SharedPiece mapped(Symmetry symmetry) const override
    {
        Squares turned = m_squares;
        for (auto& [cell, contents] : turned) {
            cell = symmetry(cell);
            contents = contents.mapped(symmetry);
        }
        return std::make_shared<BoardPiece>(shape().mapped(symmetry), std::move(turned));
    }

private:
    Squares m_squares;
};

} // namespace gridcade::editor

#pragma once

#include "app/daleks/drawing/board_piece_item.h"
#include "app/daleks/drawing/markings.h"
#include "app/ui/canvas/canvas.h"

#include <unordered_map>

namespace gridcade::app {

/// What Scrapyard puts on a canvas: the board with its animation, and items for the pieces and the markings.
/// The canvas outlives it.
class DaleksScene {
public:
    /// On a board with more pieces than this the painter draws them, which is quicker than an item for each.
    static constexpr int mostPieceItems = 64;

    DaleksScene(Canvas& canvas, const daleks::Board& board);

    DaleksPainter& painter() { return m_painter; }
    const Animation& animation() const { return m_animation; }
    const Markings& markings() const { return m_markings; }

    /// Shows the board at rest. The editor changes pieces as freely as walls, so there none is an item.
    void showBoard(const daleks::Board& board, bool isEditing);
    /// Cuts short whatever is showing, then plays beats that end at `after`.
    void startTurn(const std::vector<daleks::Beat>& beats, const daleks::Board& after);
    void finishTurn();
    void tick();
    /// Shows where the ticks since the last frame have led, and returns the sounds that have fallen due.
    std::vector<Sound> showFrame();

    void setMarkings(Markings markings);
    /// Keeps a few squares round this one in view, on a board that scrolls.
    void keepInView(Cell cell);

private:
    using PiecesByCell = std::unordered_map<Cell, std::unique_ptr<BoardPieceItem>, CellHash>;

    template <typename Item, typename... Arguments>
    std::unique_ptr<Item> makeItem(Arguments&&... arguments)
    {
        return std::unique_ptr<Item>(m_canvas.addItem<Item>(std::forward<Arguments>(arguments)...));
    }
    /// Returns the squares of Pip and the robots, or nothing if they should not be items.
    std::optional<std::vector<Cell>> squaresForItems() const;
    /// Takes out the items, each under the square on which the current beat leaves it.
    PiecesByCell takePieces();
    /// Gives each piece on the board the item that has arrived on its square, or else a new one.
    void matchPieces(PiecesByCell arrived);

    Canvas& m_canvas;
    Animation m_animation;
    DaleksPainter m_painter{m_animation};
    bool m_isEditing = true;
    Markings m_markings;

    std::vector<std::unique_ptr<BoardPieceItem>> m_pieces;
    std::unique_ptr<CanvasItem> m_effects;
    std::vector<std::unique_ptr<CanvasItem>> m_markingItems;
};

} // namespace gridcade::app

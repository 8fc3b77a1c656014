#pragma once

#include "app/daleks/drawing/daleks_painter.h"
#include "app/ui/canvas/canvas_item.h"

namespace gridcade::app {

/// Pip, a robot, or scrap while it is pushed. The same item follows a piece from square to square.
class BoardPieceItem final : public CanvasItem {
public:
    explicit BoardPieceItem(DaleksPainter& board) : CanvasItem(Depth::Pieces), m_board(board) {}

    daleks::Square piece() const { return m_motion.piece; }
    /// Returns the square that it stands on, or is on its way to.
    Cell cell() const { return m_motion.to; }

    void stand(daleks::Square piece, Cell cell);
    /// A moving piece passes over those that stand, and over those with a lower `height`, from 0 to 1.
    void travel(const daleks::Beat::Motion& motion, double height);
    /// Moves to where the animation now has it.
    void followAnimation();

    QRectF boundingRect() const override { return m_bounds; }
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override;

private:
    void setMotion(const daleks::Beat::Motion& motion, bool isMoving);

    DaleksPainter& m_board;
    daleks::Beat::Motion m_motion{};
    bool m_isMoving = false;
    QRectF m_bounds;
};

} // namespace gridcade::app

#include "app/daleks/drawing/board_piece_item.h"

#include "app/daleks/words.h"

#include <QPainterPath>

namespace gridcade::app {

void BoardPieceItem::stand(daleks::Square piece, Cell cell)
{
    setZValue(static_cast<int>(Depth::Pieces));
    setMotion({piece, cell, cell}, false);
}

void BoardPieceItem::travel(const daleks::Beat::Motion& motion, double height)
{
    setZValue(static_cast<int>(Depth::Pieces) + (1 + height) / 4);
    setMotion(motion, true);
}

void BoardPieceItem::setMotion(const daleks::Beat::Motion& motion, bool isMoving)
{
    if (motion.piece != piece())
        setToolTip(describe(motion.piece));
    m_motion = motion;
    m_isMoving = isMoving;
    prepareGeometryChange();
    followCamera();
}

void BoardPieceItem::followAnimation()
{
    if (!m_isMoving)
        return;
    prepareGeometryChange();
    followCamera();
}

void BoardPieceItem::followCamera()
{
    const double side = camera().scale();
    const QSizeF square(side, side);
    if (!m_isMoving) {
        setPos(camera().toView(cell()));
        m_bounds = {{}, square};
        return;
    }
    setPos((m_board.centreOnWay(camera(), m_motion) - QPointF(side, side) / 2).toPoint());
    // Pip's light, and the rings at both ends of a teleport, reach beyond the squares themselves.
    const double reach = 3 * side;
    const QRectF way =
        QRectF(camera().toView(m_motion.from), square) | QRectF(camera().toView(m_motion.to), square);
    m_bounds = way.adjusted(-reach, -reach, reach, reach).translated(-pos());
}

QPainterPath BoardPieceItem::shape() const
{
    QPainterPath square;
    square.addRect(0, 0, camera().scale(), camera().scale());
    return square;
}

void BoardPieceItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    // The board's painter works in the view's coordinates.
    painter->translate(-pos());
    if (m_isMoving)
        m_board.paintMotion(*painter, camera(), m_motion);
    else
        m_board.paintPiece(*painter, camera(), piece(), cell());
}

} // namespace gridcade::app

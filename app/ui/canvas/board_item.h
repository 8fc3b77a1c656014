#pragma once

#include "app/ui/canvas/board_painter.h"
#include "app/ui/canvas/canvas_item.h"

namespace gridcade::app {

/// The ground, Life's cells or a town with its crowd, as one item that fills the view. An item for each tile
/// would take a hundred times as long to draw.
class BoardItem final : public CanvasItem {
public:
    explicit BoardItem(BoardPainter& painter) : CanvasItem(Depth::Board), m_painter(painter) {}

    QRectF boundingRect() const override { return camera().view(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        m_painter.paint(*painter, camera());
    }

protected:
    void followCamera() override {}

private:
    BoardPainter& m_painter;
};

} // namespace gridcade::app

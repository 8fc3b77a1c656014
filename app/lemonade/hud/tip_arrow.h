#pragma once

#include "app/ui/canvas/canvas_item.h"

namespace gridcade::app {

/// Points down at whatever in the town a tip speaks of.
class TipArrow final : public CanvasItem {
public:
    TipArrow() : CanvasItem(Depth::Cursor) { hide(); }

    /// The place is on the ground, in tile widths. Without one the arrow is hidden.
    void pointAt(std::optional<QPointF> place);

    QRectF boundingRect() const override { return camera().view(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    QPointF m_place;
};

} // namespace gridcade::app

#include "app/ui/canvas/canvas_item.h"

namespace gridcade::app {

CanvasItem::CanvasItem(Depth depth)
{
    setZValue(static_cast<int>(depth));
    setAcceptedMouseButtons(Qt::NoButton);
}

void CanvasItem::setCamera(const Camera& camera)
{
    prepareGeometryChange();
    m_camera = camera;
    followCamera();
}

} // namespace gridcade::app

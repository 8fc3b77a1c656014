#include "app/lemonade/editing/inspector_tool.h"

#include "app/lemonade/drawing/map_label.h"
#include "app/lemonade/drawing/projection.h"

namespace gridcade::app {
namespace {

/// A label is far longer than its tile, and a click anywhere on its letters means it.
class LabelUnderPointer final : public QObject {
public:
    LabelUnderPointer(const Canvas& canvas, const editor::Controller& controller) : m_canvas(canvas)
    {
        const auto keep = [this](QPointF point) { m_pointer = point; };
        connect(&canvas, &Canvas::moved, this, keep);
        connect(&canvas, &Canvas::pressed, this, keep);
        connect(&canvas, &Canvas::pointerLeft, this, [this] { m_pointer.reset(); });
        connect(&controller, &editor::Controller::ledByKeysChanged, this, [this, &controller] {
            if (controller.isLedByKeys())
                m_pointer.reset();
        });
    }

    std::optional<Cell> cell() const
    {
        if (!m_pointer)
            return std::nullopt;
        for (const QGraphicsItem* item :
             m_canvas.scene()->items(*m_pointer, Qt::IntersectsItemBoundingRect)) {
            const auto* label = dynamic_cast<const MapLabel*>(item);
            if (label && label->isVisible() && isOnLetters(*label, *m_pointer))
                return label->lettering().cell;
        }
        return std::nullopt;
    }

private:
    /// Most of the rectangle round a slanting label is empty.
    bool isOnLetters(const MapLabel& label, QPointF point) const
    {
        constexpr double halfHeight = 10;
        const auto& street = label.lettering().street;
        const QPointF way = street ? projectCorner(*street) : QPointF(1, 0);
        const QPointF offset = point - label.boundingRect().center();
        const double aside = (offset.x() * way.y() - offset.y() * way.x()) / std::hypot(way.x(), way.y());
        return std::abs(aside) <= halfHeight * m_canvas.camera().pixelRatio();
    }

    const Canvas& m_canvas;
    std::optional<QPointF> m_pointer;
};

} // namespace

std::unique_ptr<editor::Tool> makeInspectTool(const TownToolParts& parts)
{
    const auto label = std::make_shared<LabelUnderPointer>(parts.canvas, parts.controller);
    return std::make_unique<editor::InspectTool>(parts.document, [label] { return label->cell(); });
}

} // namespace gridcade::app

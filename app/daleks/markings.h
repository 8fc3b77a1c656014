#pragma once

#include "app/ui/canvas/canvas_item.h"
#include "core/daleks/turn.h"

#include <QPainterPath>

// Each marking is told by its shape as well as by its colour.
namespace gridcade::app {

/// What the board shows about the next move.
struct Markings {
    std::vector<Cell> safeSteps;
    /// Where a hint says to go.
    std::optional<Cell> hint;
    /// What a step would bring about.
    std::vector<daleks::Beat> preview;
};

/// A dot on a square that Pip can step to and live, or a frame round the square that a hint names.
class MarkedSquareItem final : public CanvasItem {
public:
    enum class Kind : std::uint8_t { SafeStep, Hint };

    MarkedSquareItem(Kind kind, Cell cell);

    QRectF boundingRect() const override { return {0, 0, camera().scale(), camera().scale()}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override { setPos(camera().toView(m_cell)); }

private:
    Kind m_kind;
    Cell m_cell;
};

/// Arrows where the pieces would go after a step, bursts where robots would crash, and a cross if Pip would
/// be caught.
class StepPreviewItem final : public CanvasItem {
public:
    explicit StepPreviewItem(std::vector<daleks::Beat> beats);

    QRectF boundingRect() const override { return camera().view(); }
    /// It has no shape, so the pointer finds the pieces beneath it.
    QPainterPath shape() const override { return {}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    std::vector<daleks::Beat> m_beats;
};

} // namespace gridcade::app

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
    /// Where a vaguer hint says to make for.
    std::optional<Cell> keySquare;
    /// These are the ways in which the gadget in hand can be aimed.
    std::vector<Cell> aims;
    /// These are the last steps of whatever caught Pip.
    std::vector<daleks::Beat::Motion> captors;
    /// What a step would bring about.
    std::vector<daleks::Beat> preview;
    /// This is the square that is being read out.
    std::optional<Cell> reviewed;
};

/// A sign on one square: a dot for a safe step, a frame for a hint, a ring for a square to make for, a
/// diamond for an aim, a minus for a piece that does nothing, and a square for what is being read out.
class MarkedSquareItem final : public CanvasItem {
public:
    enum class Kind : std::uint8_t { SafeStep, Hint, KeySquare, Aim, Idle, Reviewed };

    MarkedSquareItem(Kind kind, Cell cell);

    QRectF boundingRect() const override { return {0, 0, camera().scale(), camera().scale()}; }
    QPainterPath shape() const override { return {}; }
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

/// Whatever caught Pip, standing over him, with its path. On the board itself the two share a square.
class CaptorItem final : public CanvasItem {
public:
    explicit CaptorItem(const daleks::Beat::Motion& motion) : CanvasItem(Depth::Labels), m_motion(motion) {}

    QRectF boundingRect() const override { return camera().view(); }
    QPainterPath shape() const override { return {}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override {}

private:
    daleks::Beat::Motion m_motion;
    QPixmap m_sprite;
};

} // namespace gridcade::app

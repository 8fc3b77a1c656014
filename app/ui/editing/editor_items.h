#pragma once

#include "app/ui/canvas/canvas.h"
#include "editor/controller.h"
#include "editor/tools/mirrors.h"

// What the editor draws over the level. Each mark is light on dark, so that it shows on any ground.
namespace gridcade::app {

/// Tints some cells and draws a line round them.
class RegionItem : public CanvasItem {
public:
    struct Look {
        QColor tint;
        Qt::PenStyle line;
    };

    RegionItem(const QString& name, Depth depth, const editor::Surface& surface, Look look);

    void setRegion(const Region& region);

    QRectF boundingRect() const override { return m_bounds; }
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override;

private:
    const editor::Surface& m_surface;
    Look m_look;
    Region m_region;
    /// These three hold only the part that is in view.
    QList<QPolygonF> m_patches;
    QList<QLineF> m_edges;
    QRectF m_bounds;
};

/// The selection. It turns the pointer into a move cursor wherever a drag would move it.
class SelectionItem final : public RegionItem {
public:
    SelectionItem(const editor::Controller& controller, Canvas& canvas);

    /// Is called when the tool or the selection has changed under the pointer.
    void dropMoveCursor();

protected:
    void hoverMoveEvent(QGraphicsSceneHoverEvent* event) override;
    void hoverLeaveEvent(QGraphicsSceneHoverEvent* /*event*/) override { dropMoveCursor(); }

private:
    bool wouldBeMoved(const QGraphicsSceneHoverEvent& event) const;

    const editor::Controller& m_controller;
    Canvas& m_canvas;
    bool m_showsMoveCursor = false;
};

/// The lines in which the mirrors stand, right across the view.
class MirrorsItem final : public CanvasItem {
public:
    explicit MirrorsItem(const editor::ToolContext& context);

    /// Is called when the options or the level's size may have changed.
    void followContext();

    QRectF boundingRect() const override { return m_lines.isEmpty() ? QRect() : camera().view(); }
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    void followCamera() override;

private:
    const editor::ToolContext& m_context;
    QList<QLineF> m_lines;
};

/// Owns the editor's items in a canvas's scene, and keeps them in step with the controller.
class EditorItems : public QObject {
public:
    EditorItems(const editor::Controller& controller, Canvas& canvas);

    /// Without the tools, only a paste and what it leaves selected are marked.
    void setToolsShown(bool shown);

private:
    void showSelection();
    void showOutlines();

    const editor::Controller& m_controller;
    bool m_areToolsShown = false;
    /// Items of one depth are stacked in the order in which they are made.
    std::unique_ptr<MirrorsItem> m_mirrors;
    std::unique_ptr<SelectionItem> m_selection;
    std::unique_ptr<RegionItem> m_marquee;
    std::unique_ptr<RegionItem> m_piece;
    std::unique_ptr<RegionItem> m_cursor;
};

} // namespace gridcade::app

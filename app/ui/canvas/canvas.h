#pragma once

#include "app/ui/canvas/board_painter.h"
#include "app/ui/canvas/canvas_item.h"
#include "app/ui/canvas/captions.h"
#include "editor/surface.h"

#include <QGraphicsView>
#include <QVariantAnimation>

namespace gridcade::app {

class CommandRegistry;
class Minimap;

/// The view of a level. Its scene holds the board as one item, and whatever items the game and the editor
/// add. It pans and zooms, and passes on what its items leave of the pointer. Points are in device pixels.
class Canvas final : public QGraphicsView, public editor::Surface {
    Q_OBJECT
public:
    explicit Canvas(const CommandRegistry& commands);

    /// Is called once. The canvas is not shown or used after the painter has gone.
    void setPainter(BoardPainter* painter);
    /// Makes an item in the scene. The scene owns it, and it may be deleted at any time.
    template <typename Item, typename... Arguments>
    Item* addItem(Arguments&&... arguments)
    {
        auto* item = new Item(std::forward<Arguments>(arguments)...);
        adopt(item);
        return item;
    }

    /// The middle button always drags the view.
    void setLeftButtonPans(bool pans);
    void setRightButtonPans(bool pans) { m_rightButtonPans = pans; }

    const Camera& camera() const { return m_camera; }
    /// Shows the whole level, and goes on doing so through resizes until the user pans or zooms.
    void fit();
    bool isFitted() const { return m_fitted; }
    void holdStill() { m_fitted = false; }
    /// Returns to a view that camera() gave earlier.
    void lookAs(const Camera& camera);
    /// Puts a point of the level in the middle, at this many logical pixels a unit.
    void lookAt(QPointF point, double scale);
    /// Slides a point of the level to the middle. Any other move of the view ends the slide.
    void glideTo(QPointF point, bool atOnce);
    /// Returns the part of the view that the tip leaves free.
    QRectF freeView() const;
    /// Fits again if the level's size has changed.
    void followExtent();
    void zoomIn() { zoomBy(1.5); }
    void zoomOut() { zoomBy(1 / 1.5); }
    void zoomBy(double factor);
    void panBy(QPointF distance);

    void setGridShown(bool shown);
    void showMinimap(bool shown);
    void showFrameRate(bool shown) { m_captions.showFrameRate(shown); }
    const Captions& captions() const { return m_captions; }
    /// The banner stays over the level until it is set to nothing.
    void setBanner(const QString& text) { m_captions.setBanner(text); }
    /// A tip is a line of help, which stays likewise.
    void setTip(const QString& text);

    Cell cellAt(QPointF point) const { return m_painter->cellAt(m_camera, point); }
    editor::Aim aimAt(QPointF point) const;

    Rect cellsInView() const override;
    Cell middleCell() const override { return cellAt(m_camera.view().center()); }
    QPolygonF outline(Cell cell) const override { return m_painter->outline(m_camera, cell); }
    void reveal(Cell cell) override;
    void refresh() override { viewport()->update(); }
    void say(const QString& message) override { m_captions.say(message); }
    void refuse(const QString& reason) override;
    QIcon thumbnail(const editor::PaletteEntry& entry) const override;
    QIcon icon(const QString& name) const override;
    QString keyLabel(const QString& commandId) const override;

Q_SIGNALS:
    void pressed(QPointF point);
    /// It is not sent while the right button pans.
    void rightPressed(QPointF point);
    /// It is sent while the right button pans, if it comes up where it went down.
    void rightClicked();
    void moved(QPointF point);
    void released();
    void pointerLeft();
    /// The camera or freeView() has changed, and the items know it.
    void viewChanged();
    /// The editor has turned something down.
    void refused();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void adopt(CanvasItem* item);
    void matchViewport();
    void updateLimits();
    void showCamera();
    /// Ends fitting and gliding, for a view that has been chosen.
    void takeOver();

    const CommandRegistry& m_commands;
    BoardPainter* m_painter = nullptr;
    Minimap* m_minimap = nullptr;
    Camera m_camera;
    QVariantAnimation m_glide;
    bool m_fitted = true;
    bool m_leftButtonPans = false;
    bool m_rightButtonPans = true;
    Qt::KeyboardModifiers m_modifiers;
    QPoint m_pressedAt;
    std::optional<QPointF> m_draggedFrom;
    Captions m_captions;
};

} // namespace gridcade::app

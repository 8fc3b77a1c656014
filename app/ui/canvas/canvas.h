#pragma once

#include "app/ui/canvas/captions.h"
#include "app/ui/canvas/minimap.h"
#include "editor/surface.h"

#include <QElapsedTimer>
#include <QGraphicsView>
#include <QTimer>

namespace gridcade::app {

/// Without Ctrl, Alt or Meta, which belong to the menus.
bool isPlain(const QKeyEvent& key);

/// The view of a level. Its scene is the size of the window and holds one item, which has the game's painter
/// draw what the camera sees: an item for each tile is far too slow. It pans and zooms, and passes all
/// other input on. Points are in device pixels.
class Canvas final : public QGraphicsView, public editor::Surface {
    Q_OBJECT
public:
    Canvas();

    void setPainter(BoardPainter* painter);
    void setOverlay(std::function<void(QPainter&)> overlay) { m_overlay = std::move(overlay); }
    /// Gets keys before the view can scroll with them, and returns whether it used one.
    void setKeyHandler(std::function<bool(const QKeyEvent&)> handler) { m_keyHandler = std::move(handler); }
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
    /// Fits again if the level's size has changed.
    void followExtent();
    void zoomIn() { zoomBy(1.5); }
    void zoomOut() { zoomBy(1 / 1.5); }
    void zoomBy(double factor);
    void panBy(QPointF distance);

    void showMinimap(bool shown);
    void showFrameRate(bool shown) { m_captions.showFrameRate(shown); }
    /// Stays over the level until it is set to nothing.
    void setBanner(const QString& text) { m_captions.setBanner(text); }
    /// A line of help, which stays likewise.
    void setTip(const QString& text) { m_captions.setTip(text); }

    Cell cellAt(QPointF point) const { return m_painter->cellAt(m_camera, point); }
    editor::Aim aimAt(QPointF point) const;
    Rect cellsInView() const override;
    Cell middleCell() const override { return cellAt(m_camera.view().center()); }
    QPolygonF outline(Cell cell) const override { return m_painter->outline(m_camera, cell); }
    void reveal(Cell cell) override;
    void refresh() override { viewport()->update(); }
    void say(const QString& message) override { m_captions.say(message); }
    QIcon thumbnail(const editor::PaletteEntry& entry) const override;
    QIcon icon(const QString& name) const override;

Q_SIGNALS:
    void pressed(QPointF point);
    /// Unless that button pans.
    void rightPressed(QPointF point);
    void moved(QPointF point);
    void released();
    void pointerLeft();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    class BoardItem;
    void paintBoard(QPainter& painter);
    void matchViewport();
    void updateLimits();
    void steerByMinimap(QPointF point);

    BoardItem* m_item;
    BoardPainter* m_painter = nullptr;
    Camera m_camera;
    bool m_fitted = true;
    bool m_leftButtonPans = false;
    bool m_rightButtonPans = true;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<QPointF> m_draggedFrom;
    std::optional<Minimap> m_minimap;
    bool m_isSteering = false;
    std::function<void(QPainter&)> m_overlay;
    std::function<bool(const QKeyEvent&)> m_keyHandler;

    Captions m_captions;
};

} // namespace gridcade::app

#include "app/ui/canvas/canvas.h"

#include "app/ui/icons.h"

#include "core/grid/region.h"

#include <QElapsedTimer>
#include <QGraphicsItem>
#include <QMouseEvent>
#include <cmath>

namespace gridcade::app {

bool isPlain(const QKeyEvent& key)
{
    return !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

class Canvas::BoardItem final : public QGraphicsItem {
public:
    explicit BoardItem(Canvas& canvas) : m_canvas(canvas) {}

    void resize(QSizeF size)
    {
        prepareGeometryChange();
        m_size = size;
    }
    QRectF boundingRect() const override { return {{}, m_size}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override
    {
        m_canvas.paintBoard(*painter);
    }

private:
    Canvas& m_canvas;
    QSizeF m_size;
};

Canvas::Canvas() : m_item(new BoardItem(*this)), m_captions(*this)
{
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_item);
    setAccessibleName(tr("Board"));
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void Canvas::setPainter(BoardPainter* painter)
{
    m_painter = painter;
    updateLimits();
}

void Canvas::setLeftButtonPans(bool pans)
{
    m_leftButtonPans = pans;
    viewport()->setCursor(pans ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void Canvas::fit()
{
    m_fitted = true;
    updateLimits();
}

void Canvas::lookAs(const Camera& camera)
{
    m_fitted = false;
    m_camera = camera;
    matchViewport();
}

void Canvas::followExtent()
{
    if (m_painter->limits().area != m_camera.limits().area)
        updateLimits();
}

void Canvas::updateLimits()
{
    if (!m_painter)
        return;
    m_camera.setLimits(m_painter->limits());
    if (m_fitted)
        m_painter->fit(m_camera);
    refresh();
}

void Canvas::zoomBy(double factor)
{
    m_fitted = false;
    m_camera.zoom(factor, m_camera.view().center());
    refresh();
}

void Canvas::panBy(QPointF distance)
{
    m_fitted = false;
    m_camera.pan(distance);
    refresh();
}

void Canvas::reveal(Cell cell)
{
    const QRectF place = outline(cell).boundingRect();
    if (!QRectF(m_camera.view()).contains(place))
        panBy(m_camera.view().center() - place.center());
}

editor::Aim Canvas::aimAt(QPointF point) const
{
    return {cellAt(point), m_painter->topCellAt(m_camera, point), m_modifiers};
}

Rect Canvas::cellsInView() const
{
    const QRectF view = m_camera.view().adjusted(-8, -8, 8, 8);
    const std::array corners{cellAt(view.topLeft()), cellAt(view.topRight()), cellAt(view.bottomLeft()),
                             cellAt(view.bottomRight())};
    return Region::of(corners).bounds();
}

void Canvas::showMinimap(bool shown)
{
    if (shown != m_minimap.has_value())
        m_minimap = shown ? std::optional(Minimap()) : std::nullopt;
    refresh();
}

void Canvas::steerByMinimap(QPointF point)
{
    m_fitted = false;
    m_minimap->steer(m_camera, point);
    refresh();
}

QIcon Canvas::thumbnail(const editor::PaletteEntry& entry) const
{
    return untinted(m_painter->thumbnail(entry, qRound(52 * devicePixelRatioF())));
}

QIcon Canvas::icon(const QString& name) const
{
    return themedIcon(name);
}

void Canvas::paintBoard(QPainter& painter)
{
    if (!m_painter)
        return;
    if (m_camera.pixelRatio() != devicePixelRatioF())
        matchViewport();
    QElapsedTimer timer;
    timer.start();
    painter.scale(1 / m_camera.pixelRatio(), 1 / m_camera.pixelRatio());
    painter.save();
    m_painter->paint(painter, m_camera);
    painter.restore();
    if (m_overlay)
        m_overlay(painter);
    if (m_minimap)
        m_minimap->paint(painter, *m_painter, m_camera);
    m_captions.countFrame(timer.nsecsElapsed());
}

void Canvas::matchViewport()
{
    const QSizeF pixels = QSizeF(viewport()->size()) * devicePixelRatioF();
    m_camera.setView({qCeil(pixels.width()), qCeil(pixels.height())}, devicePixelRatioF());
    updateLimits();
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    m_item->resize(viewport()->size());
    setSceneRect(m_item->boundingRect());
    matchViewport();
    m_captions.place();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = event->position() * m_camera.pixelRatio();
    const bool isLeft = event->button() == Qt::LeftButton;
    m_modifiers = event->modifiers();
    if (isLeft && m_minimap && m_minimap->contains(point)) {
        m_isSteering = true;
        steerByMinimap(point);
    } else if (event->button() == Qt::RightButton && !m_rightButtonPans) {
        Q_EMIT rightPressed(point);
    } else {
        if (!isLeft || m_leftButtonPans)
            m_draggedFrom = point;
        if (isLeft)
            Q_EMIT pressed(point);
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position() * m_camera.pixelRatio();
    if (m_isSteering && m_minimap)
        steerByMinimap(point);
    else if (m_draggedFrom)
        panBy(point - std::exchange(*m_draggedFrom, point));
    else
        Q_EMIT moved(point);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    m_draggedFrom.reset();
    m_isSteering = false;
    if (event->button() == Qt::LeftButton || (event->button() == Qt::RightButton && !m_rightButtonPans))
        Q_EMIT released();
}

void Canvas::leaveEvent(QEvent*)
{
    Q_EMIT pointerLeft();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    m_fitted = false;
    m_camera.zoom(std::pow(1.25, event->angleDelta().y() / notch), event->position() * m_camera.pixelRatio());
    refresh();
}

/// A game may use Tab. Shift+Tab always leaves the board.
bool Canvas::focusNextPrevChild(bool next)
{
    return (next && hasFocus() && m_keyHandler &&
            m_keyHandler(QKeyEvent(QEvent::KeyPress, Qt::Key_Tab, {}))) ||
           QGraphicsView::focusNextPrevChild(next);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (isPlain(*event) && m_keyHandler && m_keyHandler(*event))
        return;
    const double step = 60 * m_camera.pixelRatio();
    switch (event->key()) {
    case Qt::Key_Left: panBy({step, 0}); break;
    case Qt::Key_Right: panBy({-step, 0}); break;
    case Qt::Key_Up: panBy({0, step}); break;
    case Qt::Key_Down: panBy({0, -step}); break;
    default: event->ignore();
    }
}

} // namespace gridcade::app

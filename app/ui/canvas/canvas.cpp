#include "app/ui/canvas/canvas.h"

#include "app/ui/canvas/board_item.h"
#include "app/ui/canvas/minimap.h"
#include "app/ui/commands/command_registry.h"
#include "app/ui/icons.h"
#include "core/grid/region.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QtMath>

namespace gridcade::app {

Canvas::Canvas(const CommandRegistry& commands) : m_commands(commands), m_captions(*this)
{
    setScene(new QGraphicsScene(this));
    // The items are few, and all of them move with the camera, so an index would only cost time.
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setAccessibleName(tr("Board"));
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    m_glide.setDuration(400);
    m_glide.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& point) {
        // Setting the ends of a glide changes its value too.
        if (m_glide.state() != QAbstractAnimation::Running)
            return;
        m_camera.centreOn({}, point.toPointF());
        showCamera();
    });
}

void Canvas::setPainter(BoardPainter* painter)
{
    m_painter = painter;
    addItem<BoardItem>(*painter);
    m_minimap = addItem<Minimap>(*painter);
    m_minimap->hide();
    connect(m_minimap, &Minimap::placeChosen, this, [this](Cell cell, QPointF fraction) {
        takeOver();
        m_camera.centreOn(cell, fraction);
        showCamera();
    });
    updateLimits();
}

void Canvas::adopt(CanvasItem* item)
{
    scene()->addItem(item);
    item->setCamera(m_camera);
}

void Canvas::showCamera()
{
    for (QGraphicsItem* item : scene()->items()) {
        if (auto* placed = dynamic_cast<CanvasItem*>(item))
            placed->setCamera(m_camera);
    }
    Q_EMIT viewChanged();
    refresh();
}

void Canvas::takeOver()
{
    m_fitted = false;
    m_glide.stop();
}

void Canvas::setLeftButtonPans(bool pans)
{
    m_leftButtonPans = pans;
    viewport()->setCursor(pans ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void Canvas::fit()
{
    m_glide.stop();
    m_fitted = true;
    updateLimits();
}

void Canvas::lookAs(const Camera& camera)
{
    takeOver();
    m_camera = camera;
    matchViewport();
}

void Canvas::lookAt(QPointF point, double scale)
{
    takeOver();
    matchViewport();
    constexpr double speck = 1e-6;
    m_camera.fit({}, {point, QSizeF(speck, speck)}, scale);
    showCamera();
}

void Canvas::glideTo(QPointF point, bool atOnce)
{
    takeOver();
    if (atOnce) {
        m_camera.centreOn({}, point);
        showCamera();
        return;
    }
    m_glide.setStartValue(m_camera.pointAt(QRectF(m_camera.view()).center()));
    m_glide.setEndValue(point);
    m_glide.start();
}

QRectF Canvas::freeView() const
{
    return QRectF(m_camera.view()).adjusted(0, 0, 0, -m_captions.tipHeight() * m_camera.pixelRatio());
}

void Canvas::setTip(const QString& text)
{
    const int before = m_captions.tipHeight();
    m_captions.setTip(text);
    if (m_captions.tipHeight() != before)
        showCamera();
}

void Canvas::followExtent()
{
    const Camera::Limits wanted = m_painter->limits();
    if (wanted.area != m_camera.limits().area || wanted.slant != m_camera.limits().slant)
        updateLimits();
}

void Canvas::updateLimits()
{
    if (!m_painter)
        return;
    m_camera.setLimits(m_painter->limits());
    if (m_fitted)
        m_painter->fit(m_camera);
    showCamera();
}

void Canvas::zoomBy(double factor)
{
    takeOver();
    m_camera.zoom(factor, m_camera.view().center());
    showCamera();
}

void Canvas::panBy(QPointF distance)
{
    takeOver();
    m_camera.pan(distance);
    showCamera();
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

void Canvas::setGridShown(bool shown)
{
    m_painter->setGridShown(shown);
    refresh();
}

void Canvas::showMinimap(bool shown)
{
    m_minimap->setVisible(shown);
}

void Canvas::refuse(const QString& reason)
{
    say(reason);
    Q_EMIT refused();
}

QIcon Canvas::thumbnail(const editor::PaletteEntry& entry) const
{
    return untinted(m_painter->thumbnail(entry, qRound(52 * devicePixelRatioF())));
}

QIcon Canvas::icon(const QString& name) const
{
    return themedIcon(name);
}

QString Canvas::keyLabel(const QString& commandId) const
{
    return m_commands.keyLabel(commandId);
}

void Canvas::paintEvent(QPaintEvent* event)
{
    // Qt gives no notice when the window moves to a screen with another scale.
    if (m_camera.pixelRatio() != devicePixelRatioF())
        matchViewport();
    QElapsedTimer timer;
    timer.start();
    QGraphicsView::paintEvent(event);
    m_captions.countFrame(timer.nsecsElapsed());
}

void Canvas::matchViewport()
{
    const double ratio = devicePixelRatioF();
    const QSizeF pixels = QSizeF(viewport()->size()) * ratio;
    m_camera.setView({qCeil(pixels.width()), qCeil(pixels.height())}, ratio);
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    setSceneRect({{}, pixels});
    updateLimits();
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    m_captions.place();
    matchViewport();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    QGraphicsView::mousePressEvent(event);
    if (event->isAccepted())
        return;
    event->accept();

    const QPointF point = event->position() * m_camera.pixelRatio();
    const bool isLeft = event->button() == Qt::LeftButton;
    m_modifiers = event->modifiers();
    m_pressedAt = event->pos();
    if (event->button() == Qt::RightButton && !m_rightButtonPans) {
        Q_EMIT rightPressed(point);
        return;
    }
    if (!isLeft || m_leftButtonPans)
        m_draggedFrom = point;
    if (isLeft)
        Q_EMIT pressed(point);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position() * m_camera.pixelRatio();
    if (m_draggedFrom) {
        panBy(point - *m_draggedFrom);
        m_draggedFrom = point;
        return;
    }
    QGraphicsView::mouseMoveEvent(event);
    if (!scene()->mouseGrabberItem())
        Q_EMIT moved(point);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    QGraphicsView::mouseReleaseEvent(event);
    m_draggedFrom.reset();
    if (event->button() == Qt::LeftButton || (event->button() == Qt::RightButton && !m_rightButtonPans))
        Q_EMIT released();
    else if (event->button() == Qt::RightButton &&
             (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        Q_EMIT rightClicked();
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    Q_EMIT pointerLeft();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    takeOver();
    m_camera.zoom(std::pow(1.25, event->angleDelta().y() / notch), event->position() * m_camera.pixelRatio());
    showCamera();
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    // Every key is a command's. QGraphicsView would scroll with the arrows.
    event->ignore();
}

} // namespace gridcade::app

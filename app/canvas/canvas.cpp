#include "app/canvas/canvas.h"

#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "core/grid/region.h"

#include <QGraphicsItem>
#include <QMouseEvent>
#include <cmath>

namespace gridcade::app {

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

Canvas::Canvas()
    : m_item(new BoardItem(*this)), m_toast(plainLabel({}, "toast")), m_banner(plainLabel({}, "banner")),
      m_tip(plainLabel({}, "tip")), m_frameRate(plainLabel({}, "toast"))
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

    m_toast->setObjectName("toast");
    m_banner->setObjectName("banner");
    m_tip->setObjectName("tip");
    m_frameRate->setObjectName("frameRate");
    for (QLabel* label : {m_toast, m_banner, m_tip, m_frameRate}) {
        label->setParent(this);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        label->setAlignment(Qt::AlignCenter);
        label->hide();
    }
    m_toastTimer.setSingleShot(true);
    connect(&m_toastTimer, &QTimer::timeout, m_toast, &QWidget::hide);
    m_frameRateTimer.setSingleShot(true);
    connect(&m_frameRateTimer, &QTimer::timeout, this, &Canvas::reportFrameRate);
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

void Canvas::showFrameRate(bool shown)
{
    if (m_frameRate->isHidden())
        m_frameRate->setText(tr("Counting frames…"));
    m_frameRate->setVisible(shown);
    placeLabels();
}

void Canvas::setBanner(const QString& text)
{
    m_banner->setText(text);
    m_banner->setVisible(!text.isEmpty());
    placeLabels();
}

void Canvas::setTip(const QString& text)
{
    if (text == m_tip->text())
        return;
    m_tip->setText(text);
    m_tip->setVisible(!text.isEmpty());
    placeLabels();
}

void Canvas::say(const QString& message)
{
    m_toast->setText(message);
    m_toast->setVisible(!message.isEmpty());
    m_toastTimer.start(2500 + 40 * static_cast<int>(message.size()));
    placeLabels();
}

QIcon Canvas::thumbnail(const editor::PaletteEntry& entry) const
{
    return untinted(m_painter->thumbnail(entry, qRound(52 * devicePixelRatioF())));
}

QIcon Canvas::icon(const QString& name) const
{
    return themedIcon(name);
}

void Canvas::placeLabels()
{
    constexpr int margin = 10;
    for (QLabel* label : {m_toast, m_banner, m_tip, m_frameRate}) {
        label->setWordWrap(false);
        const int labelWidth = std::min(label->sizeHint().width(), width() - 2 * margin);
        label->setWordWrap(true);
        label->resize(labelWidth + 2, label->heightForWidth(labelWidth + 2));
    }
    m_toast->move((width() - m_toast->width()) / 2, margin);
    m_banner->move((width() - m_banner->width()) / 2, (height() - m_banner->height()) / 2);
    m_tip->move((width() - m_tip->width()) / 2, height() - m_tip->height() - margin);
    m_frameRate->move(margin, height() - m_frameRate->height() - margin);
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
    countFrame(timer.nsecsElapsed());
}

void Canvas::countFrame(qint64 nanoseconds)
{
    if (m_frameRate->isHidden())
        return;
    ++m_frames;
    m_drawingTime += nanoseconds;
    if (!m_frameRateTimer.isActive())
        m_frameRateTimer.start(1000);
}

void Canvas::reportFrameRate()
{
    const int frames = std::exchange(m_frames, 0);
    const double milliseconds = static_cast<double>(std::exchange(m_drawingTime, 0)) / 1e6;
    const QString text =
        frames > 1 ? tr("%1 frames a second, %2 ms each").arg(frames).arg(milliseconds / frames, 0, 'f', 1)
                   : tr("0 frames a second (still)");
    // A new text repaints the board once. Leaving the same one alone lets a still board fall asleep.
    if (text != m_frameRate->text()) {
        m_frameRate->setText(text);
        placeLabels();
    }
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
    placeLabels();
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
    const bool isPlain =
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (isPlain && m_keyHandler && m_keyHandler(*event))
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

#include "app/ui/canvas/minimap.h"

#include <QCursor>
#include <QElapsedTimer>
#include <QGraphicsSceneMouseEvent>
#include <QPainter>

namespace gridcade::app {
namespace {

/// Returns a cell and a fraction of it, which is exact however far out the place is.
std::pair<Cell, QPointF> placeAt(const Camera& camera, QPointF viewPoint)
{
    const Cell cell = camera.cellAt(viewPoint);
    return {cell, (viewPoint - camera.toView(cell)) * (1 / camera.scale())};
}

} // namespace

Minimap::Minimap(BoardPainter& board) : CanvasItem(Depth::Minimap), m_board(board)
{
    setObjectName("minimap");
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::PointingHandCursor);
    m_catchUp.setSingleShot(true);
    m_catchUp.setTimerType(Qt::PreciseTimer);
    connect(&m_catchUp, &QTimer::timeout, this, [this] { update(); });
}

void Minimap::followCamera()
{
    const double unit = camera().pixelRatio();
    QSize size = QSize(180, 130) * unit;
    m_overview.setView(size, unit);
    if (const QRectF area = m_board.limits().area; area.isEmpty()) {
        m_overview.setLimits(m_board.limits());
    } else {
        m_overview.setLimits({.least = 0x1p-10, .most = 64});
        m_overview.fit({}, area, 64);
        size = (area.size() * m_overview.scale()).toSize().expandedTo({1, 1});
        m_overview.setView(size, unit);
    }
    const int margin = qRound(10 * unit);
    setPos(camera().view().width() - size.width() - margin, margin);
}

QRectF Minimap::boundingRect() const
{
    const int rim = qRound(2 * camera().pixelRatio());
    return m_overview.view().adjusted(-rim, -rim, rim, rim);
}

/// A picture that is slow to make is made less often, so that it takes a small share of the time.
void Minimap::refreshPicture()
{
    constexpr int restPerWork = 30;
    if (!m_rest.hasExpired() && m_picture.size() == m_overview.view().size()) {
        m_catchUp.start(static_cast<int>(m_rest.remainingTime()) + 1);
        return;
    }
    m_catchUp.stop();
    QElapsedTimer work;
    work.start();
    // A level without edges grows and shrinks while the camera stands still.
    if (m_board.limits().area.isEmpty())
        m_board.fit(m_overview);
    m_picture = QImage(m_overview.view().size(), QImage::Format_RGB32);
    m_board.paintOverview(m_picture, m_overview);
    m_rest.setRemainingTime(work.elapsed() * restPerWork);
}

void Minimap::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    refreshPicture();
    painter->fillRect(boundingRect(), QColor(0x6B, 0x74, 0x89));
    painter->drawImage(QPoint(), m_picture);

    const auto [corner, fraction] = placeAt(camera(), {});
    const QSizeF seenSize = QSizeF(camera().view().size()) * (m_overview.scale() / camera().scale());
    const QRectF seen(m_overview.toView(corner, fraction), seenSize.expandedTo({4, 4}));
    const QRectF frame = seen & QRectF(m_picture.rect());
    if (frame.isEmpty())
        return;
    const double unit = camera().pixelRatio();
    painter->setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 4 * unit), QPen(Qt::white, 2 * unit)}) {
        painter->setPen(pen);
        painter->drawRect(frame.toRect().adjusted(0, 0, -1, -1));
    }
}

void Minimap::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    const auto [cell, fraction] = placeAt(m_overview, event->pos());
    Q_EMIT placeChosen(cell, fraction);
}

} // namespace gridcade::app

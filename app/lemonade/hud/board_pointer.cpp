#include "app/lemonade/hud/board_pointer.h"

#include <QApplication>
#include <QMouseEvent>

namespace gridcade::app {

BoardPointer::BoardPointer(Canvas& canvas) : m_canvas(canvas)
{
    canvas.viewport()->installEventFilter(this);
    connect(&canvas, &Canvas::pressed, this, [this](QPointF point) { m_pressedAt = point; });
}

bool BoardPointer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Leave)
        setPosition(std::nullopt);
    else if (const auto* mouse = dynamic_cast<QMouseEvent*>(event))
        follow(*mouse);
    return false;
}

void BoardPointer::follow(const QMouseEvent& event)
{
    const double ratio = m_canvas.camera().pixelRatio();
    const QPointF point = event.position() * ratio;
    if (m_pressedAt &&
        (point - *m_pressedAt).manhattanLength() > 1.5 * QApplication::startDragDistance() * ratio)
        m_pressedAt.reset();

    if (event.type() == QEvent::MouseMove) {
        const bool isDragging = event.buttons() != Qt::NoButton && !m_pressedAt;
        setPosition(isDragging ? std::nullopt : std::optional(point));
    } else if (event.type() != QEvent::MouseButtonRelease) {
        m_pressedAt = event.button() == Qt::RightButton ? std::optional(point) : std::nullopt;
    } else if (std::exchange(m_pressedAt, std::nullopt)) {
        if (event.button() == Qt::LeftButton)
            Q_EMIT clicked(point);
        else
            Q_EMIT rightClicked(point);
    }
}

void BoardPointer::setPosition(std::optional<QPointF> position)
{
    if (std::exchange(m_position, position) != position)
        Q_EMIT moved();
}

} // namespace gridcade::app

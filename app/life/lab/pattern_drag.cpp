#include "app/life/lab/pattern_drag.h"

#include "app/life/life_screen.h"

#include <QMouseEvent>

namespace gridcade::app {
namespace {

QPointF pointOn(const Canvas& canvas, const QMouseEvent& event)
{
    return canvas.viewport()->mapFromGlobal(event.globalPosition());
}

bool isOver(const Canvas& canvas, const QMouseEvent& event)
{
    return canvas.viewport()->rect().contains(pointOn(canvas, event).toPoint());
}

editor::Aim aimOf(const Canvas& canvas, const QMouseEvent& event)
{
    return canvas.aimAt(pointOn(canvas, event) * canvas.camera().pixelRatio());
}

} // namespace

PatternDrag::PatternDrag(QWidget& source, LifeScreen& screen) : QObject(&source), m_screen(screen)
{
    source.installEventFilter(this);
}

bool PatternDrag::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease)
        drop(static_cast<const QMouseEvent&>(*event));
    if (event->type() != QEvent::MouseMove)
        return false;
    const auto& mouse = static_cast<const QMouseEvent&>(*event);
    move(mouse);
    // The list must not see the drag, or it would choose another row.
    return mouse.buttons() != Qt::NoButton;
}

void PatternDrag::move(const QMouseEvent& event)
{
    if (!m_hasReachedBoard && event.buttons() == Qt::LeftButton && isOver(m_screen.canvas(), event)) {
        m_hasReachedBoard = true;
        // An earlier paste must not be what gets dropped while this pattern's file is being read.
        m_screen.editor().cancel();
        Q_EMIT patternWanted();
    }
    if (m_hasReachedBoard)
        m_screen.editor().moveTo(aimOf(m_screen.canvas(), event));
}

void PatternDrag::drop(const QMouseEvent& event)
{
    if (!m_hasReachedBoard)
        return;
    m_hasReachedBoard = false;
    editor::Controller& editor = m_screen.editor();
    if (!isOver(m_screen.canvas(), event)) {
        editor.cancel();
        Q_EMIT abandoned();
        return;
    }
    // A large file may not have been read yet. Its pattern then floats when it arrives.
    if (editor.isPasting()) {
        editor.press(aimOf(m_screen.canvas(), event));
        editor.release();
    }
    m_screen.focusBoard();
}

} // namespace gridcade::app

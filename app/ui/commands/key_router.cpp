#include "app/ui/commands/key_router.h"

#include "app/ui/canvas/canvas.h"
#include "app/ui/commands/key_bindings.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>

namespace gridcade::app {
namespace {

bool widgetComesFirst(QWidget& widget, const QKeyEvent& event)
{
    if (qobject_cast<Canvas*>(&widget))
        return false;
    if (qobject_cast<QMenuBar*>(&widget))
        return true;

    const KeyPress press(event);
    const bool isFunctionKey = press.symbol >= Qt::Key_F1 && press.symbol <= Qt::Key_F35;
    const bool hasModifier = (press.modifiers & ~Qt::ShiftModifier) != Qt::NoModifier;
    if (!isFunctionKey && !hasModifier && !isCharacter(press.symbol))
        return true;

    // This is how Qt lets a text field claim letters, Ctrl+Z and the like.
    QKeyEvent claim(QEvent::ShortcutOverride, event.key(), event.modifiers(), event.text());
    claim.ignore();
    QApplication::sendEvent(&widget, &claim);
    return claim.isAccepted();
}

} // namespace

KeyRouter::KeyRouter(QWidget& window, CommandRegistry& registry)
    : QObject(&window), m_window(window), m_registry(registry)
{
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    // Some desktops give each window a layout of its own.
    if (watched == &m_window && event->type() == QEvent::WindowActivate)
        m_registry.bindings().reloadLayout();
    if (event->type() != QEvent::KeyPress)
        return false;

    auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget->window() != &m_window)
        return false;
    // A key that a field has ignored comes by again for each of the field's ancestors.
    if (widget->isAncestorOf(m_window.focusWidget()) && widget != m_window.focusWidget() &&
        event->spontaneous())
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    return !widgetComesFirst(*widget, key) && m_registry.pressKey(key);
}

} // namespace gridcade::app

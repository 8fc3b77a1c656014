#include "app/shell/stray_clicks.h"

#include <QMouseEvent>
#include <QPointer>
#include <QWidget>
#include <QWindow>

namespace gridcade::app {
namespace {

constexpr auto filterName = "strayClickFilter";

/// Watches the window itself, where each click arrives once and before any widget has acted on it.
class StrayClickFilter final : public QObject {
public:
    explicit StrayClickFilter(QWidget& window) : QObject(window.windowHandle()), m_window(window)
    {
        setObjectName(filterName);
        window.windowHandle()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*window*/, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonRelease)
            m_lastClicked = widgetUnder(*event);
        return event->type() == QEvent::MouseButtonDblClick && widgetUnder(*event) != m_lastClicked;
    }

private:
    QWidget* widgetUnder(const QEvent& click) const
    {
        return m_window.childAt(static_cast<const QMouseEvent&>(click).position().toPoint());
    }

    QWidget& m_window;
    QPointer<QWidget> m_lastClicked;
};

} // namespace

void ignoreStrayDoubleClicks(QWidget& window)
{
    if (!window.windowHandle()->findChild<QObject*>(filterName))
        new StrayClickFilter(window);
}

} // namespace gridcade::app

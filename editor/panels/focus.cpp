#include "editor/panels/focus.h"

#include <QKeyEvent>
#include <QTabBar>
#include <QTabWidget>

namespace gridcade::editor {
namespace {

class Filter final : public QObject {
public:
    Filter(QWidget& watched, std::function<bool(QEvent&)> take) : QObject(&watched), m_take(std::move(take))
    {
        watched.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override { return m_take(*event); }

private:
    std::function<bool(QEvent&)> m_take;
};

} // namespace

void enterPagesByKey(QTabWidget& pages)
{
    new Filter(*pages.tabBar(), [&pages](QEvent& event) {
        if (event.type() != QEvent::Shortcut)
            return false;
        static_cast<QObject*>(pages.tabBar())->event(&event);
        pages.currentWidget()->setFocus(Qt::ShortcutFocusReason);
        return true;
    });
}

void leaveByEscape(QWidget& panel, std::function<void()> leave)
{
    new Filter(panel, [leave = std::move(leave)](const QEvent& event) {
        if (event.type() != QEvent::KeyPress || static_cast<const QKeyEvent&>(event).key() != Qt::Key_Escape)
            return false;
        leave();
        return true;
    });
}

} // namespace gridcade::editor

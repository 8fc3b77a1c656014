#pragma once

#include "app/lemonade/lemonade_screen.h"
#include "app/ui/widgets.h"

#include <QCoreApplication>

namespace gridcade::app {

/// The bar, or one page of the side panel. Its widgets follow the game through functions that run only while
/// the page is in front, so they can rely on the game's rules and phase.
class Page : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LemonadePanel)
public:
    using TextOf = std::function<QString()>;

    explicit Page(LemonadeScreen& screen) : m_screen(screen) {}

    void refresh();
    /// Refreshes only the parts that were made within running().
    void refreshRunningParts();

    LemonadeScreen& gameScreen() const { return m_screen; }
    const LemonadeSession& session() const { return m_screen.session(); }
    const lemonade::Day& day() const { return *session().day(); }
    const lemonade::RetroGame& retro() const { return *session().retroGame(); }
    /// These four are for the pages of the business rules.
    BusinessControls& controls() const { return m_screen.businessControls(); }
    const lemonade::Game& game() const { return *session().businessGame(); }
    const lemonade::Business& business() const { return game().business(); }
    const lemonade::Books& books() const { return business().books(); }

    /// Makes a part that changes as the day runs, and not only when the player does something.
    QWidget* running(const std::function<QWidget*()>& make);
    void follow(std::function<void()> update);
    QLabel* following(QLabel* label, const TextOf& text);
    QLabel* followingSymbol(const TextOf& symbol, int side);
    QWidget* shownIf(QWidget* widget, const std::function<bool()>& applies);
    QWidget* enabledIf(QWidget* button, const std::function<bool()>& applies);

    /// Makes a click run the command, whose key the tooltip then names.
    QWidget* bound(QAbstractButton* button, const QString& command, const QString& toolTip = {});
    /// Does the same, and keeps the button's text as `text` with the command's key after it.
    QWidget* boundWithKey(QAbstractButton* button, const QString& command, const TextOf& text,
                          const QString& toolTip = {});
    /// Names each tab's key in its tooltip. The commands are in the order of the tabs.
    void nameKeysOfTabs(QTabWidget& tabs, const QStringList& commands);

    void fill(std::initializer_list<QWidget*> widgets) { columnOf(widgets, this)->setSpacing(5); }

private:
    LemonadeScreen& m_screen;
    std::vector<std::function<void()>> m_updates;
    std::vector<std::function<void()>> m_runningUpdates;
    bool m_isMakingRunningPart = false;
};

QIcon symbolIcon(const QString& name);

} // namespace gridcade::app

#pragma once

#include "app/lemonade/lemonade_screen.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

/// One page of the side panel, and the parts that pages are built from. Its widgets follow the game through
/// functions that run only while it is in front, so they can rely on the game's kind and phase.
class Page : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LemonadePanel)
public:
    using TextOf = std::function<QString()>;

    explicit Page(LemonadeScreen& screen) : m_screen(screen) {}

    void refresh();

    LemonadeScreen& lemonade() const { return m_screen; }
    const lemonade::Business& business() const { return m_screen.business(); }
    const lemonade::Books& books() const { return business().books(); }

    void follow(std::function<void()> update) { m_updates.push_back(std::move(update)); }
    QLabel* following(QLabel* label, const TextOf& text);
    QWidget* shownIf(QWidget* widget, const std::function<bool()>& applies);
    QWidget* enabledIf(QWidget* button, const std::function<bool()>& applies);
    QLabel* followingSymbol(const TextOf& symbol, int side);
    template <typename Button>
    Button* onClick(Button* button, const std::function<void()>& act)
    {
        connect(button, &QAbstractButton::clicked, this, act);
        return button;
    }
    template <typename Button>
    Button* performing(Button* button, const lemonade::Action& action)
    {
        return onClick(button, [this, action] { m_screen.perform(action); });
    }

    /// An optional symbol, a name and a value.
    QWidget* line(const QString& symbol, const QString& name, const TextOf& value, const char* role = "");
    QWidget* dial(const QString& name, QWidget* caption, const TextOf& value,
                  const std::function<void(int)>& turn);
    /// Price and recipe.
    QWidget* offer();
    /// Sales, and lost sales by reason.
    QWidget* tally();
    QWidget* regulars(const char* role = "");
    QWidget* pace();
    /// Does what Enter does.
    QPushButton* moveOnButton(const TextOf& text);
    void fill(std::initializer_list<QWidget*> widgets) { columnOf(widgets, this)->setSpacing(5); }

private:
    LemonadeScreen& m_screen;
    std::vector<std::function<void()>> m_updates;
};

QIcon symbolIcon(const QString& name);

} // namespace gridcade::app

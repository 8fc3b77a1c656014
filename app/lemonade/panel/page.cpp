#include "app/lemonade/panel/page.h"

#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"

#include <QScopedValueRollback>

namespace gridcade::app {

QIcon symbolIcon(const QString& name)
{
    return artIcon("town/symbols/" + name);
}

void Page::refresh()
{
    for (const auto& update : m_updates)
        update();
    refreshRunningParts();
}

void Page::refreshRunningParts()
{
    for (const auto& update : m_runningUpdates)
        update();
}

QWidget* Page::running(const std::function<QWidget*()>& make)
{
    const QScopedValueRollback making(m_isMakingRunningPart, true);
    return make();
}

void Page::follow(std::function<void()> update)
{
    auto& updates = m_isMakingRunningPart ? m_runningUpdates : m_updates;
    updates.push_back(std::move(update));
}

QLabel* Page::following(QLabel* label, const TextOf& text)
{
    follow([label, text] {
        label->setText(text());
        // A screen reader says a label's name in place of its text.
        if (!label->accessibleName().isEmpty() && label->accessibleDescription() != label->text())
            label->setAccessibleDescription(label->text());
    });
    return label;
}

QWidget* Page::shownIf(QWidget* widget, const std::function<bool()>& applies)
{
    follow([widget, applies] { widget->setVisible(applies()); });
    return widget;
}

QWidget* Page::enabledIf(QWidget* button, const std::function<bool()>& applies)
{
    follow([this, button, applies] {
        // Left to Qt, the focus would pass to the next button, and the next press would do something else.
        if (button->hasFocus() && !applies())
            m_screen.focusBoard();
        button->setEnabled(applies());
    });
    return button;
}

QLabel* Page::followingSymbol(const TextOf& symbol, int side)
{
    auto* label = new QLabel;
    follow([=, shown = QString()]() mutable {
        if (symbol() == shown)
            return;
        shown = symbol();
        showIcon(label, symbolIcon(shown), side);
    });
    return label;
}

QWidget* Page::bound(QAbstractButton* button, const QString& command, const QString& toolTip)
{
    bindButton(*button, m_screen.commands(), command, toolTip);
    return button;
}

QWidget* Page::boundWithKey(QAbstractButton* button, const QString& command, const TextOf& text,
                            const QString& toolTip)
{
    follow([this, button, command, text] {
        button->setText(buttonTextWithKey(m_screen.commands(), text(), command));
    });
    return bound(button, command, toolTip);
}

void Page::nameKeysOfTabs(QTabWidget& tabs, const QStringList& commands)
{
    const CommandRegistry& registry = m_screen.commands();
    followKeys(registry, tabs, [&registry, &tabs, commands] {
        for (int tab = 0; tab < commands.size(); ++tab)
            tabs.setTabToolTip(tab, registry.withKey(registry[commands[tab]].name(), commands[tab]));
    });
}

} // namespace gridcade::app

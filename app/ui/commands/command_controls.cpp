#include "app/ui/commands/command_controls.h"

#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QAbstractButton>

namespace gridcade::app {

void followKeys(const CommandRegistry& registry, QObject& context, const std::function<void()>& update)
{
    QObject::connect(&registry, &CommandRegistry::keysChanged, &context, update);
    update();
}

void bindButton(QAbstractButton& button, CommandRegistry& registry, const QString& id, const QString& toolTip)
{
    QObject::connect(&button, &QAbstractButton::clicked, &registry, [&registry, id] { registry.run(id); });
    const QString name = toolTip.isEmpty() ? registry[id].name() : toolTip;
    followKeys(registry, button,
               [&button, &registry, id, name] { button.setToolTip(registry.withKey(name, id)); });
}

QString keyForButton(const CommandRegistry& registry, const QString& id)
{
    constexpr int longestKey = 9;
    const QString key = registry.keyLabel(id);
    return key.size() <= longestKey ? key : QString();
}

QString buttonTextWithKey(const CommandRegistry& registry, const QString& text, const QString& id)
{
    return plainMenuText(keyForButton(registry, id).isEmpty() ? text : registry.withKey(text, id));
}

QString menuTextOf(const Command& command, const QString& key)
{
    // A menu shows what follows a tab as the shortcut, and leaves the key itself to the registry.
    return key.isEmpty() ? command.text : command.text + '\t' + key;
}

CommandAction::CommandAction(const CommandRegistry& registry, const QString& id, QObject& target,
                             QObject* parent)
    : QAction(parent), m_command(registry[id]), m_target(target)
{
    setObjectName(id);
    setIconText(m_command.name());
    if (!m_command.icon.isEmpty())
        setIcon(themedIcon(m_command.icon));
    setCheckable(m_command.isChecked != nullptr);
    followKeys(registry, *this, [this, &registry] {
        setText(menuTextOf(m_command, registry.keyLabel(m_command.id)));
        setToolTip(registry.withKey(m_command.name(), m_command.id));
    });
    connect(this, &QAction::triggered, this, [this] {
        m_command.run(m_target, false);
        refresh();
    });
    refresh();
}

void CommandAction::refresh()
{
    setEnabled(!m_command.isEnabled || m_command.isEnabled(m_target));
    if (m_command.isChecked)
        setChecked(m_command.isChecked(m_target));
}

} // namespace gridcade::app

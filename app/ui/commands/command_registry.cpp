#include "app/ui/commands/command_registry.h"

#include "app/ui/commands/key_bindings.h"
#include "editor/key_caps.h"

#include <QKeyEvent>

namespace gridcade::app {
namespace {

bool isEnabledOn(const Command& command, QObject& target)
{
    return !command.isEnabled || command.isEnabled(target);
}

} // namespace

CommandRegistry::CommandRegistry(Preferences& preferences)
    : m_targets([] { return QList<QObject*>(); }),
      m_bindings(std::make_unique<KeyBindings>(m_commands, preferences))
{
    connect(m_bindings.get(), &KeyBindings::changed, this, &CommandRegistry::keysChanged);
}

CommandRegistry::~CommandRegistry() = default;

Command& CommandRegistry::add(const QString& id, const QString& text, const QStringList& keys)
{
    if (m_commandsById.contains(id))
        qFatal("The command %s is registered twice.", qPrintable(id));
    Command& command = m_commands.emplace_back(Command{.id = id, .text = text});
    for (const QString& spelling : keys) {
        const auto key = Key::fromText(spelling);
        if (!key)
            qFatal("The key %s of the command %s is misspelt.", qPrintable(spelling), qPrintable(id));
        command.defaultKeys << *key;
    }
    m_commandsById[id] = &command;
    return command;
}

const Command& CommandRegistry::operator[](const QString& id) const
{
    const Command* command = m_commandsById.value(id);
    if (!command)
        qFatal("There is no command %s.", qPrintable(id));
    return *command;
}

bool CommandRegistry::belongsToAnotherGame(const Command& command) const
{
    return command.scope.game && m_gameInFront && command.scope.game != m_gameInFront();
}

QObject* CommandRegistry::targetOf(const Command& command) const
{
    if (belongsToAnotherGame(command))
        return nullptr;
    for (QObject* target : m_targets()) {
        if (command.accepts(*target))
            return target;
    }
    return nullptr;
}

bool CommandRegistry::isEnabled(const Command& command) const
{
    QObject* target = targetOf(command);
    return target && isEnabledOn(command, *target);
}

bool CommandRegistry::isChecked(const Command& command) const
{
    QObject* target = targetOf(command);
    return target && command.isChecked && command.isChecked(*target);
}

bool CommandRegistry::run(const QString& id)
{
    const Command& command = (*this)[id];
    if (!isEnabled(command))
        return false;
    command.run(*targetOf(command), false);
    return true;
}

bool CommandRegistry::pressKey(const QKeyEvent& event)
{
    const KeyPress press(event);
    if (event.nativeScanCode() != 0)
        m_bindings->learnLayoutFrom(press);

    const QList<Key> readings = KeyBindings::readingsOf(press);
    for (const Key& key : readings) {
        if (const Command* command = ownerOf(key)) {
            if (command->repeats || !press.isRepeat)
                command->run(*targetOf(*command), press.isRepeat);
            return true;
        }
    }
    for (const Key& key : readings) {
        for (const Command& command : m_commands) {
            if (!command.refusal.isEmpty() && m_bindings->keysOf(command).contains(key) &&
                targetOf(command)) {
                Q_EMIT refused(command.refusal);
                return true;
            }
        }
    }
    return false;
}

const Command* CommandRegistry::ownerOf(const Key& key) const
{
    for (QObject* target : m_targets()) {
        for (const Command& command : m_commands) {
            if (m_bindings->keysOf(command).contains(key) && command.accepts(*target) &&
                !belongsToAnotherGame(command) && isEnabledOn(command, *target))
                return &command;
        }
    }
    return nullptr;
}

QString CommandRegistry::freeKeyLabel(const Command& command) const
{
    for (const Key& key : m_bindings->keysOf(command)) {
        if (!isEnabled(command) || ownerOf(key) == &command)
            return m_bindings->labelOf(key);
    }
    return {};
}

QString CommandRegistry::keyLabel(const QString& id) const
{
    return m_bindings->labelsOf((*this)[id]).value(0);
}

QString CommandRegistry::withKey(const QString& text, const QString& id) const
{
    const QString key = keyLabel(id);
    return key.isEmpty() ? text : tr("%1 (%2)").arg(text, key);
}

QString CommandRegistry::hint(const QString& pattern, const QStringList& ids) const
{
    QString text = pattern;
    for (const QString& id : ids) {
        const QString key = keyLabel(id);
        if (key.isEmpty())
            return {};
        text = text.arg(editor::asKeyCap(key));
    }
    return text;
}

QString CommandRegistry::sentence(const QString& pattern, const QStringList& ids) const
{
    return editor::withoutKeyCaps(hint(pattern, ids));
}

QString joinHints(QStringList hints)
{
    hints.removeAll(QString());
    return hints.join(hintSeparator);
}

} // namespace gridcade::app

#pragma once

#include "app/ui/commands/command_registry.h"

#include <QAction>

class QAbstractButton;

// Buttons, actions and labels that stand for a command, and so always show the key now in force.
namespace gridcade::app {

/// Calls `update` now, and whenever the keys change for as long as `context` lives.
void followKeys(const CommandRegistry& registry, QObject& context, const std::function<void()>& update);

/// Makes a click on the button run the command. The button's tooltip becomes `toolTip`, or else the command's
/// name, with the key after it. The caller still decides when the button is enabled.
void bindButton(QAbstractButton& button, CommandRegistry& registry, const QString& id,
                const QString& toolTip = {});

/// Returns the command's key, or nothing if it is too long to share a button with the button's own text. The
/// tooltip names the key in either case.
QString keyForButton(const CommandRegistry& registry, const QString& id);

/// Returns "text (key)" for a button, or only the text if the key is too long. An & is not a mnemonic in it.
QString buttonTextWithKey(const CommandRegistry& registry, const QString& text, const QString& id);

/// Returns the command's text for a menu, with its key at the right.
QString menuTextOf(const Command& command, const QString& key);

/// A command as a tool bar or a popup menu shows it, with its icon, its tooltip and its key.
class CommandAction : public QAction {
    Q_OBJECT
public:
    /// The action takes its state from `target`, and runs the command on that.
    CommandAction(const CommandRegistry& registry, const QString& id, QObject& target, QObject* parent);

    /// Asks the command again whether it is enabled and checked.
    void refresh();

private:
    const Command& m_command;
    QObject& m_target;
};

} // namespace gridcade::app

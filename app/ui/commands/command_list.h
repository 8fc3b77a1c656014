#pragma once

#include "app/ui/commands/command_registry.h"

#include <QTreeWidget>

namespace gridcade::app {

/// Lists commands under the titles of their groups, with the keys that they have now.
class CommandList : public QTreeWidget {
    Q_OBJECT
public:
    explicit CommandList(const CommandRegistry& registry);

    /// How a command that cannot be run just now is shown.
    enum class Disabled : std::uint8_t { LikeOthers, Greyed };
    void setCommands(const std::vector<const Command*>& commands, Disabled look = Disabled::LikeOthers);
    /// Leaves only the commands whose name, group or keys contain all these words, and selects the likeliest.
    void search(const QString& words);
    /// Returns null if no command is selected.
    const Command* current() const;
    /// Selects the next command that is shown, or with -1 the one before.
    void step(int way);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showKeys();
    /// Returns how good a first choice the command is for these words. A higher number is better.
    int rankOf(const Command& command, const QString& words) const;

    const CommandRegistry& m_registry;
    std::map<QTreeWidgetItem*, const Command*> m_commands;
    Disabled m_look = Disabled::LikeOthers;
};

/// Returns the commands in force, with the game's and the editor's before the window's.
std::vector<const Command*> commandsInForce(const CommandRegistry& registry);

/// Returns the name that tells a command apart outside its menu, such as "Move: Up".
QString fullNameOf(const Command& command);

} // namespace gridcade::app

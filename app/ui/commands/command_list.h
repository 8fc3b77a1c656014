#pragma once

#include "app/ui/commands/command_registry.h"

#include <QTreeWidget>

namespace gridcade::app {

/// Lists commands under the titles of their groups, with the keys that they have now.
class CommandList : public QTreeWidget {
    Q_OBJECT
public:
    explicit CommandList(const CommandRegistry& registry);

    void setCommands(const std::vector<const Command*>& commands);
    /// Leaves only the commands whose name, group or keys contain all these words, and selects the first.
    void search(const QString& words);
    /// Returns null if no command is selected.
    const Command* current() const;
    void select(const Command& command);

private:
    void showKeys();

    const CommandRegistry& m_registry;
    std::map<QTreeWidgetItem*, const Command*> m_commands;
};

/// Returns the name that tells a command apart outside its menu, such as "Move: Up".
QString fullNameOf(const Command& command);

} // namespace gridcade::app

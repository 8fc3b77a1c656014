#include "app/ui/commands/command_list.h"

#include "app/ui/commands/key_bindings.h"

#include <QHeaderView>

namespace gridcade::app {
namespace {

constexpr int nameColumn = 0;
constexpr int keysColumn = 1;

} // namespace

QString fullNameOf(const Command& command)
{
    if (command.place.submenu.isEmpty())
        return command.name();
    return CommandList::tr("%1: %2").arg(QString(command.place.submenu).remove('&'), command.name());
}

CommandList::CommandList(const CommandRegistry& registry) : m_registry(registry)
{
    setObjectName("commands");
    setAccessibleName(tr("Commands"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(0);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(keysColumn, QHeaderView::ResizeToContents);
    connect(&registry, &CommandRegistry::keysChanged, this, &CommandList::showKeys);
}

void CommandList::setCommands(const std::vector<const Command*>& commands)
{
    m_commands.clear();
    clear();
    QFont bold = font();
    bold.setBold(true);
    QHash<QString, QTreeWidgetItem*> groups;
    for (const Command* command : commands) {
        QTreeWidgetItem*& group = groups[command->scope.title];
        if (!group) {
            group = new QTreeWidgetItem(this, {command->scope.title});
            group->setFont(nameColumn, bold);
            group->setFlags(Qt::ItemIsEnabled);
        }
        auto* item = new QTreeWidgetItem(group, {"    " + fullNameOf(*command)});
        item->setTextAlignment(keysColumn, Qt::AlignRight | Qt::AlignVCenter);
        m_commands[item] = command;
    }
    expandAll();
    showKeys();
    search({});
}

void CommandList::showKeys()
{
    for (const auto& [item, command] : m_commands)
        item->setText(keysColumn, m_registry.bindings().labelsOf(*command).join(tr("  or  ")));
}

void CommandList::search(const QString& words)
{
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    QTreeWidgetItem* firstByName = nullptr;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* group = topLevelItem(index);
        group->setHidden(true);
        for (int row = 0; row < group->childCount(); ++row) {
            QTreeWidgetItem* item = group->child(row);
            const QString text =
                group->text(nameColumn) + item->text(nameColumn) + ' ' + item->text(keysColumn);
            const bool matches = std::ranges::all_of(
                wanted, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
            item->setHidden(!matches);
            if (!matches)
                continue;
            group->setHidden(false);
            if (!first)
                first = item;
            if (!firstByName && m_commands.at(item)->name().startsWith(words.trimmed(), Qt::CaseInsensitive))
                firstByName = item;
        }
    }
    scrollToTop();
    setCurrentItem(firstByName ? firstByName : first);
}

const Command* CommandList::current() const
{
    const auto found = m_commands.find(currentItem());
    return found == m_commands.end() ? nullptr : found->second;
}

void CommandList::select(const Command& command)
{
    for (const auto& [item, listed] : m_commands) {
        if (listed == &command)
            setCurrentItem(item);
    }
}

} // namespace gridcade::app

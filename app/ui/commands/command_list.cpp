#include "app/ui/commands/command_list.h"

#include "app/ui/commands/key_bindings.h"
#include "app/ui/widgets.h"

#include <QStyledItemDelegate>

namespace gridcade::app {
namespace {

constexpr int nameColumn = 0;
constexpr int keysColumn = 1;

/// A tree measures its rows as if its columns had no edge, so by itself it leaves no room for a second line.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem inColumn = option;
        const int indent =
            index.column() == nameColumn && index.parent().isValid() ? m_tree.indentation() : 0;
        inColumn.rect = {0, 0, m_tree.columnWidth(index.column()) - indent, option.fontMetrics.height()};
        return QStyledItemDelegate::sizeHint(inColumn, index);
    }

private:
    const QTreeView& m_tree;
};

} // namespace

std::vector<const Command*> commandsInForce(const CommandRegistry& registry)
{
    std::vector<const Command*> commands;
    for (const Command& command : registry.all()) {
        if (registry.targetOf(command))
            commands.push_back(&command);
    }
    std::ranges::stable_sort(commands, {}, [](const Command* command) {
        return std::pair(!command->scope.game, command->scope.mode != CommandScope::Mode::Editing);
    });
    return commands;
}

QString fullNameOf(const Command& command)
{
    const QString submenu = QString(command.place.submenu).remove('&');
    if (command.name().startsWith(submenu))
        return command.name();
    return CommandList::tr("%1: %2").arg(submenu, command.name());
}

CommandList::CommandList(const CommandRegistry& registry) : m_registry(registry)
{
    setObjectName("commands");
    setAccessibleName(tr("Commands"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(12);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(*this));
    setVerticalScrollMode(ScrollPerPixel);
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&registry, &CommandRegistry::keysChanged, this, &CommandList::showKeys);
}

void CommandList::setCommands(const std::vector<const Command*>& commands, Disabled look)
{
    // A row keeps the height that it first had, so the style must be in place by then.
    ensurePolished();
    m_look = look;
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
        auto* item = new QTreeWidgetItem(group, {fullNameOf(*command)});
        item->setTextAlignment(keysColumn, Qt::AlignRight | Qt::AlignVCenter);
        if (look == Disabled::Greyed && !m_registry.isEnabled(*command)) {
            for (const int column : {nameColumn, keysColumn})
                item->setForeground(column, palette().color(QPalette::Disabled, QPalette::Text));
        }
        m_commands[item] = command;
    }
    expandAll();
    showKeys();
    search({});
}

void CommandList::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    // The names get most of the room, however many keys some command has.
    setColumnWidth(nameColumn, viewport()->width() * 5 / 8);
    scheduleDelayedItemsLayout();
}

void CommandList::showKeys()
{
    constexpr int mostShown = 2;
    for (const auto& [item, command] : m_commands) {
        const QStringList labels = m_registry.bindings().labelsOf(*command);
        const QString shown = labels.mid(0, mostShown).join(tr("  or  "));
        item->setText(keysColumn, labels.size() > mostShown ? tr("%1 …").arg(shown) : shown);
        item->setToolTip(keysColumn, plainToolTip(labels.join(tr("  or  "))));
    }
}

void CommandList::search(const QString& words)
{
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    int bestRank = -1;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* group = topLevelItem(index);
        group->setHidden(true);
        for (int row = 0; row < group->childCount(); ++row) {
            QTreeWidgetItem* item = group->child(row);
            const QString text = group->text(nameColumn) + ' ' + item->text(nameColumn) + ' ' +
                                 item->text(keysColumn) + ' ' + m_commands.at(item)->keywords;
            const bool matches = std::ranges::all_of(
                wanted, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
            item->setHidden(!matches);
            if (!matches)
                continue;
            group->setHidden(false);
            if (const int rank = rankOf(*m_commands.at(item), words); rank > bestRank) {
                best = item;
                bestRank = rank;
            }
        }
    }
    scrollToTop();
    setCurrentItem(best);
}

const Command* CommandList::current() const
{
    const auto found = m_commands.find(currentItem());
    return found == m_commands.end() ? nullptr : found->second;
}

int CommandList::rankOf(const Command& command, const QString& words) const
{
    int rank = 0;
    if (m_look == Disabled::Greyed && m_registry.isEnabled(command))
        rank += 4;
    if (fullNameOf(command).contains(words.trimmed(), Qt::CaseInsensitive))
        rank += 2;
    if (command.name().startsWith(words.trimmed(), Qt::CaseInsensitive))
        rank += 1;
    return rank;
}

void CommandList::step(int way)
{
    QTreeWidgetItem* item = currentItem();
    while (item) {
        item = way < 0 ? itemAbove(item) : itemBelow(item);
        if (m_commands.contains(item)) {
            setCurrentItem(item);
            return;
        }
    }
}

} // namespace gridcade::app

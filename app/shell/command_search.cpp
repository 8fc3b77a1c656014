#include "app/shell/command_search.h"

#include "app/ui/commands/command_list.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>

namespace gridcade::app {
namespace {

class CommandSearch : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(CommandSearch)
public:
    CommandSearch(CommandRegistry& registry, QWidget& window);

    const Command* chosen() const { return m_list->current(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void explainCurrent();
    void acceptIfEnabled();

    CommandRegistry& m_registry;
    CommandList* m_list;
    QLabel* m_note = wrappedLabel({}, "quiet");
};

CommandSearch::CommandSearch(CommandRegistry& registry, QWidget& window)
    : QDialog(&window), m_registry(registry), m_list(new CommandList(registry))
{
    setWindowTitle(tr("Find a command"));
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(tr("Type what you want to do"));
    search->setAccessibleName(search->placeholderText());
    m_note->setObjectName("note");
    m_list->setFocusPolicy(Qt::NoFocus);
    columnOf({search, m_list, m_note}, this)->setContentsMargins(14, 12, 14, 12);
    resize(QSize(scaledToText(580), scaledToText(500)).boundedTo(window.size() - QSize(40, 60)));

    connect(search, &QLineEdit::textChanged, m_list, &CommandList::search);
    connect(search, &QLineEdit::returnPressed, this, &CommandSearch::acceptIfEnabled);
    connect(m_list, &CommandList::itemClicked, this, &CommandSearch::acceptIfEnabled);
    connect(m_list, &CommandList::currentItemChanged, this, &CommandSearch::explainCurrent);

    std::vector<const Command*> commands = commandsInForce(registry);
    for (const Command& command : registry.all()) {
        if (!registry.targetOf(command) && !registry.belongsToAnotherGame(command))
            commands.push_back(&command);
    }
    m_list->setCommands(commands, CommandList::Disabled::Greyed);
}

void CommandSearch::explainCurrent()
{
    const Command* command = chosen();
    if (!command)
        m_note->setText(tr("No command matches. Try part of its name, or its key."));
    else if (m_registry.isEnabled(*command))
        m_note->setText(tr("Enter runs it. The arrows choose another."));
    else if (m_registry.targetOf(*command) && !command->refusal.isEmpty())
        m_note->setText(command->refusal);
    else
        m_note->setText(tr("That cannot be done here just now."));
}

void CommandSearch::acceptIfEnabled()
{
    if (chosen() && m_registry.isEnabled(*chosen()))
        accept();
}

void CommandSearch::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        m_list->step(event->key() == Qt::Key_Up ? -1 : 1);
    else
        QDialog::keyPressEvent(event);
}

} // namespace

void searchCommands(CommandRegistry& registry, QWidget& window)
{
    CommandSearch dialog(registry, window);
    if (dialog.exec() == QDialog::Accepted)
        registry.run(dialog.chosen()->id);
}

} // namespace gridcade::app

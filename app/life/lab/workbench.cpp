#include "app/life/lab/workbench.h"

#include "app/life/life_commands.h"
#include "app/life/life_screen.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/editing/editor_view.h"
#include "app/ui/widgets.h"
#include "editor/panels/history_page.h"
#include "editor/panels/level_form.h"

#include <QStackedWidget>

namespace gridcade::app {
namespace {

LabPage* pageAround(QWidget* content)
{
    auto* page = new LabPage;
    content->layout()->setContentsMargins(0, 6, 0, 0);
    columnOf({content}, page);
    page->setFocusProxy(content);
    return page;
}

} // namespace

Workbench::Workbench(LifeScreen& screen, EditorView& view)
    : m_screen(screen), m_tabs(rowOf({})), m_pages(new QStackedWidget)
{
    m_pages->setObjectName("workbenchPages");
    m_tabs->setSpacing(0);
    QVBoxLayout* column = columnOf({m_pages}, this);
    column->insertLayout(0, m_tabs);
    column->setSpacing(0);

    addPage(makeLibraryPage(screen), tr("Library"), "life.showLibrary");
    addPage(makeIdentifyPage(screen), tr("Study"), "life.showIdentify");
    addPage(makeSearchPage(screen), tr("Soups"), "life.showSearch");
    addPage(makeGoalsPage(screen), tr("Goals"), "life.showGoals");
    addPage(makeNotesPage(screen), tr("Notes"), "life.showNotes");
    addPage(pageAround(new editor::LevelForm(screen.session().document(), view.makeSizingActions())),
            tr("Level"), "life.showLevel");
    addPage(pageAround(editor::makeHistoryPage(screen.editor(), [&screen] { screen.focusBoard(); })),
            tr("History"), "life.showHistory");
    screen.takeBackFocusFrom(*this);
}

void Workbench::addPage(LabPage* page, const QString& title, const QString& commandId)
{
    const Command& command = m_screen.commands()[commandId];
    QToolButton* tab = iconButton(command.icon, title);
    tab->setText(title);
    tab->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    tab->setProperty("role", "tab");
    tab->setStyleSheet("font-size: 7.5pt");
    tab->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    tab->setCheckable(true);
    tab->setAutoExclusive(true);
    tab->setChecked(m_pages->count() == 0);
    followKeys(m_screen.commands(), *tab, [this, tab, commandId, name = command.name()] {
        tab->setToolTip(m_screen.commands().withKey(name, commandId));
    });
    m_tabs->addWidget(tab, 1);
    m_pages->addWidget(page);
    m_commandIds << commandId;

    connect(tab, &QToolButton::clicked, this, [this, page] {
        m_pages->setCurrentWidget(page);
        // Otherwise the keys would go to whichever field follows the page that was left.
        m_screen.focusBoard();
    });
    connect(page, &LabPage::frontWanted, this, [this, page, tab] {
        tab->setChecked(true);
        m_pages->setCurrentWidget(page);
        Q_EMIT m_screen.toolsWanted();
    });
}

QList<QObject*> Workbench::commandTargets()
{
    QList<QObject*> targets{this};
    for (int index = 0; index < m_pages->count(); ++index)
        targets << m_pages->widget(index);
    return targets;
}

void Workbench::enterPage(const QString& commandId)
{
    static_cast<LabPage*>(m_pages->widget(static_cast<int>(m_commandIds.indexOf(commandId))))->enter();
}

void registerWorkbenchCommands(CommandRegistry& registry)
{
    auto pages = lifeCommands<Workbench>(registry, LifeMenuSection::Laboratory, Workbench::tr("&Workbench"));
    const auto addPage = [&](const QString& id, const QString& text, const QString& key,
                             const QString& icon) {
        pages.add(id, text, {key}, [id](Workbench& workbench) { workbench.enterPage(id); }).withIcon(icon);
    };
    addPage("life.showLibrary", Workbench::tr("&Library of patterns"), "Alt+L", "library");
    addPage("life.showIdentify", Workbench::tr("Study &what it is"), "Alt+W", "search");
    addPage("life.showSearch", Workbench::tr("&Soup search"), "Alt+S", "soup");
    addPage("life.showGoals", Workbench::tr("&Goals of a challenge"), "Alt+G", "target");
    addPage("life.showNotes", Workbench::tr("&Notes"), "Alt+N", "notes");
    addPage("life.showLevel", Workbench::tr("Title and gri&d"), "Alt+D", "settings");
    addPage("life.showHistory", Workbench::tr("Histor&y of edits"), "Alt+Y", "history");
    registerIdentifyCommands(registry);
    registerLibraryCommands(registry);
    registerSearchCommands(registry);
}

} // namespace gridcade::app

#include "app/shell/menu_bar.h"

#include "app/ui/commands/command_controls.h"
#include "app/ui/commands/key_bindings.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QFileInfo>

namespace gridcade::app {
namespace {

/// Marks the first letter that is not taken. A key after a tab is left alone.
QString withFreeMnemonic(QString name, const QString& taken)
{
    for (qsizetype index = 0; index < name.size() && name[index] != '\t'; ++index) {
        if (name[index].isLetter() && !taken.contains(name[index], Qt::CaseInsensitive))
            return name.insert(index, '&');
    }
    return name;
}

/// Returns nothing if the text has no mnemonic.
QString mnemonicOf(QString text)
{
    return text.remove("&&").section('&', 1).left(1).toUpper();
}

/// Its letter is one that neither another menu nor a tab of a panel answers to.
QString titleOfMenuFor(const GameInfo& game)
{
    return withFreeMnemonic(game.name, "FEVOAHLSPYBT");
}

/// A menu gathers commands that know nothing of each other, so of two with one letter the later gets another.
void separateMnemonics(const QMenu& menu)
{
    QString taken;
    QList<QAction*> later;
    for (QAction* action : menu.actions()) {
        const QString letter = mnemonicOf(action->text());
        if (!letter.isEmpty() && taken.contains(letter))
            later << action;
        taken += letter;
        if (action->menu())
            separateMnemonics(*action->menu());
    }
    for (QAction* action : std::as_const(later)) {
        action->setText(withFreeMnemonic(action->text().remove('&'), taken));
        taken += mnemonicOf(action->text());
    }
}

} // namespace

MenuBar::MenuBar(Workspace& workspace, Services& services) : m_workspace(workspace), m_services(services)
{
    const std::map<Menu, QString> titles{{Menu::File, tr("&File")}, {Menu::Edit, tr("&Edit")},
                                         {Menu::View, tr("&View")}, {Menu::Tools, tr("T&ools")},
                                         {Menu::Game, tr("&Game")}, {Menu::Share, tr("Sh&are")},
                                         {Menu::Help, tr("&Help")}};
    for (const auto& [which, title] : titles) {
        QMenu* menu = addMenu(title);
        m_menus[which] = menu;
        connect(menu, &QMenu::aboutToShow, this, [this, menu, which = which] { fill(*menu, which); });
    }

    QString letters = "FEVAH";
    for (const GameInfo& game : services.games)
        letters += mnemonicOf(titleOfMenuFor(game));
    services.commands.bindings().setMenuLetters(letters);
}

void MenuBar::followTargets()
{
    if (const OpenLevel* level = m_workspace.current())
        m_menus[Menu::Game]->setTitle(titleOfMenuFor(m_services.infoOf(level->game())));
    for (const Menu which : {Menu::Tools, Menu::Game})
        m_menus[which]->menuAction()->setVisible(!commandsIn(which).empty());
    // A hidden menu still takes its Alt key, and a town's evening wants Alt+O.
    QMenu* tools = m_menus[Menu::Tools];
    tools->setTitle(tools->menuAction()->isVisible() ? tr("T&ools") : tr("Tools"));
}

std::vector<const Command*> MenuBar::commandsIn(Menu which) const
{
    std::vector<const Command*> commands;
    for (const Command& command : m_services.commands.all()) {
        // The shell's own commands keep their places, and are greyed out on the home screen.
        const bool isAlwaysListed = !command.scope.game && command.scope.mode == CommandScope::Mode::Always;
        if (command.place.menu == which && (isAlwaysListed || m_services.commands.targetOf(command)))
            commands.push_back(&command);
    }
    std::ranges::stable_sort(commands, {}, [](const Command* command) { return command->place.section; });
    return commands;
}

void MenuBar::fill(QMenu& menu, Menu which)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));

    QHash<QString, QMenu*> submenus;
    QHash<const QMenu*, int> lastSections;
    const auto enterSection = [&](QMenu& parent, int section) {
        if (lastSections.value(&parent, section) != section)
            parent.addSeparator();
        lastSections[&parent] = section;
    };
    for (const Command* command : commandsIn(which)) {
        const MenuPlace& place = command->place;
        QMenu* parent = &menu;
        if (!place.submenu.isEmpty()) {
            if (!submenus.contains(place.submenu)) {
                enterSection(menu, place.section);
                submenus[place.submenu] = menu.addMenu(place.submenu);
            }
            parent = submenus[place.submenu];
        }
        enterSection(*parent, place.section);
        addCommand(*parent, *command);
        if (command->id == "file.open")
            addRecentFiles(*menu.addMenu(tr("Open &recent")));
    }
    separateMnemonics(menu);
}

void MenuBar::addCommand(QMenu& menu, const Command& command)
{
    CommandRegistry& registry = m_services.commands;
    QAction* action = menu.addAction(menuTextOf(command, registry.freeKeyLabel(command)));
    action->setObjectName(command.id);
    action->setEnabled(registry.isEnabled(command));
    action->setCheckable(command.isChecked != nullptr);
    action->setChecked(registry.isChecked(command));
    // An icon would take the place of the tick.
    if (!command.icon.isEmpty() && !command.isChecked)
        action->setIcon(themedIcon(command.icon));
    connect(action, &QAction::triggered, this, [&registry, &command] { registry.run(command.id); });
}

void MenuBar::addRecentFiles(QMenu& menu)
{
    menu.setObjectName("recent");
    menu.setToolTipsVisible(true);
    const QStringList paths = m_services.preferences.recentFiles();
    for (const QString& path : paths) {
        QAction* action = menu.addAction(plainMenuText(QFileInfo(path).fileName()), this, [this, path] {
            m_workspace.opening().open({LevelSource::fromText(path)});
        });
        action->setToolTip(plainToolTip(path));
    }
    menu.addSeparator();
    QAction* clear =
        menu.addAction(tr("Clear this list"), &m_services.preferences, &Preferences::clearRecentFiles);
    clear->setEnabled(!paths.isEmpty());
}

} // namespace gridcade::app

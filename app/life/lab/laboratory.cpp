#include "app/life/lab/laboratory.h"

#include "app/life/life_screen.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/commands/key_bindings.h"
#include "app/ui/widgets.h"
#include "editor/panels/focus.h"

#include <QTabWidget>

namespace gridcade::app {
namespace {

/// Underlines a letter of the title if Alt with that letter is the command's key.
QString withKeyUnderlined(QString title, const CommandRegistry& commands, const QString& id)
{
    const Key key = commands.bindings().keysOf(commands[id]).value(0);
    const bool isAltLetter = key.match == Key::Match::Symbol &&
                             key.combination.keyboardModifiers() == Qt::AltModifier &&
                             isCharacter(key.combination.key());
    if (!isAltLetter)
        return title;
    const qsizetype index =
        title.indexOf(QChar(static_cast<char16_t>(key.combination.key())), 0, Qt::CaseInsensitive);
    return index < 0 ? title : title.insert(index, '&');
}

} // namespace

Laboratory::Laboratory(LifeScreen& screen)
    : m_screen(screen), m_ruleMenu(makeRuleMenu(screen)), m_pages(tabsOf({}))
{
    QLabel* ruleLabel = plainLabel();
    ruleLabel->setBuddy(m_ruleMenu);
    followKeys(screen.commands(), *ruleLabel, [ruleLabel, &commands = screen.commands()] {
        ruleLabel->setText(withKeyUnderlined(tr("Rule"), commands, "life.chooseRule"));
        ruleLabel->setToolTip(commands.withKey(tr("Choose a rule"), "life.chooseRule"));
    });
    m_pages->setObjectName("labPages");
    editor::enterPagesByKey(*m_pages);
    addPage(makeIdentifyPage(screen), tr("What is it?"), "life.showIdentify");
    addPage(makeLibraryPage(screen), tr("Library"), "life.showLibrary");
    addPage(makeSearchPage(screen), tr("Search"), "life.showSearch");
    columnOf({strip({ruleLabel, m_ruleMenu}), m_pages}, this)->setSpacing(6);
    screen.takeBackFocusFrom(*this);
}

void Laboratory::addPage(LabPage* page, const QString& title, const QString& commandId)
{
    page->setContentsMargins(0, 5, 0, 0);
    const int index = m_pages->addTab(page, title);
    followKeys(m_screen.commands(), *this, [=, this] {
        m_pages->setTabText(index, withKeyUnderlined(title, m_screen.commands(), commandId));
        m_pages->setTabToolTip(index, m_screen.commands().withKey(title, commandId));
    });
    connect(page, &LabPage::frontWanted, this, [this, page] {
        m_pages->setCurrentWidget(page);
        Q_EMIT m_screen.panelWanted();
    });
}

QList<QObject*> Laboratory::commandTargets()
{
    QList<QObject*> targets{this};
    for (int index = 0; index < m_pages->count(); ++index)
        targets << m_pages->widget(index);
    return targets;
}

void Laboratory::enterRuleMenu()
{
    Q_EMIT m_screen.panelWanted();
    m_ruleMenu->setFocus(Qt::ShortcutFocusReason);
}

} // namespace gridcade::app

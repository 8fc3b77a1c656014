#include "app/life/lab/laboratory.h"

#include "app/life/life_screen.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/widgets.h"

#include <QTabWidget>

namespace gridcade::app {

Laboratory::Laboratory(LifeScreen& screen)
    : m_screen(screen), m_ruleMenu(makeRuleMenu(screen)), m_pages(tabsOf({}))
{
    QLabel* ruleLabel = plainLabel(tr("Rule"));
    followKeys(screen.commands(), *ruleLabel, [ruleLabel, &commands = screen.commands()] {
        ruleLabel->setToolTip(commands.withKey(tr("Choose a rule"), "life.chooseRule"));
    });
    m_pages->setObjectName("labPages");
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
    followKeys(m_screen.commands(), *this,
               [=, this] { m_pages->setTabToolTip(index, m_screen.commands().withKey(title, commandId)); });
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

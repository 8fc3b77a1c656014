#pragma once

#include "app/life/lab/lab_page.h"

class QTabWidget;

namespace gridcade::app {

class CommandRegistry;

/// Life's side panel, with the rule and the pages that study the pattern.
class Laboratory : public QWidget {
    Q_OBJECT
public:
    explicit Laboratory(LifeScreen& screen);

    /// Returns the laboratory and its pages, each of which has commands of its own.
    QList<QObject*> commandTargets();
    /// Brings the panel to the front, and gives the list of rules the focus.
    void enterRuleMenu();

private:
    void addPage(LabPage* page, const QString& title, const QString& commandId);

    LifeScreen& m_screen;
    QWidget* m_ruleMenu;
    QTabWidget* m_pages;
};

QWidget* makeRuleMenu(LifeScreen& screen);

LabPage* makeIdentifyPage(LifeScreen& screen);
LabPage* makeLibraryPage(LifeScreen& screen);
LabPage* makeSearchPage(LifeScreen& screen);

void registerIdentifyCommands(CommandRegistry& registry);
void registerLibraryCommands(CommandRegistry& registry);
void registerSearchCommands(CommandRegistry& registry);

} // namespace gridcade::app

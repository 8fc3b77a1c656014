#pragma once

#include "app/life/lab/lab_page.h"

class QHBoxLayout;
class QStackedWidget;

namespace gridcade::app {

class CommandRegistry;
class EditorView;

/// The builder's side panel, which comes out with the tools. It has one row of tabs.
class Workbench : public QWidget {
    Q_OBJECT
public:
    Workbench(LifeScreen& screen, EditorView& view);

    /// Returns the pages, each of which has commands of its own.
    QList<QObject*> commandTargets();
    /// Brings the page of this command to the front, and gives it the focus.
    void enterPage(const QString& commandId);

private:
    void addPage(LabPage* page, const QString& title, const QString& commandId);

    LifeScreen& m_screen;
    QHBoxLayout* m_tabs;
    QStackedWidget* m_pages;
    QStringList m_commandIds;
};

LabPage* makeLibraryPage(LifeScreen& screen);
LabPage* makeIdentifyPage(LifeScreen& screen);
LabPage* makeSearchPage(LifeScreen& screen);
LabPage* makeGoalsPage(LifeScreen& screen);
LabPage* makeNotesPage(LifeScreen& screen);

/// This registers the commands of the pages too.
void registerWorkbenchCommands(CommandRegistry& registry);
void registerIdentifyCommands(CommandRegistry& registry);
void registerLibraryCommands(CommandRegistry& registry);
void registerSearchCommands(CommandRegistry& registry);

} // namespace gridcade::app

#pragma once

#include "app/lemonade/editing/scenario/scenario_form.h"
#include "app/lemonade/editing/scenario/town_tester.h"

#include <QDialog>

class QLabel;
class QTabWidget;

namespace gridcade::app {

class TestPage;

/// All that makes a town play its own way, and the test of its goals. It changes the document as it goes.
class ScenarioDialog : public QDialog {
    Q_OBJECT
public:
    ScenarioDialog(editor::TownDocument& document, TownTester& tester, QWidget* parent);

    /// Turns to the test, and starts it if need be.
    void showTest();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeFoot();
    void checkProgramme();
    void showNotes(const QStringList& notes);

    editor::TownDocument& m_document;
    /// Undoing stops here, since the steps before are on a map that the dialog hides.
    int m_firstStep;
    ScenarioForm m_form;
    QTabWidget* m_pages;
    TestPage* m_test;
    QPushButton* m_undo;
    QPushButton* m_redo;
    QLabel* m_note;
    Job m_checking;
};

} // namespace gridcade::app

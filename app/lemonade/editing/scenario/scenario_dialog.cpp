#include "app/lemonade/editing/scenario/scenario_dialog.h"

#include "app/lemonade/editing/scenario/calendar_page.h"
#include "app/lemonade/editing/scenario/scenario_pages.h"
#include "app/lemonade/editing/scenario/test_page.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "core/lemonade/town/programme_advice.h"

#include <QKeyEvent>
#include <QScreen>

namespace gridcade::app {

using namespace lemonade;

namespace {

QStringList notesOnScenario(const Town& town)
{
    std::vector<Problem> found = problems(town.scenario);
    if (found.empty() && problems(town).empty())
        found = adviceOnProgramme(Atlas(town));
    QStringList notes;
    for (const Problem& problem : found)
        notes << problem.text;
    return notes;
}

} // namespace

ScenarioDialog::ScenarioDialog(editor::TownDocument& document, TownTester& tester, QWidget* parent)
    : QDialog(parent), m_document(document), m_firstStep(document.undoStack().index()), m_form(document),
      m_pages(new QTabWidget), m_test(new TestPage(m_form, tester)), m_undo(textButton("undo", tr("&Undo"))),
      m_redo(textButton("redo", tr("Re&do"))), m_note(wrappedLabel({}, "warning"))
{
    setWindowTitle(tr("Scenario"));
    for (const auto& [name, page] : {std::pair<QString, QWidget*>{tr("&Goals"), makeGoalsPage(m_form)},
                                     {tr("&Kit and shop"), makeKitPage(m_form)},
                                     {tr("&Rival"), makeRivalPage(m_form)},
                                     {tr("&People"), makePeoplePage(m_form)},
                                     {tr("T&wists"), makeTwistsPage(m_form)},
                                     {tr("&Cast"), makeCastPage(m_form)},
                                     {tr("Ca&lendar"), makeCalendarPage(m_form)},
                                     {tr("&Test"), m_test}}) {
        QWidget* padded = stack({page});
        padded->layout()->setContentsMargins(0, 8, 0, 0);
        m_pages->addTab(padded, name);
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_pages, 1);
    column->addWidget(makeFoot());
    for (QWidget* child : findChildren<QWidget*>())
        child->installEventFilter(this);
    // Enter finishes a field, and must not press some other button.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    // A click takes the focus, so that a number which is being typed counts first.
    for (QAbstractButton* button : findChildren<QAbstractButton*>())
        button->setFocusPolicy(Qt::StrongFocus);
    resize(QSize(scaledToText(980), scaledToText(680)).boundedTo(parent->window()->size() - QSize(30, 30)));

    connect(&document, &editor::Document::changed, this, &ScenarioDialog::checkProgramme);
    connect(&m_form, &ScenarioForm::refused, this,
            [this](const QString& cause) { showNotes({tr("Not applied: %1.").arg(cause)}); });
    checkProgramme();
    m_pages->setFocus();
}

QWidget* ScenarioDialog::makeFoot()
{
    QUndoStack& steps = m_document.undoStack();
    connect(m_undo, &QPushButton::clicked, &steps, &QUndoStack::undo);
    connect(m_redo, &QPushButton::clicked, &steps, &QUndoStack::redo);
    connect(&steps, &QUndoStack::indexChanged, this, [this, &steps] {
        m_undo->setEnabled(steps.index() > m_firstStep);
        m_redo->setEnabled(steps.canRedo());
    });
    connect(&m_document.history(), &editor::History::shortened, this,
            [this, &steps] { m_firstStep = steps.index(); });
    m_undo->setEnabled(false);
    m_redo->setEnabled(false);
    QPushButton* done = primaryButton("check", tr("Done"));
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    m_note->setObjectName("scenarioNote");
    m_note->setMinimumHeight(2 * m_note->fontMetrics().lineSpacing());
    QWidget* foot = strip({m_undo, m_redo, m_note, done});
    static_cast<QBoxLayout*>(foot->layout())->setStretchFactor(m_note, 1);
    return foot;
}

void ScenarioDialog::showTest()
{
    m_pages->setCurrentWidget(m_test->parentWidget());
    m_test->testIfNeeded();
}

/// A field would use these keys for its own text, but every change in it is already a step of the document.
bool ScenarioDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->matches(QKeySequence::Undo))
        m_undo->click();
    else if (key->matches(QKeySequence::Redo))
        m_redo->click();
    else
        return false;
    return true;
}

void ScenarioDialog::keyPressEvent(QKeyEvent* event)
{
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else
        QDialog::keyPressEvent(event);
}

void ScenarioDialog::checkProgramme()
{
    m_checking.start(
        [town = std::make_shared<const Town>(m_document.town())](const std::stop_token& stop) {
            return stop.stop_requested() ? QStringList() : notesOnScenario(*town);
        },
        [this](const QStringList& notes) { showNotes(notes); });
}

void ScenarioDialog::showNotes(const QStringList& notes)
{
    m_note->setText(notes.size() > 1
                        ? tr("%1 (%2 more)").arg(notes.front(), QString::number(notes.size() - 1))
                        : notes.value(0));
    m_note->setToolTip(notes.size() > 1 ? plainToolTip(notes.join('\n')) : QString());
}

} // namespace gridcade::app

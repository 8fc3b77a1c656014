// The solver's verdict in the editor, and its solution played out on the board being edited.
#include "app/daleks/daleks_screen.h"

#include "app/daleks/words.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "editor/controller.h"
#include "editor/panels/shortcut.h"

namespace gridcade::app {

void DaleksScreen::showEditedBoard()
{
    const bool wasShowing = std::exchange(m_solving, std::nullopt).has_value();
    if (!m_editing)
        return;
    m_animation.reset(m_document.shownBoard());
    m_context.canvas.refresh();
    if (wasShowing)
        Q_EMIT changed();
}

bool DaleksScreen::endSolution()
{
    if (!m_solving)
        return false;
    showEditedBoard();
    return true;
}

/// The keys that would edit a board which is not the one in view.
bool DaleksScreen::pressSolutionKey(int key)
{
    return QList<int>{Qt::Key_Space,     Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape, Qt::Key_Delete,
                      Qt::Key_Backspace, Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down}
               .contains(key) &&
           endSolution();
}

void DaleksScreen::stepSolution(bool rolls)
{
    if (!m_solving) {
        m_context.editor.cancel();
        m_context.editor.hideCursor();
        m_solving = Solving{{m_document.setup().board, m_document.setup().rules}, m_verdict->moves};
        if (m_game && !m_game->isOver() && m_played == m_document.setup())
            liveGame().aids().hints = true;
    }
    const auto turn = m_solving->played < m_solving->moves.size()
                          ? daleks::play(m_solving->position, m_solving->moves[m_solving->played])
                          : fail(QString());
    if (!turn) {
        showEditedBoard();
        return;
    }
    ++m_solving->played;
    m_solving->position = turn->after;
    m_solving->rolls = rolls;
    m_restingMs = 0;
    m_animation.start(turn->beats, turn->after.board);
    if (preferences()[preference::reduceMotion])
        m_animation.reset(turn->after.board);
    m_context.canvas.reveal(turn->after.doctor());
    m_context.canvas.refresh();
    m_context.services.loop.wake();
    Q_EMIT changed();
}

void DaleksScreen::rollSolution()
{
    constexpr int betweenMovesMs = 250;
    constexpr int atTheEndMs = 1400;
    if (!m_solving || !m_solving->rolls || m_animation.isPlaying())
        return;
    m_restingMs += Animation::tickMs;
    if (m_restingMs >= (m_solving->played < m_solving->moves.size() ? betweenMovesMs : atTheEndMs))
        stepSolution(true);
}

QWidget* DaleksScreen::makeEditorBar()
{
    QLabel* label = plainLabel({}, "heading");
    label->setObjectName("verdict");
    label->setContentsMargins(12, 0, 8, 0);
    QPushButton* show = textButton("play", {});
    show->setObjectName("showSolution");
    QToolButton* step = iconButton("step", tr("The solution's next move (K)"));
    QLabel* progress = plainLabel({}, "quiet");
    progress->setObjectName("solutionProgress");
    editor::setInstantShortcut(show, Qt::Key_T);
    editor::setInstantShortcut(step, Qt::Key_K);
    connect(show, &QPushButton::clicked, this, [this] {
        if (!endSolution())
            stepSolution(true);
    });
    connect(step, &QToolButton::clicked, this, [this] { stepSolution(false); });
    QWidget* bar = strip({label, show, step, progress});
    connect(this, &Screen::changed, bar, [=, this] {
        label->setText(m_verdict                  ? describe(*m_verdict, m_document.setup().rules)
                       : m_verdictJob.isRunning() ? tr("Solving…")
                                                  : QString());
        const bool hasSolution = m_verdict && !m_verdict->moves.empty();
        show->setVisible(hasSolution);
        step->setVisible(hasSolution);
        show->setText(m_solving ? tr("Back to the board (T)") : tr("Show the solution (T)"));
        show->setIcon(themedIcon(m_solving ? "reset" : "play"));
        progress->setText(m_solving ? tr("Move %1 of %2").arg(m_solving->played).arg(m_solving->moves.size())
                                    : QString());
    });
    return bar;
}

} // namespace gridcade::app

// The player's input, the guard, and showing each turn.
#include "app/daleks/daleks_screen.h"

#include "core/base/text.h"

namespace gridcade::app {

using daleks::Move;
using daleks::Outcome;

QString DaleksScreen::keyHints() const
{
    if (m_playback)
        return tr("Space plays and pauses  ·  Left and right step  ·  Page Up and Page Down jump ten  ·  "
                  "Home and End");
    if (shownOutcome() != Outcome::Playing)
        return tr("Enter goes on  ·  %1 for other rules, high scores and the replay")
            .arg(keys().labelOf(Action::Menu));
    return tr("Step with the keypad, the keys shown, or a click  ·  Arrows too, with Home, End, PgUp and "
              "PgDn for the diagonals  ·  Space stays");
}

bool DaleksScreen::pressKey(const QKeyEvent& key)
{
    const auto action = keys().actionFor(key);
    if (m_playback && action != Action::Menu)
        return pressReplayKey(key.key());
    preview(std::nullopt);
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        if (!key.isAutoRepeat())
            moveOn();
    } else if (key.key() == Qt::Key_Escape && isThinking()) {
        askHint();
    } else if (action) {
        perform(*action, key.isAutoRepeat());
    } else {
        return false;
    }
    return true;
}

bool DaleksScreen::eventFilter(QObject* /*canvas*/, QEvent* event)
{
    return event->type() == QEvent::KeyPress && pressSolutionKey(static_cast<const QKeyEvent&>(*event).key());
}

void DaleksScreen::perform(Action action, bool isRepeat)
{
    const auto move = moveOf(action);
    const bool mayRepeat = move ? isDigit(static_cast<char>(*move)) : action == Action::Undo && canUndoMove();
    if (isRepeat && !mayRepeat)
        return;
    if (move)
        play(*move, isRepeat);
    else if (action == Action::Undo)
        undoMove();
    else if (action == Action::Hint)
        askHint();
    else if (action == Action::Restart)
        restart();
    else
        Q_EMIT menuWanted();
}

Move DaleksScreen::stepToward(QPointF point) const
{
    return daleks::stepToward(nearestWay(m_context.canvas.cellAt(point) - shown().position.doctor()));
}

void DaleksScreen::pressPointer(QPointF point)
{
    if (!m_playback)
        play(stepToward(point));
}

void DaleksScreen::movePointer(QPointF point)
{
    preview(shown().position.board.contains(m_context.canvas.cellAt(point)) ? std::optional(stepToward(point))
                                                                            : std::nullopt);
}

void DaleksScreen::preview(std::optional<Move> step)
{
    if (std::exchange(m_previewed, step) != step)
        showMarkings();
}

Outcome DaleksScreen::shownOutcome() const
{
    return game() && !m_animation.isPlaying() ? shown().position.outcome() : Outcome::Playing;
}

QString DaleksScreen::objection(Move move, bool isRepeat) const
{
    const bool guarded = isRepeat || preferences()[preference::guard];
    if (!guarded || !daleks::isFatal(game()->position(), move))
        return {};
    // With no safe step left, the guard stands aside so that the game can end.
    if (!isRepeat && daleks::safeSteps(game()->position()).empty())
        return {};
    if (move == Move::LastStand)
        return tr("Pip would not survive a last stand here.");
    if (move == Move::Blast)
        return tr("A Darter would catch Pip after the blast.");
    return move == Move::Stay ? tr("A robot would catch Pip here. Move!")
                              : tr("A robot would catch Pip there.");
}

void DaleksScreen::refuse(const QString& reason)
{
    m_context.canvas.say(reason);
    m_context.services.audio.play("refuse");
}

void DaleksScreen::sayBoardIsOver() const
{
    say(game()->position().outcome() == Outcome::Won ? tr("This board is cleared. Enter goes on.")
                                                     : tr("Pip was caught. Enter starts again."));
}

void DaleksScreen::play(Move move, bool isRepeat)
{
    const bool wasOver = shownOutcome() != Outcome::Playing;
    finishAnimation();
    if (wasOver && !isRepeat)
        sayBoardIsOver();
    if (game()->position().outcome() != Outcome::Playing)
        return;
    const QString reason = objection(move, isRepeat);
    auto beats = reason.isEmpty() ? liveGame().play(move) : fail(reason);
    if (!beats) {
        if (!isRepeat)
            refuse(beats.error().cause);
        return;
    }
    m_isWorthKeeping = true;
    positionChanged();
    // Keeping the result stirs the panel, which must not show it before the turn has been shown.
    animate(std::move(*beats));
    keepResult();
    Q_EMIT changed();
}

void DaleksScreen::undoMove()
{
    if (const auto undone = liveGame().undo(); !undone) {
        refuse(undone.error().cause);
        return;
    }
    m_rank = 0;
    m_scorePath.clear();
    m_context.services.audio.play("click");
    positionChanged();
    showBoard();
}

void DaleksScreen::animate(std::vector<daleks::Beat> beats)
{
    m_context.canvas.say({});
    m_animation.start(std::move(beats), shown().position.board);
    if (preferences()[preference::reduceMotion]) {
        m_animation.finish();
        frame(0);
        m_animation.reset(shown().position.board);
    }
    if (!m_animation.isPlaying())
        turnShown();
    showMarkings();
    m_context.services.loop.wake();
    Q_EMIT changed();
}

void DaleksScreen::finishAnimation()
{
    if (m_animation.isPlaying()) {
        m_animation.finish();
        turnShown();
    }
}

void DaleksScreen::turnShown()
{
    const daleks::Position& position = shown().position;
    if (position.outcome() != Outcome::Playing)
        m_context.services.audio.play(position.outcome() == Outcome::Won ? "won" : "caught");

    // Keeps a few squares round Pip in view on a board that scrolls.
    for (const Cell way : fourWays) {
        const Rect board = position.board.bounds();
        const Cell ahead = position.doctor() + way * 3;
        m_context.canvas.reveal(
            {std::clamp(ahead.x, board.left, board.right), std::clamp(ahead.y, board.top, board.bottom)});
    }
    m_context.canvas.reveal(position.doctor());
    if (const QPointF gap = m_painter.gapBeyondEdge(m_context.canvas.camera()); !gap.isNull())
        m_context.canvas.panBy(gap);
    showMarkings();
    Q_EMIT changed();
}

void DaleksScreen::showBoard()
{
    m_animation.reset(m_editing ? m_document.setup().board : shown().position.board);
    m_context.canvas.say({});
    m_context.canvas.followExtent();
    if (!m_editing && m_context.canvas.isVisible())
        m_context.canvas.reveal(shown().position.doctor());
    showMarkings();
    m_context.services.loop.wake();
    Q_EMIT changed();
}

void DaleksScreen::showMarkings()
{
    Markings markings;
    if (!m_editing && !m_playback && !m_animation.isPlaying()) {
        const daleks::Position& position = game()->position();
        markings.hint = m_hint;
        for (const Cell way :
             preferences()[preference::showSafeSteps] ? daleks::safeSteps(position) : std::vector<Cell>())
            markings.safeSteps.push_back(position.doctor() + way);
        if (m_previewed && preferences()[preference::previewSteps])
            markings.preview = daleks::play(position, *m_previewed).value_or(daleks::Turn{}).beats;
    }
    m_painter.setMarkings(std::move(markings));
    m_context.canvas.refresh();
}

void DaleksScreen::tick()
{
    const bool wasPlaying = m_animation.isPlaying();
    m_animation.tick();
    if (m_editing)
        rollSolution();
    else if (wasPlaying && !m_animation.isPlaying())
        turnShown();
    if (m_isRolling && !m_editing && !m_animation.isPlaying())
        roll();
}

void DaleksScreen::frame(double /*fraction*/)
{
    for (const QString& sound : m_animation.takeSounds())
        m_context.services.audio.play(sound);
    m_context.canvas.refresh();
}

} // namespace gridcade::app

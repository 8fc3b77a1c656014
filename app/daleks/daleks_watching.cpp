// Watching a replay, or the computer as it plays.
#include "app/daleks/daleks_screen.h"

#include "core/daleks/player.h"

namespace gridcade::app {

void DaleksScreen::watchReplay()
{
    const daleks::Replay replay{*game(), playerName(), QDate::currentDate().toString(Qt::ISODate)};
    Q_EMIT tabWanted({levelOf(replay), {}, replay});
}

void DaleksScreen::watchComputer()
{
    // An endless game gets boards of its own, but a designed board's solution is the greatest hint of all.
    const daleks::RuleSet* set = game()->ruleSet();
    const daleks::Replay replay{set ? daleks::Game(*set, freshSeed())
                                    : daleks::Game(game()->start(), freshSeed()),
                                tr("The computer"),
                                {},
                                true};
    if (!set && !m_playback && !game()->isOver())
        liveGame().aids().hints = true;
    Q_EMIT tabWanted({{replay.game.start(), {.title = tr("The computer plays")}}, {}, replay});
}

void DaleksScreen::setRolling(bool rolling)
{
    if (rolling && playback()->isAtEnd())
        seek(0);
    m_isRolling = rolling;
    m_restingMs = 0;
    m_context.services.loop.wake();
    Q_EMIT changed();
}

void DaleksScreen::seek(int place)
{
    if (!m_playback)
        return;
    m_isRolling = false;
    m_lookAheadJob.cancel();
    m_playback->seek(place);
    showBoard();
}

void DaleksScreen::stepForward()
{
    if (!m_playback || m_playback->isAtEnd() || m_lookAheadJob.isRunning())
        return;
    m_restingMs = 0;
    if (!m_playback->awaitsMove()) {
        animate(m_playback->step());
        return;
    }
    m_lookAheadJob.start(
        [position = shown().position](const std::stop_token&) { return daleks::chooseMove(position); },
        [this](daleks::Move move) {
            if (m_playback && !m_editing) {
                m_playback->append(move);
                animate(m_playback->step());
            }
        });
}

void DaleksScreen::roll()
{
    constexpr int betweenMovesMs = 120;
    constexpr int beforeABoardMs = 700;
    const bool isBetweenBoards =
        playback()->place() == 0 || shown().position.outcome() != daleks::Outcome::Playing;
    m_restingMs += Animation::tickMs;
    if (playback()->isAtEnd())
        setRolling(false);
    else if (m_restingMs >= (isBetweenBoards ? beforeABoardMs : betweenMovesMs))
        stepForward();
}

bool DaleksScreen::pressReplayKey(int key)
{
    constexpr int jump = 10;
    const int place = playback()->place();
    switch (key) {
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: setRolling(!m_isRolling); break;
    case Qt::Key_Right:
        setRolling(false);
        stepForward();
        break;
    case Qt::Key_Left: seek(place - 1); break;
    case Qt::Key_PageUp: seek(place - jump); break;
    case Qt::Key_PageDown: seek(place + jump); break;
    case Qt::Key_Home: seek(0); break;
    case Qt::Key_End: seek(playback()->length()); break;
    default: return false;
    }
    return true;
}

} // namespace gridcade::app

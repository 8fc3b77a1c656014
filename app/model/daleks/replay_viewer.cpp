#include "app/model/daleks/replay_viewer.h"

#include "core/daleks/player.h"

namespace gridcade::app {

ReplayViewer::ReplayViewer(daleks::Replay replay)
    : m_replay(std::move(replay)), m_shown(m_replay.game.after(0))
{
}

void ReplayViewer::setRunning(bool running)
{
    if (running == m_isRunning)
        return;
    if (running && isAtEnd())
        seek(0);
    m_isRunning = running;
    m_waitedMs = 0;
    Q_EMIT runningChanged();
}

void ReplayViewer::seek(int place)
{
    setRunning(false);
    m_computerJob.cancel();
    m_place = std::clamp(place, 0, length());
    m_shown = game().after(m_place);
    Q_EMIT positionJumped();
}

void ReplayViewer::stepForward()
{
    setRunning(false);
    advance();
}

void ReplayViewer::wait(int milliseconds)
{
    constexpr int betweenMovesMs = 120;
    constexpr int beforeABoardMs = 700;
    if (!m_isRunning)
        return;
    const bool isBetweenBoards = m_place == 0 || m_shown.position.outcome() != daleks::Outcome::Playing;
    m_waitedMs += milliseconds;
    if (isAtEnd())
        setRunning(false);
    else if (m_waitedMs >= (isBetweenBoards ? beforeABoardMs : betweenMovesMs))
        advance();
}

void ReplayViewer::advance()
{
    if (isAtEnd() || m_computerJob.isRunning())
        return;
    m_waitedMs = 0;
    if (m_place < length()) {
        showNextMove();
        return;
    }
    // Dealing a board can take as long as choosing a move, so both are done in the background.
    const auto playOn = [replay = m_replay](const std::stop_token&) {
        daleks::Replay longer = replay;
        longer.playOn(daleks::chooseMove(replay.game));
        return longer;
    };
    m_computerJob.start(playOn, [this](daleks::Replay longer) {
        m_replay = std::move(longer);
        showNextMove();
    });
}

void ReplayViewer::showNextMove()
{
    const daleks::Move move = game().history()[m_place];
    m_place = std::min(m_place + 1, length());
    if (isNextBoard(move)) {
        // The step to the next board has no beats.
        m_shown = game().after(m_place);
        Q_EMIT turnPlayed({});
        return;
    }
    daleks::Turn turn = daleks::play(m_shown.position, move).value();
    m_shown.position = std::move(turn.after);
    Q_EMIT turnPlayed(turn.beats);
}

} // namespace gridcade::app

#include "app/ui/game_loop.h"

#include <QDeadlineTimer>
#include <cmath>

namespace gridcade::app {

GameLoop::GameLoop()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const double seconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
        m_clock.restart();
        advance(seconds);
    });
}

void GameLoop::drive(Ticker* ticker)
{
    if (ticker != m_ticker) {
        stop();
        m_ticker = ticker;
        m_ticksDue = 0;
    }
    wake();
}

void GameLoop::setSuspended(bool suspended)
{
    m_suspended = suspended;
    if (suspended)
        stop();
    wake();
}

void GameLoop::stop()
{
    m_timer.stop();
    if (m_ticker)
        m_ticker->suspend();
}

void GameLoop::wake()
{
    if (m_timer.isActive() || m_suspended || !m_ticker || !m_ticker->isMoving())
        return;
    m_clock.start();
    m_timer.start();
}

void GameLoop::advance(double seconds)
{
    if (!m_ticker || m_suspended)
        return;
    // After a stall, or when ticks cost more time than they stand for, the game slows and the window still
    // answers.
    constexpr double longestCatchUp = 0.25;
    const QDeadlineTimer budget(25, Qt::PreciseTimer);
    if (m_ticker->isMoving())
        m_ticksDue += std::min(seconds, longestCatchUp) * m_ticker->ticksPerSecond();
    for (; m_ticksDue >= 1 && m_ticker->isMoving() && !budget.hasExpired(); m_ticksDue -= 1)
        m_ticker->tick();
    m_ticksDue -= std::floor(m_ticksDue);
    m_ticker->frame(m_ticksDue);
    if (!m_ticker->isMoving())
        m_timer.stop();
}

} // namespace gridcade::app

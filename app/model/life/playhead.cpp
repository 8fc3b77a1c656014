#include "app/model/life/playhead.h"

namespace gridcade::app {
namespace {

constexpr int framesPerSecond = 60;
/// How long the picture may stand still while the engine is on a long stride.
constexpr int longestWaitMs = 100;

std::int64_t later(std::int64_t generation, std::int64_t by)
{
    return generation + std::min(by, life::farthest - generation);
}

} // namespace

Playhead::Playhead(editor::LifeDocument& document)
    : m_document(document), m_timeline(document.snapshot()), m_shown(document.snapshot())
{
    load(m_shown);
    connect(&document, &editor::Document::changed, this, &Playhead::noteEdit);
    connect(&m_runner, &Runner::advanced, this, &Playhead::take);
}

void Playhead::setTracing(bool tracing)
{
    m_runner.setTracing(tracing);
    if (!tracing)
        m_traces = {};
}

void Playhead::noteEdit()
{
    const life::Snapshot& now = m_document.snapshot();
    if (!m_document.isInGesture() && now != m_shown) {
        if (now.generation != m_shown.generation || now.cells.isEmpty())
            m_traces = {};
        m_timeline.edit(now, m_shown.generation);
        m_shown = now;
    }
    m_goal.reset();
    load(now);
    Q_EMIT changed();
}

void Playhead::load(const life::Snapshot& snapshot)
{
    m_runner.load(snapshot, m_traces);
    m_loaded = m_target = snapshot.generation;
}

void Playhead::ask(std::int64_t target)
{
    const life::Snapshot* edit = m_timeline.editAfter(m_loaded);
    m_target = target;
    m_runner.runTo(edit ? std::min(target, edit->generation) : target);
    m_sinceAsked.start();
}

void Playhead::show(const life::Snapshot& snapshot)
{
    m_document.showGeneration(m_shown = snapshot);
    if (m_goal == snapshot.generation)
        m_goal.reset();
    Q_EMIT changed();
}

void Playhead::take(const Runner::Frame& frame)
{
    m_traces = frame.traces;
    if (const life::Snapshot* edit = m_timeline.editAfter(m_loaded);
        edit && edit->generation == frame.snapshot.generation) {
        const life::Snapshot edited = *edit;
        const std::int64_t target = m_target;
        load(edited);
        if (target > edited.generation)
            ask(target);
        show(edited);
        return;
    }
    m_timeline.record(frame.snapshot, frame.bytes);
    show(frame.snapshot);
    if (!frame.failure.isEmpty() || (m_isRunning && shown() == life::farthest)) {
        setRunning(false);
        Q_EMIT stopped(frame.failure.isEmpty() ? life::tooManyGenerations() : frame.failure);
    }
}

void Playhead::setRunning(bool running)
{
    m_isRunning = running;
    m_goal.reset();
    suspend();
    Q_EMIT changed();
}

void Playhead::suspend()
{
    m_ticksDue = 0;
    // A short journey ends by itself, also in a window that has just lost the focus.
    if (m_runner.isBusy() && (!m_goal || *m_goal - shown() > 1))
        ask(m_loaded);
}

void Playhead::goTo(std::int64_t generation)
{
    if (m_document.isInGesture())
        return;
    generation = std::clamp(generation, m_timeline.first(), life::farthest);
    const life::Snapshot key = m_timeline.keyFor(generation);
    const bool isAhead = m_runner.isBusy() ? m_goal && generation >= *m_goal : generation >= shown();
    m_isRunning = false;
    m_goal = generation;
    m_sinceSetOut.start();
    // The engine has learnt about the pattern, so it goes on unless a kept generation saves it real work.
    if (constexpr std::int64_t near = 32; !isAhead || key.generation > later(shown(), near)) {
        m_traces = {};
        load(key);
        if (key.generation == generation) {
            show(key);
            return;
        }
    }
    ask(generation);
    Q_EMIT changed();
}

void Playhead::goBy(std::int64_t generations)
{
    goTo(later(m_goal.value_or(shown()), generations));
}

void Playhead::returnTo(const life::Snapshot& edit)
{
    if (m_timeline.keyFor(edit.generation) != edit)
        m_timeline = life::Timeline(edit);
    m_isRunning = false;
    m_goal.reset();
    m_traces = {};
    load(edit);
    show(edit);
}

void Playhead::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 0, fastest);
    if (!m_goal)
        suspend();
    Q_EMIT changed();
}

std::int64_t Playhead::stride() const
{
    return m_speed < std::ssize(rates) ? 1 : std::int64_t{4} << (m_speed - std::ssize(rates));
}

double Playhead::ticksPerSecond() const
{
    return m_speed < std::ssize(rates) ? rates[m_speed] : framesPerSecond;
}

void Playhead::tick()
{
    // The pattern holds still under the brush.
    if (m_isRunning && !m_document.isInGesture())
        ++m_ticksDue;
}

void Playhead::frame()
{
    if (m_runner.isBusy() && m_sinceAsked.hasExpired(longestWaitMs)) {
        ask(m_goal.value_or(m_target));
    } else if (!m_runner.isBusy() && m_goal) {
        ask(*m_goal);
    } else if (!m_runner.isBusy() && m_ticksDue > 0) {
        const std::int64_t ticks = std::min(std::exchange(m_ticksDue, 0), mostTicksOwed);
        ask(later(shown(), stride() > 1 ? stride() : ticks));
    }
}

} // namespace gridcade::app

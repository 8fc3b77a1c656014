#include "app/model/life/playhead.h"

#include "core/life/engines/engine.h"

#include <cmath>

namespace gridcade::app {
namespace {

constexpr int framesPerSecond = 60;
/// The picture stands still for no longer than this while the engine is on a long stride.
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
    connect(&document, &editor::Document::changed, this, &Playhead::followEdit);
    connect(&m_runner, &Runner::advanced, this, &Playhead::takeFrame);
}

void Playhead::setTracing(bool tracing)
{
    m_runner.setTracing(tracing);
    if (!tracing)
        m_traces = {};
}

void Playhead::setMotion(bool isRunning, std::optional<std::int64_t> goal)
{
    if (isRunning == m_isRunning && goal == m_goal)
        return;
    m_isRunning = isRunning;
    m_goal = goal;
    Q_EMIT runningChanged();
}

void Playhead::followEdit()
{
    const life::Snapshot& now = m_document.snapshot();
    if (!m_document.isInGesture() && now != m_shown) {
        if (now.generation != m_shown.generation || now.cells.isEmpty())
            m_traces = {};
        m_timeline.edit(now, m_shown.generation);
        m_shown = now;
    }
    load(now);
    setMotion(m_isRunning, std::nullopt);
    Q_EMIT patternChanged();
}

void Playhead::load(const life::Snapshot& snapshot)
{
    m_runner.load(snapshot, m_traces);
    m_loaded = snapshot.generation;
    m_target = snapshot.generation;
}

void Playhead::request(std::int64_t target)
{
    const life::Snapshot* edit = m_timeline.editAfter(m_loaded);
    m_target = target;
    m_runner.runTo(edit ? std::min(target, edit->generation) : target);
    m_sinceRequest.start();
}

void Playhead::show(const life::Snapshot& snapshot)
{
    m_shown = snapshot;
    m_document.showGeneration(m_shown);
    if (m_goal == snapshot.generation)
        setMotion(m_isRunning, std::nullopt);
    Q_EMIT patternChanged();
}

void Playhead::takeFrame(const Runner::Frame& frame)
{
    m_traces = frame.traces;
    const life::Snapshot* edit = m_timeline.editAfter(m_loaded);
    if (edit && edit->generation == frame.snapshot.generation) {
        const life::Snapshot edited = *edit;
        const std::int64_t target = m_target;
        load(edited);
        if (target > edited.generation)
            request(target);
        show(edited);
        return;
    }
    m_timeline.record(frame.snapshot, frame.bytes);
    show(frame.snapshot);
    if (!frame.failure.isEmpty() || (m_isRunning && shown() == life::farthest)) {
        setRunning(false);
        Q_EMIT failed(frame.failure.isEmpty() ? life::tooManyGenerations() : frame.failure);
    }
}

void Playhead::setRunning(bool running)
{
    setMotion(running, std::nullopt);
    suspend();
}

void Playhead::suspend()
{
    m_ticksDue = 0;
    // A single step is left to finish, even in a window that has just lost the focus.
    if (m_runner.isBusy() && (!m_goal || *m_goal - shown() > 1))
        request(m_loaded);
}

void Playhead::goTo(std::int64_t generation)
{
    if (m_document.isInGesture())
        return;
    generation = std::clamp(generation, m_timeline.first(), life::farthest);
    const life::Snapshot key = m_timeline.keyFor(generation);
    const bool isAhead = m_runner.isBusy() ? m_goal && generation >= *m_goal : generation >= shown();
    m_sinceGoalSet.start();
    setMotion(false, generation);
    // The engine has learnt about the pattern, so it goes on unless a kept generation saves it real work.
    constexpr std::int64_t near = 32;
    if (!isAhead || key.generation > later(shown(), near)) {
        m_traces = {};
        load(key);
        if (key.generation == generation) {
            show(key);
            return;
        }
    }
    request(generation);
}

void Playhead::goBy(std::int64_t generations)
{
    goTo(later(destination(), generations));
}

void Playhead::returnTo(const life::Snapshot& edit)
{
    if (m_timeline.keyFor(edit.generation) != edit)
        m_timeline = life::Timeline(edit);
    setMotion(false, std::nullopt);
    m_traces = {};
    load(edit);
    show(edit);
}

int Playhead::speedNearest(double generationsPerSecond)
{
    const auto distanceOf = [&](int speed) {
        const double rate = speed < std::ssize(rates)
                                ? rates[speed]
                                : std::ldexp(4 * framesPerSecond, speed - static_cast<int>(rates.size()));
        return std::abs(std::log(rate / generationsPerSecond));
    };
    int speed = 0;
    while (speed < fastest && distanceOf(speed + 1) < distanceOf(speed))
        ++speed;
    return speed;
}

void Playhead::setSpeed(int speed)
{
    speed = std::clamp(speed, 0, fastest);
    if (speed == m_speed)
        return;
    m_speed = speed;
    // A stride of the old speed may be far from done.
    if (!m_goal)
        suspend();
    Q_EMIT speedChanged();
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
    if (m_runner.isBusy() && m_sinceRequest.hasExpired(longestWaitMs)) {
        request(m_goal.value_or(m_target));
    } else if (!m_runner.isBusy() && m_goal) {
        request(*m_goal);
    } else if (!m_runner.isBusy() && m_ticksDue > 0) {
        const std::int64_t ticks = std::min(m_ticksDue, mostTicksOwed);
        m_ticksDue = 0;
        request(later(shown(), stride() > 1 ? stride() : ticks));
    }
}

} // namespace gridcade::app

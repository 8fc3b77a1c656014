#include "core/life/challenge/trial.h"

#include "core/life/analysis/library.h"
#include "core/life/analysis/object_spotter.h"

namespace gridcade::life {

Snapshot startOf(const Snapshot& pattern, const Case& run, const Cells& answer)
{
    std::array<State, mostStates> states{};
    for (int state = 1; state < mostStates; ++state)
        states[state] = pattern.rule.file && state < pattern.rule.states ? state : 1;
    Snapshot start = withoutHistory(pattern);
    for (const Cells& added : {run.cells, answer}) {
        const Cells inside = added.clipped(start.rule.grid()).recoloured(states);
        start.cells = start.cells.combined(inside, Combine::Or).value_or(start.cells);
    }
    return start;
}

Trial::Trial(const Snapshot& pattern, Challenge challenge, const Case& run, const Cells& answer)
    : m_challenge(std::move(challenge)), m_goals(run.goals), m_states(m_goals.size()),
      m_start(startOf(pattern, run, answer)), m_now(m_start),
      m_engine(makeEngine(m_start, {.kind = EngineKind::Tiles}))
{
    watchAreas();
}

void Trial::step()
{
    // A challenge is judged whenever it is opened or changed, so that must never take long.
    constexpr Population mostWork = 30'000'000;
    m_work += m_now.cells.population();
    if (m_work > mostWork || !m_engine->advance(1, false)) {
        m_why = Text::tr("The pattern is too large to judge by generation %1.").arg(generationsRun());
        m_isOver = true;
        return;
    }
    const Snapshot before = std::exchange(m_now, m_engine->snapshot());
    watchAreas();
    const bool standsStill = m_now.cells == before.cells && !alternates(m_now.rule);
    if (!m_isOver && (standsStill || generationsRun() >= m_challenge.generations))
        judgeEnd();
}

void Trial::finish()
{
    while (!m_isOver)
        step();
}

void Trial::watchAreas()
{
    for (std::size_t index = 0; index < m_goals.size(); ++index) {
        const Goal& goal = m_goals[index];
        const bool isWatched = goal.kind == Goal::Kind::Reach || goal.kind == Goal::Kind::Avoid;
        if (!isWatched || m_states[index] != GoalState::Open)
            continue;
        // A table does not say which of its states are alive, and its signals run along cells that were
        // there.
        const bool isTable = m_now.rule.file != nullptr;
        if (m_now.cells.clipped(goal.area) == (isTable ? m_start.cells.clipped(goal.area) : Cells()))
            continue;
        if (goal.kind == Goal::Kind::Reach)
            m_states[index] = GoalState::Met;
        else
            miss(index, (isTable ? Text::tr("Area %1 changed at generation %2.")
                                 : Text::tr("A cell was alive in area %1 at generation %2."))
                            .arg(m_challenge.letterOf(goal.area))
                            .arg(generationsRun()));
    }
    if (std::ranges::count(m_states, GoalState::Met) == std::ssize(m_states))
        m_isOver = true;
}

void Trial::judgeEnd()
{
    m_isOver = true;
    for (std::size_t index = 0; index < m_goals.size(); ++index) {
        if (m_states[index] != GoalState::Open)
            continue;
        if (const QString fault = faultAtEnd(m_goals[index]); fault.isEmpty())
            m_states[index] = GoalState::Met;
        else
            miss(index, fault);
    }
}

QString Trial::faultAtEnd(const Goal& goal) const
{
    const Cells& cells = m_now.cells;
    switch (goal.kind) {
    case Goal::Kind::Avoid: return {};
    case Goal::Kind::Reach: return Text::tr("Nothing reached area %1.").arg(m_challenge.letterOf(goal.area));
    case Goal::Kind::Alive: return cells.isEmpty() ? Text::tr("Every cell died.") : QString();
    case Goal::Kind::Empty:
        if (cells.population() == 1)
            return Text::tr("One cell is still alive.");
        return cells.isEmpty() ? QString()
                               : Text::tr("%1 cells are still alive.").arg(toDecimal(cells.population()));
    case Goal::Kind::Keep:
        if (cells.clipped(goal.area) == m_start.cells.clipped(goal.area))
            return {};
        return Text::tr("Area %1 does not look as it did at the start.").arg(m_challenge.letterOf(goal.area));
    case Goal::Kind::Make: break;
    }
    const Sighting sighting = ObjectSpotter(m_now.rule).spot(m_now, false);
    const auto made = std::ranges::count(sighting.objects, goal.apgcode, &StandingObject::apgcode);
    if (made >= goal.count)
        return {};
    if (made == 0)
        return Text::tr("No %1 stands apart at the end.").arg(describeApgcode(goal.apgcode));
    return Text::tr("It ends with %1, and needs %2.").arg(counted(goal.apgcode, made)).arg(goal.count);
}

void Trial::miss(std::size_t goal, const QString& why)
{
    m_states[goal] = GoalState::Missed;
    m_isOver = true;
    if (m_why.isEmpty())
        m_why = why;
}

} // namespace gridcade::life

#include "app/model/life/attempt.h"

#include "app/model/life/playhead.h"
#include "core/life/challenge/judge.h"
#include "core/life/formats/life_json.h"
#include "core/life/formats/rle_file.h"

namespace gridcade::app {
namespace {

/// Returns the slowest speed at which a whole run takes only a few seconds.
int speedFor(const life::Challenge& challenge)
{
    constexpr int longestSeconds = 7;
    int speed = 1;
    while (speed + 1 < std::ssize(Playhead::rates) &&
           challenge.generations > longestSeconds * Playhead::rates[speed])
        ++speed;
    return speed;
}

} // namespace

Attempt::Attempt(Level level, Records& records)
    : m_level(std::move(level)), m_records(records), m_key(Records::keyOf(m_level)),
      m_runs(challenge().runs()), m_isPassed(m_runs.size()), m_speed(speedFor(challenge()))
{
    QStringList warnings;
    const auto stored =
        life::readRle(records.file().value(m_key + "/answer").toString().toStdString(), warnings);
    if (stored && life::checkAnswer(challenge(), stored->snapshot.cells))
        m_answer = stored->snapshot.cells;
    // A logic gate's first case has no signal, and so nothing to look at.
    const auto hasCells = [](const life::Case& run) { return !run.cells.isEmpty(); };
    const auto first = std::ranges::find_if(m_runs, hasCells);
    begin(first == m_runs.end() ? 0 : static_cast<std::size_t>(first - m_runs.begin()));
}

Attempt::Attempt(Level level, Records& records, const ChallengeAnswer& watched, QString player)
    : Attempt(std::move(level), records)
{
    m_watchedPlayer = std::move(player);
    m_answer = watched.cells;
    begin(m_run);
}

life::State Attempt::stateAfterClickAt(Cell cell) const
{
    const std::vector<life::State> states = life::statesToDraw(challenge());
    const auto next = std::ranges::upper_bound(states, m_answer.stateAt(cell));
    return next == states.end() ? 0 : *next;
}

Result<void> Attempt::setCell(Cell cell, life::State state, bool joinsStroke)
{
    if (state != 0 && challenge().isInZone(cell) && !m_answer.isAlive(cell) && shown().cells.isAlive(cell))
        return fail(tr("That cell belongs to the puzzle, and stays as it is."));
    const std::array change{life::CellChange{cell, state}};
    return setAnswer(m_answer.with(change), joinsStroke);
}

Result<void> Attempt::add(const life::Cells& cells)
{
    return setAnswer(m_answer.combined(cells, life::Combine::Or).value_or(m_answer));
}

Result<void> Attempt::moveAnswer(Cell offset)
{
    if (m_answer.isEmpty())
        return fail(tr("You have drawn nothing to move yet."));
    if (!setAnswer(m_answer.moved(offset).value_or(m_answer)))
        return fail(tr("Your cells must stay in the zone."));
    return {};
}

Result<void> Attempt::clear()
{
    return m_answer.isEmpty() ? fail(tr("You have drawn nothing yet.")) : setAnswer({});
}

Result<void> Attempt::setAnswer(const life::Cells& answer, bool joinsStroke)
{
    if (answer == m_answer)
        return {};
    if (isWatched())
        return fail(tr("%1 drew this, and you are only watching.").arg(m_watchedPlayer));
    if (answer.population() > static_cast<life::Population>(challenge().cells))
        return fail(
            tr("You may use at most %1 here. Click a cell of yours to take it back.").arg(challenge().cells));
    if (!life::checkAnswer(challenge(), answer))
        return fail(tr("You can draw only inside the yellow zone."));
    if (!joinsStroke)
        m_earlierAnswers.push_back(m_answer);
    m_answer = answer;
    storeAnswer();
    backToDrawing();
    return {};
}

void Attempt::undo()
{
    m_answer = m_earlierAnswers.back();
    m_earlierAnswers.pop_back();
    storeAnswer();
    backToDrawing();
}

void Attempt::storeAnswer()
{
    // A copied solution would otherwise earn three stars on opening the level again.
    if (!showsSolution())
        m_records.file().setValue(
            m_key + "/answer",
            QString(life::writeRle({{m_answer, life::ruleOfAllStates()}}).value_or(QByteArray())));
}

void Attempt::begin(std::size_t run)
{
    m_run = run;
    m_trial.emplace(std::get<life::Snapshot>(m_level.content), challenge(), m_runs[run], m_answer);
    m_ticksToLinger = 0;
    Q_EMIT shownChanged();
}

void Attempt::enter(Phase phase)
{
    m_phase = phase;
    Q_EMIT changed();
    if (phase == Phase::Lost || phase == Phase::Won)
        Q_EMIT judged();
}

void Attempt::showRun(std::size_t run)
{
    m_isPassed.assign(m_runs.size(), false);
    begin(run);
    enter(Phase::Drawing);
}

void Attempt::backToDrawing()
{
    showRun(m_run);
}

std::vector<life::GoalState> Attempt::statesIn(std::size_t run) const
{
    if (run == m_run && m_phase != Phase::Drawing)
        return m_trial->states();
    return std::vector(m_runs[run].goals.size(),
                       m_isPassed[run] ? life::GoalState::Met : life::GoalState::Open);
}

void Attempt::run()
{
    if (m_phase == Phase::Drawing || m_phase == Phase::Paused)
        enter(Phase::Running);
}

void Attempt::step()
{
    const Phase before = m_phase;
    if (before == Phase::Lost || before == Phase::Won)
        return;
    enter(Phase::Paused);
    m_ticksToLinger = 0;
    if (before != Phase::Running)
        advance();
}

void Attempt::stepBack()
{
    const int wanted = generationsRun() - 1;
    if (wanted <= 0) {
        backToDrawing();
        return;
    }
    m_isPassed[m_run] = false;
    begin(m_run);
    while (generationsRun() < wanted)
        m_trial->step();
    Q_EMIT shownChanged();
    enter(Phase::Paused);
}

double Attempt::ticksPerSecond() const
{
    return Playhead::rates[m_speed];
}

void Attempt::changeSpeed(int by)
{
    m_speed = std::clamp(m_speed + by, 0, static_cast<int>(Playhead::rates.size()) - 1);
    Q_EMIT changed();
}

void Attempt::tick()
{
    if (m_phase != Phase::Running)
        return;
    if (m_ticksToLinger > 0)
        --m_ticksToLinger;
    else
        advance();
}

void Attempt::advance()
{
    if (m_isPassed[m_run]) {
        begin((m_run + 1) % m_runs.size());
        Q_EMIT changed();
        return;
    }
    const std::vector<life::GoalState> before = m_trial->states();
    if (!m_trial->isOver())
        m_trial->step();
    m_isPassed[m_run] = m_trial->isPassed();
    Q_EMIT shownChanged();

    if (std::ranges::count(m_isPassed, false) == 0) {
        enterRecords();
        enter(Phase::Won);
    } else if (m_trial->isOver() && !m_trial->isPassed()) {
        enter(Phase::Lost);
    } else if (m_trial->states() != before) {
        m_ticksToLinger = m_trial->isOver() ? static_cast<int>(ticksPerSecond()) : 0;
        Q_EMIT changed();
    }
}

void Attempt::enterRecords()
{
    if (isWatched())
        return;
    m_records.offerStars(m_key, stars());
    // A higher score is a better one, so fewer cells must score more.
    if (!showsSolution())
        m_records.offer(m_key, {-cellsUsed()});
}

QString Attempt::why() const
{
    return life::aboutRun(challenge(), m_run, m_trial->why());
}

int Attempt::stars() const
{
    return showsSolution() ? 1 : challenge().starsFor(cellsUsed());
}

void Attempt::showSolution()
{
    while (!showsSolution())
        takeHint();
}

void Attempt::takeHint()
{
    if (showsSolution())
        return;
    ++m_hintsTaken;
    backToDrawing();
}

} // namespace gridcade::app

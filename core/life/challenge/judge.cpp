#include "core/life/challenge/judge.h"

#include "core/life/analysis/shape.h"
#include "core/life/challenge/trial.h"

#include <set>

namespace gridcade::life {
namespace {

void addFlawsOfGoal(const Goal& goal, const Snapshot& pattern, const Challenge& challenge,
                    std::vector<Problem>& flaws)
{
    if (!goal.hasArea())
        return;
    const auto add = [&](const QString& text) {
        const QString sentence = text.arg(challenge.letterOf(goal.area));
        if (std::ranges::count(flaws, sentence, &Problem::text) == 0)
            flaws.push_back({sentence, goal.area.topLeft()});
    };
    const auto overlaps = [&](const Rect& other) { return !other.intersected(goal.area).isEmpty(); };
    if (!overlaps(pattern.rule.grid()))
        add(Text::tr("Area %1 lies outside the grid."));
    if (goal.kind == Goal::Kind::Reach && std::ranges::any_of(challenge.zones, overlaps))
        add(Text::tr("A zone overlaps area %1, so the player could draw straight into the area to reach."));
}

} // namespace

std::vector<State> statesToDraw(const Challenge& challenge)
{
    std::set<State> states;
    if (challenge.solution && challenge.solution->population() <= Challenge::mostCells) {
        for (const CellChange& cell : shapeOf(*challenge.solution))
            states.insert(cell.state);
    }
    return states.empty() ? std::vector<State>{1} : std::vector(states.begin(), states.end());
}

QString describe(const Goal& goal, const Challenge& challenge, const Rule& rule)
{
    if (rule.file && goal.kind == Goal::Kind::Reach)
        return Text::tr("Make something happen in area %1").arg(challenge.letterOf(goal.area));
    if (rule.file && goal.kind == Goal::Kind::Avoid)
        return Text::tr("Let nothing happen in area %1").arg(challenge.letterOf(goal.area));
    return describe(goal, challenge);
}

Result<void> checkAnswer(const Challenge& challenge, const Cells& answer)
{
    if (answer.population() > static_cast<Population>(challenge.cells))
        return fail(Text::tr("The answer has %1 cells, which is over the budget of %2.")
                        .arg(toDecimal(answer.population()))
                        .arg(challenge.cells));
    for (const CellChange& cell : shapeOf(answer)) {
        if (!challenge.isInZone(cell.at))
            return fail(
                Text::tr("The cell at x %1, y %2 is outside the zones.").arg(cell.at.x).arg(cell.at.y));
    }
    return {};
}

QString nameOfRun(const Challenge& challenge, std::size_t run)
{
    const std::vector<Case> runs = challenge.runs();
    if (!runs[run].name.trimmed().isEmpty())
        return runs[run].name.simplified();
    const std::size_t beforeCases = runs.size() - challenge.cases.size();
    return run < beforeCases ? Text::tr("By itself") : Text::tr("Case %1").arg(run - beforeCases + 1);
}

QString aboutRun(const Challenge& challenge, std::size_t run, const QString& sentence)
{
    return challenge.runs().size() > 1 ? Text::tr("%1: %2").arg(nameOfRun(challenge, run), sentence)
                                       : sentence;
}

Judgement judge(const Snapshot& pattern, const Challenge& challenge, const Cells& answer)
{
    const Population cells = answer.population();
    if (const auto checked = checkAnswer(challenge, answer); !checked)
        return {.cells = cells, .why = checked.error().cause};
    const std::vector<State> allowed = statesToDraw(challenge);
    for (const CellChange& cell : pattern.rule.file ? shapeOf(answer) : Shape()) {
        if (!std::ranges::binary_search(allowed, cell.state))
            return {.cells = cells,
                    .why = Text::tr("The player may not draw state %1 here.").arg(cell.state)};
    }
    const std::vector<Case> runs = challenge.runs();
    for (std::size_t run = 0; run < runs.size(); ++run) {
        Trial trial(pattern, challenge, runs[run], answer);
        trial.finish();
        if (!trial.isPassed())
            return {.cells = cells, .why = aboutRun(challenge, run, trial.why())};
    }
    return {.isWon = true, .cells = cells, .stars = challenge.starsFor(static_cast<int>(cells))};
}

std::vector<Problem> flawsOf(const Snapshot& pattern, const Challenge& challenge)
{
    std::vector<Problem> flaws;
    if (challenge.zones.empty())
        flaws.push_back({Text::tr("The challenge has no zone to draw in.")});
    for (const Rect& zone : challenge.zones) {
        if (zone.intersected(pattern.rule.grid()).isEmpty())
            flaws.push_back({Text::tr("A zone lies outside the grid."), zone.topLeft()});
    }
    const std::vector<Case> runs = challenge.runs();
    for (std::size_t run = 0; run < runs.size(); ++run) {
        if (runs[run].goals.empty())
            flaws.push_back(
                {challenge.cases.empty()
                     ? Text::tr("The challenge has no goal.")
                     : Text::tr("The case %1 has no goal.").arg(quoted(nameOfRun(challenge, run)))});
        for (const Goal& goal : runs[run].goals)
            addFlawsOfGoal(goal, pattern, challenge, flaws);
    }
    return flaws;
}

std::vector<Problem> problems(const Snapshot& pattern, const Challenge& challenge)
{
    if (std::vector<Problem> flaws = flawsOf(pattern, challenge); !flaws.empty())
        return flaws;
    if (!challenge.solution)
        return {{Text::tr("The challenge has no solution yet, to prove it and to set its par.")}};
    const Judgement judgement = judge(pattern, challenge, *challenge.solution);
    if (judgement.isWon)
        return {};
    return {{Text::tr("The solution fails. %1").arg(judgement.why)}};
}

std::vector<Problem> adviceOn(const Snapshot& pattern, const Challenge& challenge)
{
    // Until it is taken, the author's solution is still part of the pattern.
    if (challenge.solution && flawsOf(pattern, challenge).empty() && judge(pattern, challenge, {}).isWon)
        return {{Text::tr("The challenge is won by drawing nothing.")}};
    return {};
}

} // namespace gridcade::life

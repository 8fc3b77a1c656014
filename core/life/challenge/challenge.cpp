#include "core/life/challenge/challenge.h"

#include "core/life/analysis/library.h"

namespace gridcade::life {

bool Challenge::isInZone(Cell cell) const
{
    return std::ranges::any_of(zones, [cell](const Rect& zone) { return zone.contains(cell); });
}

int Challenge::par() const
{
    return solution ? static_cast<int>(std::min<Population>(solution->population(), cells)) : cells;
}

int Challenge::starsFor(int cellsUsed) const
{
    if (cellsUsed <= par())
        return 3;
    return 2 * cellsUsed <= 3 * par() ? 2 : 1;
}

std::vector<Case> Challenge::runs() const
{
    std::vector<Case> all = cases;
    if (!goals.empty() || cases.empty())
        all.insert(all.begin(), {.goals = goals});
    return all;
}

QString Challenge::letterOf(const Rect& area) const
{
    constexpr int letters = 26;
    std::vector<Rect> areas;
    for (const Case& run : runs()) {
        for (const Goal& goal : run.goals) {
            if (goal.hasArea() && std::ranges::count(areas, goal.area) == 0)
                areas.push_back(goal.area);
        }
    }
    const auto index = static_cast<int>(std::ranges::find(areas, area) - areas.begin());
    return index < letters ? QString(QChar('A' + index)) : QString::number(index + 1);
}

QString describe(const Goal& goal, const Challenge& challenge)
{
    switch (goal.kind) {
    case Goal::Kind::Empty: return Text::tr("Leave nothing alive");
    case Goal::Kind::Alive: return Text::tr("Keep something alive");
    case Goal::Kind::Reach:
        return Text::tr("Get a live cell into area %1").arg(challenge.letterOf(goal.area));
    case Goal::Kind::Avoid: return Text::tr("Keep area %1 clear").arg(challenge.letterOf(goal.area));
    case Goal::Kind::Keep: return Text::tr("Leave area %1 as it began").arg(challenge.letterOf(goal.area));
    case Goal::Kind::Make: break;
    }
    return Text::tr("End with %1").arg(counted(goal.apgcode, goal.count));
}

} // namespace gridcade::life

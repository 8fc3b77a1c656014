#include "editor/life/challenge_edits.h"

#include "core/life/analysis/object_spotter.h"
#include "editor/life/life_piece.h"

namespace gridcade::editor {
namespace {

using life::Challenge;

/// Changes the challenge together with the drawing, which is the pattern as it was before any run.
void editWithDrawing(LifeDocument& document, const QString& name,
                     const std::function<void(Challenge&, life::Cells&)>& change)
{
    Level level = document.levelAsEdited();
    level.challenge = level.challenge.value_or(Challenge());
    change(*level.challenge, std::get<life::Snapshot>(level.content).cells);
    document.replace(std::move(level), name);
    document.select({});
}

life::Cells drawnIn(const LifeDocument& document, const Region& region)
{
    const life::Snapshot& drawing = document.lastEdit();
    const life::Cells inside = masked(drawing.cells, region, life::Combine::And).value_or(life::Cells());
    return drawing.rule.file ? inside : life::restated(inside, drawing.rule, {});
}

void lift(life::Cells& drawing, const life::Cells& part)
{
    drawing = drawing.combined(part, life::Combine::Without).value_or(drawing);
}

void putBack(life::Cells& drawing, const life::Cells& part)
{
    drawing = drawing.combined(part, life::Combine::Or).value_or(drawing);
}

} // namespace

void editChallenge(LifeDocument& document, const QString& name, const std::function<void(Challenge&)>& change,
                   bool merges)
{
    Level level = document.level();
    level.challenge = level.challenge.value_or(Challenge());
    change(*level.challenge);
    document.replace(std::move(level), name, merges);
}

void removeChallenge(LifeDocument& document)
{
    Level level = document.level();
    level.challenge.reset();
    document.replace(std::move(level), LifeDocument::tr("Remove the challenge"));
}

const std::vector<life::Goal>& goalsOf(const Challenge& challenge, std::optional<std::size_t> inCase)
{
    return inCase ? challenge.cases[*inCase].goals : challenge.goals;
}

Result<void> addGoal(LifeDocument& document, std::optional<std::size_t> inCase, const life::Goal& goal)
{
    const Challenge before = document.level().challenge.value_or(Challenge());
    if (std::ranges::count(goalsOf(before, inCase), goal) > 0)
        return fail(LifeDocument::tr("That is a goal already."));
    if (goalsOf(before, inCase).size() >= Challenge::longestList)
        return fail(LifeDocument::tr("A run can have at most %1 goals.").arg(Challenge::longestList));
    editChallenge(document, LifeDocument::tr("Add a goal"), [&](Challenge& challenge) {
        (inCase ? challenge.cases[*inCase].goals : challenge.goals).push_back(goal);
    });
    return {};
}

void removeGoal(LifeDocument& document, std::optional<std::size_t> inCase, std::size_t goal)
{
    editChallenge(document, LifeDocument::tr("Remove a goal"), [&](Challenge& challenge) {
        std::vector<life::Goal>& goals = inCase ? challenge.cases[*inCase].goals : challenge.goals;
        goals.erase(goals.begin() + static_cast<std::ptrdiff_t>(goal));
    });
}

Result<void> addZone(LifeDocument& document, const Rect& zone)
{
    if (document.level().challenge.value_or(Challenge()).zones.size() >= Challenge::longestList)
        return fail(LifeDocument::tr("A challenge can have at most %1 zones.").arg(Challenge::longestList));
    editChallenge(document, LifeDocument::tr("Add a zone"),
                  [&](Challenge& challenge) { challenge.zones.push_back(zone); });
    return {};
}

Result<life::Goal> goalToMakeSelection(const LifeDocument& document)
{
    const life::Snapshot selected{document.selectedCells(), document.snapshot().rule,
                                  document.snapshot().generation};
    const auto refusal =
        fail(LifeDocument::tr("Select one or more finished objects of one kind first, such as two blocks."));
    if (selected.cells.isEmpty() || selected.cells.population() > Challenge::mostCells)
        return refusal;
    const auto [objects, rest] = life::ObjectSpotter(selected.rule).spot(selected, false);
    if (!rest.empty() || objects.empty() ||
        std::ranges::count(objects, objects.front().apgcode, &life::StandingObject::apgcode) <
            std::ssize(objects) ||
        std::ranges::count(objects.front().apgcode, '_') > 1)
        return refusal;
    return life::Goal{life::Goal::Kind::Make, {}, objects.front().apgcode, static_cast<int>(objects.size())};
}

Result<void> takeSolution(LifeDocument& document)
{
    const Region zones = Region::of(document.level().challenge.value_or(Challenge()).zones);
    const life::Cells answer =
        drawnIn(document, document.selection().isEmpty() ? zones : document.selection() & zones);
    if (answer.isEmpty())
        return fail(LifeDocument::tr("Draw your own answer in a zone first."));
    if (answer.population() > Challenge::mostCells)
        return fail(LifeDocument::tr("A solution can have at most %1 cells.").arg(Challenge::mostCells));
    editWithDrawing(document, LifeDocument::tr("Take the solution"),
                    [&](Challenge& challenge, life::Cells& drawing) {
                        lift(drawing, answer);
                        challenge.solution = answer;
                        challenge.cells = std::max(challenge.cells, static_cast<int>(answer.population()));
                    });
    return {};
}

void returnSolution(LifeDocument& document)
{
    std::vector<Cell> cells;
    document.level()
        .challenge.value_or(Challenge())
        .solution.value_or(life::Cells())
        .forEachAlive([&](Cell cell) { cells.push_back(cell); });
    editWithDrawing(document, LifeDocument::tr("Put the solution back"),
                    [](Challenge& challenge, life::Cells& drawing) {
                        putBack(drawing, challenge.solution.value_or(life::Cells()));
                        challenge.solution.reset();
                    });
    // The selection tells these cells from those of the pattern, when they are taken again.
    document.select(Region::of(cells));
}

Result<void> takeCase(LifeDocument& document)
{
    const life::Cells cells = drawnIn(document, document.selection());
    if (cells.isEmpty() || cells.population() > Challenge::mostCells)
        return fail(
            LifeDocument::tr("Select the few cells that only this case has first, such as one glider."));
    if (document.level().challenge.value_or(Challenge()).cases.size() >= Challenge::mostCases)
        return fail(LifeDocument::tr("A challenge can have at most %1 cases.").arg(Challenge::mostCases));
    editWithDrawing(document, LifeDocument::tr("Add a case"),
                    [&](Challenge& challenge, life::Cells& drawing) {
                        lift(drawing, cells);
                        challenge.cases.push_back({.cells = cells});
                    });
    return {};
}

void returnCase(LifeDocument& document, std::size_t index)
{
    editWithDrawing(document, LifeDocument::tr("Remove a case"),
                    [index](Challenge& challenge, life::Cells& drawing) {
                        putBack(drawing, challenge.cases[index].cells);
                        challenge.cases.erase(challenge.cases.begin() + static_cast<std::ptrdiff_t>(index));
                    });
}

} // namespace gridcade::editor

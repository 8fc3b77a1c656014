#include "core/life/analysis/fates.h"

#include "core/grid/region.h"
#include "core/life/rules/marked_rules.h"

#include <bit>

namespace gridcade::life {
namespace {

/// Returns the states of the area and of a rim round it, as the area's cells see them.
Grid<State> statesAround(const Snapshot& snapshot, const Rect& area)
{
    const Topology& topology = snapshot.rule.topology;
    const Rect rimmed = area.grown(1);
    Grid<State> states(static_cast<int>(rimmed.width()), static_cast<int>(rimmed.height()));
    snapshot.cells.draw(states, squareOf(rimmed.topLeft(), 0), 0);
    if (topology.wraps()) {
        forEachCell(rimmed, [&](Cell cell) {
            if (!topology.area().contains(cell))
                states[cell - rimmed.topLeft()] = snapshot.cells.stateAt(topology.seenAt(cell));
        });
    }
    return states;
}

QString whyItDies(const Fate& fate, const Rule& rule)
{
    const auto counts = countsOf(rule.transition);
    if (!counts || counts->survival == 0)
        return Text::tr("This cell has %1, so it dies.");
    if (fate.neighbours < std::countr_zero(counts->survival))
        return Text::tr("This cell has %1. That is too few, so it dies.");
    if ((counts->survival >> fate.neighbours) == 0)
        return Text::tr("This cell has %1. That is too many, so it dies.");
    return Text::tr("This cell has %1, so it dies.");
}

} // namespace

bool isExplainedByCounts(const Rule& rule)
{
    return rule.isPlain() || rule.keepsHistory();
}

std::vector<Fate> fatesIn(const Snapshot& snapshot, const Rect& area)
{
    const Rule& rule = snapshot.rule;
    const Rect inside = area.intersected(rule.grid());
    if (inside.isEmpty() || !isExplainedByCounts(rule))
        return {};
    const Grid<State> states = statesAround(snapshot, inside);
    const Transition transition = rule.storedTransition(snapshot.generation);
    const auto counted = static_cast<unsigned>(rule.neighbourhood());

    std::vector<Fate> fates;
    forEachCell(inside, [&](Cell cell) {
        const Cell slot = cell - inside.topLeft() + Cell{1, 1};
        unsigned arrangement = 0;
        bool isByWall = false;
        forEachCell(Rect::around(slot, 1), [&](Cell near) {
            arrangement = arrangement << 1 | (rule.countsAsNeighbour(states[near]) ? 1U : 0U);
            const bool touches =
                ((counted | centreBit) >> (8 - (near.y - slot.y + 1) * 3 - (near.x - slot.x + 1)) & 1) != 0;
            isByWall = isByWall || (rule.keepsHistory() && touches && states[near] == wallState);
        });
        const bool isAlive = (arrangement & centreBit) != 0;
        const bool isFading = rule.family == Family::Generations && states[slot] > 1;
        const bool isStopped = isFading || (isByWall && (isAlive || states[slot] == wallState));
        if (const int neighbours = std::popcount(arrangement & counted); neighbours > 0 || isAlive)
            fates.push_back({cell, neighbours, isAlive, transition[arrangement] && !isStopped});
    });
    return fates;
}

QString explain(const Fate& fate, const Rule& rule)
{
    QString neighbours = Text::tr("%1 live neighbours").arg(fate.neighbours);
    if (fate.neighbours <= 1)
        neighbours = fate.neighbours == 0 ? Text::tr("no live neighbour") : Text::tr("1 live neighbour");
    if (fate.isAlive && fate.willLive)
        return Text::tr("This cell has %1, so it lives on.").arg(neighbours);
    if (fate.isAlive)
        return whyItDies(fate, rule).arg(neighbours);
    if (fate.willLive)
        return Text::tr("This square has %1, so a cell is born here.").arg(neighbours);
    return Text::tr("This square has %1, and stays empty.").arg(neighbours);
}

} // namespace gridcade::life

#include "core/life/analysis/whole_object.h"

#include "core/life/analysis/clusters.h"
#include "core/life/analysis/object_spotter.h"
#include "core/life/engines/engine.h"

namespace gridcade::life {
namespace {

Region regionHolding(const Shape& object, const Cells& all)
{
    const Rect bounds = boundsOf(object);
    std::vector<Cell> others;
    all.clipped(bounds)
        .combined(Cells().with(object), Combine::Without)
        .value_or(Cells())
        .forEachAlive([&](Cell cell) { others.push_back(cell); });
    return Region(bounds) - Region::of(others);
}

/// Returns every cell that is alive in the next few dozen generations.
Envelope sweepFrom(const Snapshot& start)
{
    constexpr int generations = 48;
    Envelope envelope;
    envelope.add(start.cells);
    const auto engine = makeEngine(start, {.kind = EngineKind::Tiles});
    for (int generation = 0; generation < generations && engine->advance(1, false); ++generation)
        envelope.add(engine->snapshot().cells);
    return envelope;
}

} // namespace

Region wholeObjectAt(const Snapshot& snapshot, Cell cell)
{
    constexpr std::int64_t radius = 100;
    Snapshot near = withoutHistory(
        {snapshot.cells.clipped(Rect::around(cell, radius)), snapshot.rule, snapshot.generation});
    const Cells all = near.cells;
    const Shape beside = shapeOf(all.clipped(Rect::around(cell, 1)));
    if (beside.empty())
        return {};
    const Cell start = all.isAlive(cell) ? cell : beside.front().at;

    // A ship would join all that it is going to pass.
    for (const StandingObject& object : ObjectSpotter(near.rule).spot(near, false).objects) {
        if (!object.moves())
            continue;
        if (std::ranges::count(object.cells, start, &CellChange::at) > 0)
            return regionHolding(object.cells, all);
        near.cells = near.cells.combined(Cells().with(object.cells), Combine::Without).value_or(near.cells);
    }
    Shape object;
    for (const Cell place : sweepFrom(near).takeCluster(start, interactionRange, false)) {
        if (near.cells.isAlive(place))
            object.push_back({place, 1});
    }
    sortShape(object);
    return regionHolding(object, all);
}

} // namespace gridcade::life

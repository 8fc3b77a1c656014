#include "core/life/analysis/object_at.h"

#include "core/life/analysis/clusters.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/pseudo_objects.h"

namespace gridcade::life {
namespace {

constexpr std::int64_t searchRadius = 48;
constexpr std::size_t mostCellsNamed = 160;
constexpr int longestPeriodNamed = 60;

const CellChange& nearestOf(const Shape& shape, Cell to)
{
    return *std::ranges::min_element(shape, {},
                                     [to](const CellChange& cell) { return squaredLength(cell.at - to); });
}

} // namespace

std::optional<SpottedObject> objectAt(const Snapshot& snapshot, Cell cell)
{
    // Under Larger than Life, running a guess is too slow for a pointer that moves.
    if (!wholePlane.contains(cell) || snapshot.rule.wide)
        return std::nullopt;
    const Rule rule = snapshot.rule.keepsHistory() ? snapshot.rule.twoStateRule() : snapshot.rule;
    const Cells near =
        restated(snapshot.cells.clipped(Rect::around(cell, searchRadius)), snapshot.rule, rule);
    const Shape beside = shapeOf(near.clipped(Rect::around(cell, 1)));
    if (beside.empty())
        return std::nullopt;
    const Cell start = nearestOf(beside, cell).at;
    const ShapeRunner runner(rule);
    const std::atomic<bool> never = false;
    std::size_t sizeTried = 0;
    // Some phases of an oscillator fall into pieces that lie further apart.
    for (const int reach : {interactionRange, 3, 5, 8}) {
        Envelope envelope;
        envelope.add(near);
        const auto places = envelope.takeCluster(start, reach, never);
        if (places.size() > mostCellsNamed)
            break;
        if (places.size() == sizeTried)
            continue;
        sizeTried = places.size();
        Shape cluster;
        for (const Cell place : places)
            cluster.push_back({place - start, near.stateAt(place)});
        sortShape(cluster);
        const auto cycle = runner.cycleOf(cluster, snapshot.generation, longestPeriodNamed, never);
        if (!cycle)
            continue;
        for (const Cycle& part : independentParts(*cycle, runner, never)) {
            if (nearestOf(part.phases.front(), {}).at != Cell{})
                continue;
            const std::string apgcode = runner.apgcodeOf(part);
            return SpottedObject{apgcode, describeApgcode(apgcode),
                                 boundsOf(movedBy(part.phases.front(), start))};
        }
    }
    return std::nullopt;
}

} // namespace gridcade::life

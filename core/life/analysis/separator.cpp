// Cells that stay more than two apart for some generations do not affect each other in that time. So if each
// cluster of those generations' envelope repeats alone within them, and no moving cluster is on course for
// another, the pattern has settled for good. Short windows come first, since in a long one the trail of a
// ship joins what it passes.
#include "core/life/analysis/separator.h"

#include "core/life/analysis/clusters.h"
#include "core/life/analysis/limits.h"
#include "core/life/analysis/pseudo_objects.h"
#include "core/life/engines/engine.h"

namespace gridcade::life {
namespace {

constexpr std::array windows{4, 60, longestPeriod};
constexpr std::size_t mostRemembered = 50'000;

bool anyMayMeet(const std::vector<PlacedCluster>& all, const std::atomic<bool>& cancel)
{
    for (const PlacedCluster& ship : all) {
        if (!ship.moves())
            continue;
        const auto meetsShip = [&](const PlacedCluster& other) { return mayMeet(ship, other); };
        if (cancel || std::ranges::any_of(all, meetsShip))
            return true;
    }
    return false;
}

Rect sweepOf(const Cycle& cycle)
{
    Rect sweep = boundsOf(cycle.phases.front());
    for (const Shape& phase : cycle.phases)
        sweep = sweep.united(boundsOf(phase));
    return sweep;
}

} // namespace

bool mayMeet(const PlacedCluster& first, const PlacedCluster& second)
{
    const ObjectSeparator::Cluster& a = *first.cluster;
    const ObjectSeparator::Cluster& b = *second.cluster;
    const Cell closing = a.shift * b.period - b.shift * a.period;
    if (closing == Cell{})
        return false;
    long double from = 0;
    long double until = std::numeric_limits<long double>::infinity();
    for (const auto axis : {&Cell::x, &Cell::y}) {
        // A ship moves in jerks, so it may be a period's shift from where sliding would put it.
        const std::int64_t margin = interactionRange + std::abs(a.shift.*axis) + std::abs(b.shift.*axis);
        const WideInteger apart = WideInteger{second.offset.*axis} - first.offset.*axis;
        const WideInteger least = apart + (b.sweep.topLeft() - a.sweep.bottomRight()).*axis - margin;
        const WideInteger most = apart + (b.sweep.bottomRight() - a.sweep.topLeft()).*axis + margin;
        const std::int64_t speed = closing.*axis;
        if ((least > 0 && speed <= 0) || (most < 0 && speed >= 0))
            return false;
        if (speed != 0) {
            from = std::max(from, static_cast<long double>(speed > 0 ? least : most) / speed);
            until = std::min(until, static_cast<long double>(speed > 0 ? most : least) / speed);
        }
    }
    return from <= until;
}

void ObjectSeparator::forgetIfFull()
{
    if (m_known.size() > mostRemembered)
        m_known.clear();
}

const ObjectSeparator::Cluster& ObjectSeparator::examine(const Shape& placed, Cell corner,
                                                         std::int64_t generation, int mostPeriod,
                                                         const std::atomic<bool>& cancel)
{
    m_key.assign(1, m_runner.parityOf(generation));
    for (const auto& [at, state] : placed) {
        m_key.push_back(static_cast<char32_t>(at.x - corner.x));
        m_key.push_back(static_cast<char32_t>((at.y - corner.y) << 8 | state));
    }
    Cluster& known = m_known[m_key];
    if (known.period > 0 || known.watched >= mostPeriod)
        return known;
    const Shape shape = movedBy(placed, Cell{} - corner);
    const Rect bounds = boundsOf(shape);
    const auto cycle = std::max(bounds.right, bounds.bottom) < ShapeRunner::reach
                           ? m_runner.cycleOf(shape, generation, mostPeriod, cancel)
                           : std::nullopt;
    Cluster found{.watched = mostPeriod};
    if (cycle) {
        found = {cycle->period(), mostPeriod, cycle->shift, sweepOf(*cycle)};
        for (const Cycle& part : independentParts(*cycle, m_runner, cancel))
            found.objects.push_back(
                {std::make_shared<ObjectForm>(ObjectForm{m_runner.apgcodeOf(part), part})});
    }
    if (!cancel)
        known = std::move(found);
    return known;
}

std::optional<std::vector<PlacedObject>> ObjectSeparator::separateClusters(std::span<const Shape> clusters,
                                                                           int window,
                                                                           const std::atomic<bool>& cancel)
{
    forgetIfFull();
    std::vector<PlacedCluster> placed;
    placed.reserve(clusters.size());
    for (const Shape& shape : clusters) {
        const Cell offset = boundsOf(shape).topLeft();
        const Cluster& cluster = examine(shape, offset, 0, window, cancel);
        if (cluster.period == 0 || cluster.period > window)
            return std::nullopt;
        placed.push_back({&cluster, offset});
    }
    if (anyMayMeet(placed, cancel))
        return std::nullopt;
    std::vector<PlacedObject> objects;
    objects.reserve(2 * placed.size());
    for (const auto& [cluster, offset] : placed) {
        for (const PlacedObject& object : cluster->objects)
            objects.push_back({object.form, offset});
    }
    return objects;
}

std::optional<std::vector<PlacedObject>> ObjectSeparator::separate(const Snapshot& now, int mostPeriod,
                                                                   const std::atomic<bool>& cancel)
{
    forgetIfFull();
    const bool isEndless = now.rule.topology.isEndless();
    const auto engine = makeEngine(now, {.kind = EngineKind::Tiles});
    Envelope envelope(now.rule.topology);
    envelope.add(now.cells);
    for (const int window : windows) {
        if (window > mostPeriod)
            break;
        while (engine->generation() - now.generation < window - 1) {
            const auto stepped = engine->advance(1, cancel);
            if (!stepped || cancel)
                return std::nullopt;
            envelope.add(engine->snapshot().cells);
        }
        Envelope remaining = envelope;
        const auto shapes = clustersOf(now.cells, remaining, cancel);
        std::vector<PlacedCluster> clusters;
        std::vector<PlacedObject> objects;
        const auto addObjectsOf = [&](const Shape& shape) {
            const Cell offset = boundsOf(shape).topLeft();
            const Cluster& cluster = examine(shape, offset, now.generation, window, cancel);
            if (cluster.period > 0 && cluster.period <= window) {
                clusters.push_back({&cluster, offset});
                for (const PlacedObject& object : cluster.objects)
                    objects.push_back({object.form, offset});
            } else if (!isEndless && window == windows.back()) {
                const ObjectForm edgeBound{std::string(edgeBoundApgcode),
                                           {.phases = {movedBy(shape, Cell{} - offset)}}};
                objects.push_back({std::make_shared<ObjectForm>(edgeBound), offset});
            } else {
                return false;
            }
            return !cancel;
        };
        const bool addedAll = std::ranges::all_of(shapes, addObjectsOf);
        if (!addedAll || cancel)
            continue;
        if (isEndless && anyMayMeet(clusters, cancel))
            return std::nullopt;
        return objects;
    }
    return std::nullopt;
}

} // namespace gridcade::life

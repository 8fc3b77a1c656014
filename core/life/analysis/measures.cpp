#include "core/life/analysis/measures.h"

#include "core/life/analysis/orientations.h"
#include "core/life/analysis/shape.h"
#include "core/life/engines/engine.h"

namespace gridcade::life {
namespace {

constexpr Population mostCellsTurned = 200'000;

bool isTurnedCopy(const Snapshot& start, const Cells& other)
{
    if (other.population() != start.cells.population())
        return false;
    const auto atOrigin = [](const Cells& cells) {
        return movedBy(shapeOf(cells), Cell{} - cells.bounds()->topLeft());
    };
    const Shape first = atOrigin(start.cells);
    const Shape wanted = atOrigin(other);
    return std::ranges::any_of(orientationsOf(start.rule), [&](Orientation oriented) {
        Shape turned = first;
        for (CellChange& cell : turned)
            cell.at = oriented(cell.at);
        sortShape(turned);
        return shiftBetween(turned, wanted).has_value();
    });
}

} // namespace

Cell sizeOf(const Cells& cells)
{
    const Rect bounds = cells.bounds().value_or(Rect{0, 0, -1, -1});
    const auto side = [](std::uint64_t length) {
        return static_cast<std::int64_t>(std::min<std::uint64_t>(length, INT64_MAX));
    };
    return {side(bounds.width()), side(bounds.height())};
}

std::optional<Measures> measure(const Snapshot& start, std::int64_t period, bool moves,
                                const std::atomic<bool>& cancel)
{
    const auto engine = makeEngine(start);
    const bool findsMod = start.cells.population() <= mostCellsTurned &&
                          std::max(sizeOf(start.cells).x, sizeOf(start.cells).y) < farthest / 4;
    Measures measures;
    Population changes = 0;
    Cells before = start.cells;
    Result<Cells> rotor = Cells();
    for (std::int64_t age = 1; age <= period; ++age) {
        const auto stepped = engine->advance(1, cancel);
        if (!stepped || cancel)
            return std::nullopt;
        const Cells after = engine->snapshot().cells;
        const auto changed = before.combined(after, Combine::Xor);
        if (changed && !moves)
            rotor = rotor->combined(*changed, Combine::Or);
        if (!changed || !rotor)
            return std::nullopt;
        changes += changed->population();
        measures.size = {std::max(measures.size.x, sizeOf(after).x),
                         std::max(measures.size.y, sizeOf(after).y)};
        const bool mayReturn = period % age == 0 && (age % 2 == 0 || !alternates(start.rule));
        if (findsMod && measures.mod == 0 && mayReturn && (age == period || isTurnedCopy(start, after)))
            measures.mod = age;
        before = after;
    }
    measures.heat = static_cast<double>(changes) / static_cast<double>(period);
    if (const auto all = rotor->combined(start.cells, Combine::Or); all && !moves) {
        measures.volatility =
            static_cast<double>(rotor->population()) / static_cast<double>(all->population());
        measures.size = sizeOf(*all);
    }
    return measures;
}

} // namespace gridcade::life

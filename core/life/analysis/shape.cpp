#include "core/life/analysis/shape.h"

#include "core/life/rules/marked_rules.h"

#include <bit>

namespace gridcade::life {

Shape shapeOf(const Cells& cells)
{
    Shape shape;
    cells.forEachBlock([&](Cell at, const Planes& planes) {
        const Block rows = planes.occupied();
        for (int y = 0; y < blockSide; ++y) {
            for (std::uint32_t row = rows[y]; row != 0; row &= row - 1) {
                const int x = std::countr_zero(row);
                shape.push_back({cornerOf(at, blockShift) + Cell{x, y}, planes.at(x, y)});
            }
        }
    });
    sortShape(shape);
    return shape;
}

void sortShape(Shape& shape)
{
    std::ranges::sort(shape, std::less{}, &CellChange::at);
}

Rect boundsOf(const Shape& shape)
{
    const auto [left, right] =
        std::ranges::minmax(shape, {}, [](const CellChange& cell) { return cell.at.x; });
    return {left.at.x, shape.front().at.y, right.at.x, shape.back().at.y};
}

Shape movedBy(Shape shape, Cell offset)
{
    for (CellChange& cell : shape)
        cell.at = cell.at + offset;
    return shape;
}

std::optional<Cell> shiftBetween(const Shape& from, const Shape& to)
{
    const Cell shift = from.empty() || to.empty() ? Cell{} : to.front().at - from.front().at;
    const bool isSame = std::ranges::equal(from, to, [shift](const CellChange& a, const CellChange& b) {
        return a.at + shift == b.at && a.state == b.state;
    });
    return isSame ? std::optional(shift) : std::nullopt;
}

Shape Cycle::after(std::int64_t generations) const
{
    const std::int64_t cycles = floorDivide(generations, period());
    return movedBy(phases[generations - cycles * period()], shift * cycles);
}

Snapshot withoutHistory(const Snapshot& snapshot)
{
    std::array<State, mostStates> onlyWalls{};
    onlyWalls[wallState] = wallState;
    if (!snapshot.rule.keepsHistory() || !snapshot.cells.recoloured(onlyWalls).isEmpty())
        return snapshot;
    Rule plain = snapshot.rule.twoStateRule();
    plain.topology = snapshot.rule.topology;
    return {restated(snapshot.cells, snapshot.rule, plain), plain, snapshot.generation};
}

bool alternates(const Rule& rule)
{
    if (rule.wide)
        return rule.wide->alternates();
    return rule.transition[0] && !rule.transition[rule.transition.size() - 1];
}

} // namespace gridcade::life

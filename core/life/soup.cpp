#include "core/life/soup.h"

#include "core/life/cells_builder.h"

namespace gridcade::life {

Cells withSoup(const Cells& cells, const Rect& area, int alive, int outOf, Random& random)
{
    // A seed fills squares of 32 cells, counted from the origin, one after another.
    CellsBuilder builder;
    const Cell first = floorDivide(area.topLeft(), blockSide) * blockSide;
    for (Cell at = first; at.y <= area.bottom; at.y += blockSide) {
        for (at.x = first.x; at.x <= area.right; at.x += blockSide) {
            const Rect part = area.intersected({at.x, at.y, at.x + blockSide - 1, at.y + blockSide - 1});
            for (std::int64_t y = part.top; y <= part.bottom; ++y) {
                std::array<State, blockSide> states{};
                const std::span row(states.data(), part.width());
                std::ranges::generate(row, [&] { return random.below(outOf) < alive ? 1 : 0; });
                builder.addRow({part.left, y}, row);
            }
        }
    }
    return builder.build()
        .and_then([&](const Cells& soup) { return cells.without(area).combined(soup, Combine::Or); })
        .value_or(cells);
}

Rule classicRule()
{
    return {.topology = {.width = 17, .height = 32}};
}

Snapshot wideSoup(std::uint64_t seed)
{
    Random random(seed);
    return {withSoup({}, {-112, -64, 111, 63}, 1, 4, random)};
}

Snapshot classicSoup(std::uint64_t seed)
{
    const Rule rule = classicRule();
    Random random(seed);
    return {withSoup({}, rule.grid(), 1, 3, random), rule};
}

} // namespace gridcade::life

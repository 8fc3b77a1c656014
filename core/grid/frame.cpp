#include "core/grid/frame.h"

namespace gridcade {

Region Frame::cells() const
{
    if (layout == Layout::Diamond)
        return Region(slots);
    // A row is x + y, and a column is half of x - y.
    const std::int64_t even = layout == Layout::ZigzagEven ? 1 : 0;
    std::vector<Rect> runs;
    for (std::int64_t y = cellOf({slots.right, slots.top}).y; y <= cellOf({slots.left, slots.bottom}).y; ++y)
        runs.push_back({std::max(slots.top - y, y - even + 2 * slots.left), y,
                        std::min(slots.bottom - y, y - even + 2 * slots.right + 1), y});
    return Region::of(runs);
}

Rect Frame::slotsAround(const Region& region) const
{
    std::vector<Cell> corners;
    for (const Rect& rect : region.rects()) {
        for (const Cell corner :
             {rect.topLeft(), Cell{rect.right, rect.top}, Cell{rect.left, rect.bottom}, rect.bottomRight()})
            corners.push_back(toTile(layout, corner).slot());
    }
    return Region::of(corners).bounds();
}

Cell Frame::cellOf(Cell slot) const
{
    return toLattice(layout, {static_cast<int>(slot.x), static_cast<int>(slot.y)});
}

Layout Frame::layoutOfPart(const Rect& part) const
{
    if (layout == Layout::Diamond || part.top % 2 == 0)
        return layout;
    return layout == Layout::ZigzagOdd ? Layout::ZigzagEven : Layout::ZigzagOdd;
}

} // namespace gridcade

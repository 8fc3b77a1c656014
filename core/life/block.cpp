#include "core/life/block.h"

#include <bit>

namespace gridcade::life {

Block Planes::occupied() const
{
    Block any{};
    for (const Block& plane : m_planes)
        std::ranges::transform(any, plane, any.begin(), std::bit_or{});
    return any;
}

State Planes::at(int x, int y) const
{
    unsigned state = 0;
    for (int plane = 0; plane < count(); ++plane)
        state |= (m_planes[plane][y] >> x & 1) << plane;
    return static_cast<State>(state);
}

void Planes::set(int y, std::uint32_t columns, State state)
{
    for (int plane = 0; plane < std::max<int>(count(), std::bit_width(state)); ++plane) {
        std::uint32_t& row = edit(plane)[y];
        row = (state >> plane & 1) != 0 ? row | columns : row & ~columns;
    }
}

void Planes::keep(const Block& mask)
{
    for (Block& plane : m_planes)
        std::ranges::transform(plane, mask, plane.begin(), std::bit_and{});
}

void Planes::trim()
{
    while (!m_planes.isEmpty() && m_planes.last() == blank)
        m_planes.removeLast();
}

bool Planes::operator==(const Planes& other) const
{
    for (int plane = 0; plane < std::max(count(), other.count()); ++plane) {
        if ((*this)[plane] != other[plane])
            return false;
    }
    return true;
}

Block maskOf(Cell at, const Rect& area)
{
    const Rect whole = areaOf(at, blockShift);
    const Rect part = area.intersected(whole);
    Block mask{};
    if (!part.isEmpty()) {
        const std::uint32_t columns = (~0U >> (blockSide - part.width())) << (part.left - whole.left);
        std::fill_n(mask.begin() + (part.top - whole.top), part.height(), columns);
    }
    return mask;
}

} // namespace gridcade::life

#include "core/life/engines/wide/byte_plane.h"

#include "core/grid/region.h"

#include <QtEndian>
#include <bit>

namespace gridcade::life {

Rect BytePlane::areaOfSheet(Cell sheet) const
{
    return areaOf(sheet, m_shift).moved({-m_side / 2, -m_side / 2});
}

Rect BytePlane::sheetsOf(const Rect& area) const
{
    const Cell first = sheetOf(area.topLeft());
    const Cell last = sheetOf(area.bottomRight());
    return {first.x, first.y, last.x, last.y};
}

State* BytePlane::statesFrom(Cell cell)
{
    std::vector<State>& states = m_sheets[sheetOf(cell)].states;
    states.resize(bytesPerSheet());
    const Cell within = cell - areaOfSheet(sheetOf(cell)).topLeft();
    return &states[within.y * m_side + within.x];
}

void BytePlane::load(const Cells& cells)
{
    cells.forEachBlock([&](Cell at, const Planes& planes) {
        State* states = statesFrom(cornerOf(at, blockShift));
        for (int plane = 0; plane < planes.count(); ++plane) {
            for (int y = 0; y < blockSide; ++y) {
                for (std::uint32_t row = planes[plane][y]; row != 0; row &= row - 1)
                    states[y * m_side + std::countr_zero(row)] |= 1 << plane;
            }
        }
    });
    m_saved = cells;
}

void BytePlane::read(const Rect& area, State* rows, std::size_t stride) const
{
    forEachCell(sheetsOf(area), [&](Cell sheet) {
        const auto found = m_sheets.find(sheet);
        if (found == m_sheets.end())
            return;
        const Rect whole = areaOfSheet(sheet);
        const Rect part = whole.intersected(area);
        for (std::int64_t y = part.top; y <= part.bottom; ++y)
            std::copy_n(&found->second.states[(y - whole.top) * m_side + (part.left - whole.left)],
                        part.width(), &rows[(y - area.top) * stride + (part.left - area.left)]);
    });
}

void BytePlane::write(const Rect& area, const State* rows, std::size_t stride)
{
    State* states = statesFrom(area.topLeft());
    for (std::size_t y = 0; y < area.height(); ++y)
        std::copy_n(&rows[y * stride], area.width(), &states[y * m_side]);
    std::optional<Rect>& unsaved = m_sheets[sheetOf(area.topLeft())].unsaved;
    unsaved = area.united(unsaved.value_or(area));
}

void BytePlane::removeIfBlank(Cell sheet)
{
    const auto found = m_sheets.find(sheet);
    if (found == m_sheets.end() || std::ranges::any_of(found->second.states, std::identity()))
        return;
    m_saved = m_saved.without(areaOfSheet(sheet));
    m_sheets.erase(found);
}

Planes BytePlane::planesOf(Cell block)
{
    const State* states = statesFrom(cornerOf(block, blockShift));
    Planes planes;
    for (int y = 0; y < blockSide; ++y) {
        for (int x = 0; x < blockSide; x += 8) {
            const auto eight = qFromLittleEndian<std::uint64_t>(&states[y * m_side + x]);
            for (int plane = 0; plane < 8 && (eight & 0x0101010101010101U * (0xFFU << plane & 0xFF)) != 0;
                 ++plane)
                planes.edit(plane)[y] |= lowBitsOf(eight >> plane) << x;
        }
    }
    return planes;
}

Cells BytePlane::cells()
{
    for (auto& [place, sheet] : m_sheets) {
        const auto unsaved = std::exchange(sheet.unsaved, std::nullopt);
        if (!unsaved)
            continue;
        const Cell first = squareOf(unsaved->topLeft(), blockShift);
        const Cell last = squareOf(unsaved->bottomRight(), blockShift);
        std::vector<PlacedBlock> blocks;
        forEachCell({first.x, first.y, last.x, last.y}, [&](Cell block) {
            blocks.push_back({block, planesOf(block)});
        });
        m_saved = m_saved.withBlocks(blocks);
    }
    return m_saved;
}

} // namespace gridcade::life

#include "core/lemonade/town/town_objects.h"

namespace gridcade::lemonade {

const TownObjects::ByAnchor::value_type* TownObjects::covering(Cell cell) const
{
    if (const auto anchored = m_objects.find(cell); anchored != m_objects.end())
        return &*anchored;
    const auto covered = m_anchors.find(cell);
    return covered == m_anchors.end() ? nullptr : &*m_objects.find(covered->second);
}

void TownObjects::put(Cell anchor, TownObject object)
{
    const bool comesLast = m_objects.empty() || m_objects.rbegin()->first < anchor;
    if (!comesLast)
        erase(anchor);
    forEachCell(object.cellsFrom(anchor), [&](Cell cell) {
        if (cell != anchor)
            m_anchors.emplace(cell, anchor);
    });
    m_objects.emplace_hint(m_objects.end(), anchor, std::move(object));
}

void TownObjects::erase(Cell anchor)
{
    const auto found = m_objects.find(anchor);
    if (found == m_objects.end())
        return;
    forEachCell(found->second.cellsFrom(anchor), [&](Cell cell) {
        const auto [first, last] = m_anchors.equal_range(cell);
        const auto own = std::find_if(first, last, [&](const auto& entry) { return entry.second == anchor; });
        if (own != last)
            m_anchors.erase(own);
    });
    m_objects.erase(found);
}

void TownObjects::clearArea(const Rect& cells)
{
    forEachCell(cells, [&](Cell cell) {
        while (const auto* found = covering(cell))
            erase(found->first);
    });
}

} // namespace gridcade::lemonade

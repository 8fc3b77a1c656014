#include "app/lemonade/drawing/town_changes.h"

#include "app/lemonade/drawing/projection.h"

namespace gridcade::app {
namespace {

using namespace lemonade;

std::uint32_t lookOf(Ground ground, const TownObject* object)
{
    std::uint32_t look = 0;
    if (object) {
        const std::uint32_t facing = object->facing ? static_cast<std::uint32_t>(*object->facing) + 1 : 0;
        look = (static_cast<std::uint32_t>(object->variant) << 3 | facing) << 8 |
               (static_cast<std::uint32_t>(object->type) + 1);
    }
    return look << 4 | static_cast<std::uint32_t>(ground);
}

} // namespace

std::optional<QRectF> TownChanges::among(const Town& town, std::span<const Cell> cells)
{
    // A tile also decides its neighbours' kerbs, joins and doors, and they stand tall.
    constexpr QRectF reach(-1.3, -2, 2.6, 3);
    const bool isSameShape = m_layout == town.layout && m_looks.bounds() == town.ground.bounds();
    m_layout = town.layout;
    if (!isSameShape)
        m_looks = {town.ground.width(), town.ground.height()};
    QRectF changed;
    for (const Cell cell : cells) {
        const Cell slot = town.slotOf(cell);
        if (!m_looks.contains(slot))
            continue;
        const std::uint32_t look = lookOf(town.ground[slot], town.objectAt(cell));
        if (look != m_looks[slot])
            changed |= reach.translated(projectCentre(cell));
        m_looks[slot] = look;
    }
    return isSameShape ? std::optional(changed) : std::nullopt;
}

} // namespace gridcade::app

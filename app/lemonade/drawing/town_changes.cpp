#include "app/lemonade/drawing/town_changes.h"

#include "app/lemonade/drawing/object_places.h"
#include "app/lemonade/drawing/projection.h"

#include <QHash>

namespace gridcade::app {
namespace {

using namespace lemonade;

std::size_t hashOfLook(const TownObject& object)
{
    const int facing = object.facing ? static_cast<int>(*object.facing) : -1;
    return qHashMulti(0, static_cast<int>(object.type), facing, object.variant, object.size.x, object.size.y,
                      object.name, object.ownType);
}

bool looksTheSame(const OwnType& one, const OwnType& other)
{
    // Pictures are large, and nearly always the very same bytes.
    return one.id == other.id && one.size == other.size &&
           (one.picture.isSharedWith(other.picture) || one.picture == other.picture);
}

} // namespace

QRectF TownChanges::reachOfTile(Cell cell)
{
    // A tile also decides the kerbs, joins and doors of its neighbours, and the ramps of bridges further off.
    constexpr QRectF reach(-2.6, -2, 5.2, 3.4);
    return reach.translated(projectCentre(cell));
}

std::optional<QRectF> TownChanges::within(const Town& town, const QRectF& view, std::span<const Cell> cells)
{
    const bool isSameShape = m_layout == town.layout && m_ground.bounds() == town.ground.bounds();
    const bool hasSameTypes = std::ranges::equal(m_ownTypes, town.ownTypes, looksTheSame);
    m_layout = town.layout;
    m_ownTypes = town.ownTypes;
    if (!isSameShape)
        m_ground = town.ground;
    const QRectF edited = amongGround(town, cells) | amongObjects(town, view);
    if (!isSameShape || !hasSameTypes)
        return std::nullopt;

    // An edit beside a large building may move its door to any other side.
    QRectF changed = edited;
    for (const SeenObject& object : m_objects) {
        const QRectF reach = reachOf(object.anchor, object.size);
        if (object.size.area() > 1 && reach.intersects(edited))
            changed |= reach;
    }
    return changed;
}

QRectF TownChanges::amongGround(const Town& town, std::span<const Cell> cells)
{
    QRectF changed;
    for (const Cell cell : cells) {
        const Cell slot = town.slotOf(cell);
        if (m_ground.contains(slot) && m_ground[slot] != town.ground[slot]) {
            changed |= reachOfTile(cell);
            m_ground[slot] = town.ground[slot];
        }
    }
    return changed;
}

QRectF TownChanges::amongObjects(const Town& town, const QRectF& view)
{
    std::vector<SeenObject> seen;
    for (const AnchoredObject* near : objectsNear(town, view))
        seen.push_back({near->first, near->second.size, hashOfLook(near->second)});
    std::vector<SeenObject> different;
    std::set_symmetric_difference(seen.begin(), seen.end(), m_objects.begin(), m_objects.end(),
                                  std::back_inserter(different));
    QRectF changed;
    for (const SeenObject& object : different) {
        // The others have only come into view or left it. A neighbour's door or fence may change too.
        if (const QRectF reach = reachOf(object.anchor, object.size);
            reach.intersects(view) && reach.intersects(m_view))
            changed |= reach.adjusted(-0.5, 0, 0.5, 0.25);
    }
    m_objects = std::move(seen);
    m_view = view;
    return changed;
}

} // namespace gridcade::app

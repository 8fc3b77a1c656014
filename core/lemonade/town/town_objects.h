#pragma once

#include "core/base/json_writer.h"
#include "core/grid/region.h"
#include "core/lemonade/town/object_types.h"

#include <map>

namespace gridcade::lemonade {

/// The facings are in the order of fourWays.
enum class Facing : std::uint8_t { NorthEast, SouthEast, SouthWest, NorthWest };
constexpr std::array<std::string_view, 4> facingNames{"ne", "se", "sw", "nw"};

constexpr Cell wayOf(Facing facing)
{
    return fourWays[static_cast<std::size_t>(facing)];
}

/// Something that stands on a rectangle of the lattice and blocks it. The rectangle's cell with the least x
/// and y is the object's anchor, which on screen is its back corner.
struct TownObject {
    ObjectType type = ObjectType::House;
    std::optional<Facing> facing;
    /// The number of the drawing, from 1. With 0, the object's place on the map picks one.
    int variant = 0;
    QString name;
    /// The daily rent in cents, for a pitch.
    std::optional<int> rent;
    Extras extras;
    Footprint size;
    /// If the type is Own, this is the id of one of the town's own types, or of a type that nobody knows.
    QString ownType;

    Rect cellsFrom(Cell anchor) const
    {
        return {anchor.x, anchor.y, anchor.x + size.x - 1, anchor.y + size.y - 1};
    }

    bool operator==(const TownObject&) const = default;
};

/// A town's objects by their anchors, in reading order. Footprints may overlap, since a file may say so and
/// nothing is to be lost, but no two objects have the same anchor.
class TownObjects {
public:
    using ByAnchor = std::map<Cell, TownObject>;

    ByAnchor::const_iterator begin() const { return m_objects.begin(); }
    ByAnchor::const_iterator end() const { return m_objects.end(); }
    std::size_t size() const { return m_objects.size(); }
    bool empty() const { return m_objects.empty(); }
    const ByAnchor& byAnchor() const { return m_objects; }
    /// An object must have its anchor there.
    const TownObject& at(Cell anchor) const { return m_objects.at(anchor); }

    /// Returns the anchor and the object that stands on the cell, or null.
    const ByAnchor::value_type* covering(Cell cell) const;

    /// Replaces any object with this anchor, and leaves others that it overlaps. It is quickest in reading
    /// order.
    void put(Cell anchor, TownObject object);
    /// Removes the object with this anchor, if there is one.
    void erase(Cell anchor);
    /// Removes, whole, every object that stands on any of these cells.
    void clearArea(const Rect& cells);

    bool operator==(const TownObjects& other) const { return m_objects == other.m_objects; }

private:
    ByAnchor m_objects;
    /// Maps each cell of a footprint, other than its anchor, to that anchor.
    std::multimap<Cell, Cell> m_anchors;
};

} // namespace gridcade::lemonade

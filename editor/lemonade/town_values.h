#pragma once

#include "core/grid/region.h"
#include "core/lemonade/town/town.h"
#include "editor/documents/patch.h"

#include <deque>
#include <unordered_map>

namespace gridcade::editor {

/// Returns, in reading order, the anchors of all objects that stand on any of these cells.
std::vector<Cell> anchorsIn(const lemonade::Town& town, const Region& region);
/// Returns, in reading order, the cells of the region that have a label.
std::vector<Cell> labelledCellsIn(const lemonade::Town& town, const Region& region);

/// Numbers a town's objects, labels and own types, so that a Patch can hold them with all their details, and
/// writes such patches. A change to an object is at its anchor.
class TownValues {
public:
    /// A change to an own type has that type's index for its x.
    enum Layer : std::uint8_t { GroundLayer, ObjectLayer, LabelLayer, OwnTypeLayer };

    /// Each row of the catalogue, as the palette offers it, has its ObjectType plus one.
    TownValues();

    int valueOf(const lemonade::TownObject& object);
    int valueOf(const lemonade::TownLabel& label);
    int valueOf(const lemonade::OwnType& type);
    /// The value must not be 0.
    const lemonade::TownObject& object(int value) const { return m_objects[value - 1]; }

    void write(lemonade::Town& town, const Patch& patch) const;

    /// Adds the changes that remove, whole, every object that stands in `cleared`, and then make `placed`.
    /// Those must have their footprints in `cleared`. What is already as it should be is left alone.
    void replaceObjects(const lemonade::Town& town, const Region& cleared, Patch placed, Patch& patch);

private:
    std::deque<lemonade::TownObject> m_objects;
    std::unordered_multimap<std::size_t, int> m_objectValuesByHash;
    std::vector<lemonade::TownLabel> m_labels;
    std::unordered_multimap<std::size_t, int> m_labelValuesByHash;
    std::vector<lemonade::OwnType> m_ownTypes;
    std::unordered_multimap<std::size_t, int> m_ownTypeValuesByHash;
};

} // namespace gridcade::editor

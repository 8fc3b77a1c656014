#include "editor/lemonade/town_values.h"

#include <QHashFunctions>

namespace gridcade::editor {

using namespace lemonade;

namespace {

template <typename List>
int numberIn(List& list, std::unordered_multimap<std::size_t, int>& valuesByHash,
             const typename List::value_type& item, std::size_t hash)
{
    const auto [first, last] = valuesByHash.equal_range(hash);
    for (auto known = first; known != last; ++known) {
        if (list[known->second - 1] == item)
            return known->second;
    }
    list.push_back(item);
    return valuesByHash.emplace(hash, static_cast<int>(list.size()))->second;
}

bool touches(const Region& region, const Rect& cells)
{
    bool isTouched = false;
    gridcade::forEachCell(cells, [&](Cell cell) { isTouched = isTouched || region.contains(cell); });
    return isTouched;
}

} // namespace

std::vector<Cell> anchorsIn(const Town& town, const Region& region)
{
    // Past this many pieces, one pass over the bounds is quicker than a search for each.
    constexpr std::size_t mostSearched = 4096;
    constexpr int reach = largestFootprintSide - 1;
    std::vector<Rect> areas = region.rects();
    if (areas.size() > mostSearched)
        areas = {region.bounds()};

    const TownObjects::ByAnchor& objects = town.objects.byAnchor();
    std::vector<Cell> anchors;
    for (const Rect& area : areas) {
        for (std::int64_t y = area.top - reach; y <= area.bottom; ++y) {
            const auto last = objects.upper_bound({area.right, y});
            for (auto found = objects.lower_bound({area.left - reach, y}); found != last; ++found) {
                if (touches(region, found->second.cellsFrom(found->first).intersected(area)))
                    anchors.push_back(found->first);
            }
        }
    }
    std::sort(anchors.begin(), anchors.end());
    anchors.erase(std::unique(anchors.begin(), anchors.end()), anchors.end());
    return anchors;
}

std::vector<Cell> labelledCellsIn(const Town& town, const Region& region)
{
    std::vector<Cell> cells;
    for (const auto& [cell, label] : town.labels) {
        if (region.contains(cell))
            cells.push_back(cell);
    }
    return cells;
}

TownValues::TownValues()
{
    for (std::size_t index = 0; index < objectNames().size(); ++index) {
        const auto type = static_cast<ObjectType>(index);
        valueOf(TownObject{.type = type, .size = specOf(type).size});
    }
}

int TownValues::valueOf(const TownObject& object)
{
    const int facing = object.facing ? static_cast<int>(*object.facing) : -1;
    return numberIn(m_objects, m_objectValuesByHash, object,
                    qHashMulti(0, static_cast<int>(object.type), facing, object.variant, object.size.x,
                               object.size.y, object.name, object.ownType));
}

int TownValues::valueOf(const TownLabel& label)
{
    return numberIn(m_labels, m_labelValuesByHash, label, qHash(label.text));
}

int TownValues::valueOf(const OwnType& type)
{
    return numberIn(m_ownTypes, m_ownTypeValuesByHash, type, qHash(type.id));
}

void TownValues::write(Town& town, const Patch& patch) const
{
    for (const auto& [at, layer, before, after] : patch) {
        if (layer == GroundLayer)
            town.ground[town.slotOf(at)] = static_cast<Ground>(after);
        else if (layer == ObjectLayer && after == 0)
            town.objects.erase(at);
        else if (layer == ObjectLayer)
            town.objects.put(at, object(after));
        else if (layer == LabelLayer && after == 0)
            town.labels.erase(at);
        else if (layer == LabelLayer)
            town.labels[at] = m_labels[after - 1];
        else if (after == 0)
            town.ownTypes.erase(town.ownTypes.begin() + at.x);
        else
            town.ownTypes.insert(town.ownTypes.begin() + at.x, m_ownTypes[after - 1]);
    }
}

void TownValues::replaceObjects(const Town& town, const Region& cleared, Patch placed, Patch& patch)
{
    std::sort(placed.begin(), placed.end(), [](const Change& a, const Change& b) { return a.at < b.at; });
    auto next = placed.begin();
    for (const Cell anchor : anchorsIn(town, cleared)) {
        const int before = valueOf(town.objects.at(anchor));
        next = std::find_if(next, placed.end(), [&](const Change& change) { return !(change.at < anchor); });
        if (next != placed.end() && next->at == anchor)
            next->before = before;
        else
            patch.push_back({anchor, ObjectLayer, before, 0});
    }
    for (const Change& change : placed) {
        if (change.before != change.after)
            patch.push_back(change);
    }
}

} // namespace gridcade::editor

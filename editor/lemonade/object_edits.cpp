#include "editor/lemonade/object_edits.h"

#include "core/grid/region.h"
#include "editor/lemonade/town_piece.h"

namespace gridcade::editor {

using namespace lemonade;

namespace {

struct ObjectEdits {
    Q_DECLARE_TR_FUNCTIONS(ObjectEdits)
};

/// Checks that the object with this anchor could stand on these cells.
Result<void> checkRoomFor(const Town& town, Cell anchor, const Rect& cells)
{
    if (!town.containsAll(cells))
        return fail(ObjectEdits::tr("It would hang over the edge of the town."));
    const TownObject* inTheWay = nullptr;
    Region(cells).forEach([&](Cell cell) {
        if (const auto* other = town.objects.covering(cell); other && other->first != anchor && !inTheWay)
            inTheWay = &other->second;
    });
    if (!inTheWay)
        return {};
    if (inTheWay->name.isEmpty() && inTheWay->type != ObjectType::Own)
        return fail(ObjectEdits::tr("It would overlap the %1.").arg(town.typeNameOf(*inTheWay).toLower()));
    const QString name = inTheWay->name.isEmpty() ? town.typeNameOf(*inTheWay) : inTheWay->name;
    return fail(ObjectEdits::tr("It would overlap %1.").arg(quoted(name)));
}

/// A place is better the less street and water it covers, and after that if it still has pavement beside it.
int costOfStandingOn(const Town& town, const Rect& cells)
{
    const Region covered(cells);
    int cost = 1;
    covered.forEach([&](Cell cell) {
        const Ground ground = town.groundAt(cell);
        if (isPaved(ground) || carriesCars(ground) || specOf(ground).hasWater || specOf(ground).hasRails)
            cost += 2;
    });
    bool isOnStreet = false;
    for (const Cell way : fourWays) {
        (covered.moved(way) - covered).forEach([&](Cell cell) {
            isOnStreet = isOnStreet || (town.contains(cell) && isPaved(town.groundAt(cell)));
        });
    }
    return isOnStreet ? cost - 1 : cost;
}

void putKeepingLook(Town& town, Cell anchor, Cell to, TownObject object)
{
    const int look = lookOf(anchor, object);
    town.objects.erase(anchor);
    town.objects.put(to, withLook(std::move(object), look, to));
}

std::vector<Cell> anchorsOfOwnType(const Town& town, const QString& id)
{
    std::vector<Cell> anchors = town.find(ObjectType::Own);
    std::erase_if(anchors, [&](Cell anchor) { return town.objects.at(anchor).ownType != id; });
    return anchors;
}

} // namespace

Result<Cell> resizeObject(Town& town, Cell anchor, Footprint size)
{
    TownObject object = town.objects.at(anchor);
    if (isSite(object.type) && size != Footprint())
        return fail(ObjectEdits::tr("A stand or a pitch is always one tile."));
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestFootprintSide)
        return fail(ObjectEdits::tr("Each side is from 1 to %1 tiles long.").arg(largestFootprintSide));

    const Cell shift{object.size.x - size.x, object.size.y - size.y};
    object.size = size;
    std::optional<Cell> best;
    int leastCost = INT32_MAX;
    for (const Cell place : {anchor, anchor + Cell{shift.x, 0}, anchor + Cell{0, shift.y}, anchor + shift}) {
        if (!checkRoomFor(town, anchor, object.cellsFrom(place)))
            continue;
        if (const int cost = costOfStandingOn(town, object.cellsFrom(place)); cost < leastCost) {
            best = place;
            leastCost = cost;
        }
    }
    if (!best)
        return fail(checkRoomFor(town, anchor, object.cellsFrom(anchor)).error());
    putKeepingLook(town, anchor, *best, std::move(object));
    return *best;
}

Result<void> moveObject(Town& town, Cell anchor, Cell to)
{
    const TownObject object = town.objects.at(anchor);
    return checkRoomFor(town, anchor, object.cellsFrom(to)).map([&] {
        putKeepingLook(town, anchor, to, object);
    });
}

Result<void> moveLabel(Town& town, Cell from, Cell to)
{
    if (!town.contains(to))
        return fail(ObjectEdits::tr("A label must stay inside the town."));
    if (to != from && town.labels.contains(to))
        return fail(ObjectEdits::tr("The label %1 is already there.").arg(quoted(town.labels.at(to).text)));
    auto label = town.labels.extract(from);
    label.key() = to;
    town.labels.insert(std::move(label));
    return {};
}

Result<QString> addOwnType(Town& town, OwnType type)
{
    if (town.ownTypes.size() >= mostOwnTypes)
        return fail(ObjectEdits::tr("A town may have up to %1 pictures of its own.").arg(mostOwnTypes));
    // Objects of a type that nobody knows must not turn into this one.
    const QString wanted = type.id;
    const auto isTaken = [&](const QString& id) {
        return std::ranges::count(town.ownTypes, id, &OwnType::id) > 0 || !anchorsOfOwnType(town, id).empty();
    };
    for (int number = 2; isTaken(type.id); ++number)
        type.id = wanted + '-' + QString::number(number);
    town.ownTypes.push_back(std::move(type));
    return town.ownTypes.back().id;
}

int changeOwnType(Town& town, const OwnType& type)
{
    const auto found = std::ranges::find(town.ownTypes, type.id, &OwnType::id);
    if (found == town.ownTypes.end())
        return 0;
    const Footprint before = std::exchange(*found, type).size;
    if (before == type.size)
        return 0;
    int cramped = 0;
    for (const Cell anchor : anchorsOfOwnType(town, type.id)) {
        if (town.objects.at(anchor).size != before)
            continue;
        const auto resized = resizeObject(town, anchor, type.size);
        cramped += resized ? 0 : 1;
    }
    return cramped;
}

int removeOwnType(Town& town, const QString& id)
{
    const std::vector<Cell> anchors = anchorsOfOwnType(town, id);
    for (const Cell anchor : anchors)
        town.objects.erase(anchor);
    std::erase_if(town.ownTypes, [&](const OwnType& type) { return type.id == id; });
    return static_cast<int>(anchors.size());
}

} // namespace gridcade::editor

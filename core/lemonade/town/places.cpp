#include "core/lemonade/town/places.h"

#include "core/base/error.h"

namespace gridcade::lemonade {

namespace {

struct RatedDoor {
    Door door;
    int appeal = 0;
};

RatedDoor bestDoorOn(const Town& town, Cell anchor, const TownObject& object, Facing side)
{
    const Cell way = wayOf(side);
    const Rect cells = object.cellsFrom(anchor);
    const Cell first = Cell{way.x > 0 ? cells.right : cells.left, way.y > 0 ? cells.bottom : cells.top} + way;
    const Cell along = way.x == 0 ? Cell{1, 0} : Cell{0, 1};
    const int length = way.x == 0 ? object.size.x : object.size.y;

    RatedDoor best;
    int bestOffCentre = 0;
    for (int index = 0; index < length; ++index) {
        const Cell tile = first + along * index;
        if (!town.contains(tile) || town.objectAt(tile))
            continue;
        // Customers need room to wait.
        if (isSite(object.type) && !isSafeToStandOn(town.groundAt(tile)))
            continue;
        const int appeal = specOf(town.groundAt(tile)).doorAppeal;
        const int offCentre = std::abs(2 * index - (length - 1));
        if (appeal > best.appeal || (appeal == best.appeal && offCentre < bestOffCentre)) {
            best = {{side, tile}, appeal};
            bestOffCentre = offCentre;
        }
    }
    return best;
}

/// Returns the kind of street that a bridge or a level crossing carries on. Other ground stays as it is.
Ground streetOf(Ground ground)
{
    if (ground == Ground::RoadBridge || ground == Ground::RailsOverRoad)
        return Ground::Road;
    return isPaved(ground) ? Ground::Pavement : ground;
}

/// Returns the way out to sea from a tile at the end of a pier, which has water ahead and on one side.
std::optional<Cell> viewFromPier(const Town& town, Cell tile)
{
    const auto isSea = [&](Cell way) {
        return !town.contains(tile + way) || town.groundAt(tile + way) == Ground::Water;
    };
    for (const Cell way : fourWays) {
        if (isSea(way) && !isSea(way * -1) && (isSea({-way.y, way.x}) || isSea({way.y, -way.x})))
            return way;
    }
    return std::nullopt;
}

} // namespace

std::optional<Door> doorOf(const Town& town, Cell anchor)
{
    const TownObject& object = town.objects.at(anchor);
    if (object.facing) {
        if (const RatedDoor faced = bestDoorOn(town, anchor, object, *object.facing); faced.appeal > 0)
            return faced.door;
    }
    // Among equally good sides, those that the viewer sees win.
    RatedDoor best;
    for (const Facing side : {Facing::SouthEast, Facing::SouthWest, Facing::NorthEast, Facing::NorthWest}) {
        if (const RatedDoor rated = bestDoorOn(town, anchor, object, side); rated.appeal > best.appeal)
            best = rated;
    }
    return best.appeal > 0 ? std::optional(best.door) : std::nullopt;
}

std::optional<Facing> doorSide(const Town& town, Cell anchor)
{
    const auto door = doorOf(town, anchor);
    return door ? std::optional(door->side) : std::nullopt;
}

Cell wayOut(const Town& town, Cell edge)
{
    return std::ranges::max(fourWays, {}, [&](Cell way) {
        if (town.contains(edge + way))
            return 0;
        const bool goesStraightOn =
            town.contains(edge - way) && streetOf(town.groundAt(edge - way)) == streetOf(town.groundAt(edge));
        return goesStraightOn ? 2 : 1;
    });
}

std::optional<Place> placeOf(const Town& town, Cell anchor)
{
    const TownObject& object = town.objects.at(anchor);
    const auto purpose = town.roleOf(object);
    const auto door = purpose ? doorOf(town, anchor) : std::nullopt;
    if (!purpose || !door)
        return std::nullopt;
    return Place{*purpose, door->tile, door->inside(), object.size.area()};
}

std::vector<Place> placesIn(const Town& town)
{
    std::vector<Place> places;
    for (const auto& [anchor, object] : town.objects) {
        if (const auto place = town.roleOf(object) ? placeOf(town, anchor) : std::nullopt)
            places.push_back(*place);
    }
    town.ground.forEach([&](Cell slot, Ground ground) {
        if (!isPaved(ground) || specOf(ground).hasRails)
            return;
        const Cell at = town.cellOf(slot);
        if (ground == Ground::Pier) {
            if (const auto view = viewFromPier(town, at); view && !town.objectAt(at))
                places.push_back({Purpose::Leisure, at, at + *view});
        } else if (town.isOnEdge(at) && !town.objectAt(at)) {
            places.push_back({Purpose::OutOfTown, at, at + wayOut(town, at)});
        }
    });
    return places;
}

namespace {

std::optional<Problem> problemOfStand(const Town& town)
{
    const auto stands = town.find(ObjectType::Stand);
    if (stands.empty())
        return Problem{Text::tr("The town has no stand.")};
    if (stands.size() > 1)
        return Problem{Text::tr("The town has %1 stands; it needs exactly one.").arg(stands.size()),
                       stands[1]};
    const Cell stand = stands.front();
    const auto side = doorSide(town, stand);
    if (!side)
        return Problem{
            Text::tr(
                "Nobody can queue at the stand: it needs a free tile beside it that is not road or water."),
            stand};
    const auto places = placesIn(town);
    if (places.empty())
        return Problem{Text::tr("Nobody can reach the stand: walkers have no way in. Add a building, or "
                                "pavement at the town's edge."),
                       stand};
    const Terrain terrain(town, Mover::Person);
    const int region = terrain.region(stand + wayOf(*side));
    if (std::ranges::none_of(places,
                             [&](const Place& place) { return terrain.region(place.door) == region; }))
        return Problem{Text::tr("Nobody can reach the stand: it needs a way to a building, or to pavement at "
                                "the town's edge."),
                       stand};
    return std::nullopt;
}

QString describeAt(const Town& town, Cell anchor)
{
    const TownObject& object = town.objects.at(anchor);
    const Cell slot = town.slotOf(anchor);
    const QString name = object.name.isEmpty() ? town.typeNameOf(object) : object.name;
    return Text::tr("%1 at [%2, %3]").arg(name.left(60), QString::number(slot.x), QString::number(slot.y));
}

std::vector<Problem> problemsOfFootprints(const Town& town)
{
    constexpr std::size_t mostListed = 100;
    std::vector<Problem> found;
    for (const auto& [anchor, object] : town.objects) {
        if (object.size == Footprint() || found.size() >= mostListed)
            continue;
        if (isSite(object.type))
            found.push_back(
                {Text::tr("%1 must cover exactly one tile.").arg(describeAt(town, anchor)), anchor});
        if (!town.containsAll(object.cellsFrom(anchor)))
            found.push_back(
                {Text::tr("%1 reaches past the edge of the map.").arg(describeAt(town, anchor)), anchor});
        std::optional<Cell> other;
        forEachCell(object.cellsFrom(anchor), [&, &anchor = anchor](Cell cell) {
            if (const Cell owner = town.objects.covering(cell)->first; owner != anchor)
                other = owner;
        });
        if (other)
            found.push_back(
                {Text::tr("%1 overlaps %2.").arg(describeAt(town, anchor), describeAt(town, *other)),
                 anchor});
    }
    return found;
}

} // namespace

std::vector<Problem> problems(const Town& town)
{
    std::vector<Problem> found = problems(town.scenario);
    if (const auto problem = problemOfStand(town))
        found.insert(found.begin(), *problem);
    std::ranges::move(problemsOfFootprints(town), std::back_inserter(found));
    for (const auto& [cell, object] : town.objects) {
        if (object.type == ObjectType::Pitch && findExtra(object.extras, "rent"))
            found.push_back(
                {Text::tr("A pitch's rent must be a whole number of cents from 0 to %1.").arg(mostCents),
                 cell});
    }
    return found;
}

} // namespace gridcade::lemonade

#include "core/lemonade/town/places.h"

#include "core/base/error.h"

namespace gridcade::lemonade {

std::optional<Facing> doorSide(const Town& town, Cell object)
{
    // How good each Ground is for a door. A door on a road is the last resort, and water is closed.
    constexpr std::array<int, 7> appeal{5, 6, 1, 2, 4, 3, 0};
    const TownObject* self = town.objectAt(object);
    const bool needsRoomToWait = isSite(self->type);
    const auto appealOf = [&](Facing side) {
        const Cell cell = object + wayOf(side);
        if (!town.contains(cell) || town.objectAt(cell) ||
            (needsRoomToWait && carriesCars(town.groundAt(cell))))
            return 0;
        return appeal[static_cast<std::size_t>(town.groundAt(cell))];
    };
    if (self->facing && appealOf(*self->facing) > 0)
        return self->facing;
    // Among equally good sides, those that the viewer sees win.
    const Facing best = std::ranges::max(
        {Facing::SouthEast, Facing::SouthWest, Facing::NorthEast, Facing::NorthWest}, {}, appealOf);
    return appealOf(best) > 0 ? std::optional(best) : std::nullopt;
}

Cell wayOut(const Town& town, Cell edge)
{
    return std::ranges::max(fourWays, {}, [&](Cell way) {
        if (town.contains(edge + way))
            return 0;
        return town.contains(edge - way) && town.groundAt(edge - way) == town.groundAt(edge) ? 2 : 1;
    });
}

std::vector<Place> placesIn(const Town& town)
{
    std::vector<Place> places;
    for (const auto& [at, object] : town.objects) {
        if (const auto purpose = purposeOf(object.type)) {
            if (const auto side = doorSide(town, at))
                places.push_back({*purpose, at + wayOf(*side), at});
        }
    }
    town.ground.forEach([&](Cell slot, Ground ground) {
        if (const Cell at = town.cellOf(slot);
            ground == Ground::Pavement && town.isOnEdge(at) && !town.objectAt(at))
            places.push_back({Purpose::OutOfTown, at, at + wayOut(town, at)});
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

} // namespace

std::vector<Problem> problems(const Town& town)
{
    std::vector<Problem> found = problems(town.scenario);
    if (const auto problem = problemOfStand(town))
        found.insert(found.begin(), *problem);
    for (const auto& [cell, object] : town.objects) {
        if (object.type == ObjectType::Pitch && findExtra(object.extras, "rent"))
            found.push_back(
                {Text::tr("A pitch's rent must be a whole number of cents from 0 to %1.").arg(mostCents),
                 cell});
    }
    return found;
}

} // namespace gridcade::lemonade

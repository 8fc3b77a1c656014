#include "editor/lemonade/town_advice.h"

#include "core/lemonade/business/upgrades.h"
#include "core/lemonade/town/atlas.h"
#include "core/lemonade/town/sites.h"

namespace gridcade::editor {
namespace {

using namespace lemonade;

struct Advice {
    Q_DECLARE_TR_FUNCTIONS(Advice)
};

std::optional<Cell> roadJoinedByCorner(const Town& town)
{
    const auto isRoad = [&](Cell cell) { return town.contains(cell) && carriesCars(town.groundAt(cell)); };
    // Two roads that leave town side by side are not meant to join.
    const auto isGap = [&](Cell cell) { return town.contains(cell) && !isRoad(cell); };
    std::optional<Cell> found;
    town.ground.forEach([&](Cell slot, Ground ground) {
        if (found || !carriesCars(ground))
            return;
        const Cell cell = town.cellOf(slot);
        for (const Cell way : {Cell{1, 1}, Cell{1, -1}}) {
            if (isRoad(cell + way) && isGap(cell + Cell{way.x, 0}) && isGap(cell + Cell{0, way.y}))
                found = cell;
        }
    });
    return found;
}

/// Returns the region of `terrain` that an object's door opens on, or 0 if the object is shut in.
int regionAtDoor(const Town& town, const Terrain& terrain, Cell object)
{
    const auto side = doorSide(town, object);
    return side ? terrain.region(object + wayOf(*side)) : 0;
}

bool isPassedByNobody(const Town& town)
{
    if (!problems(town).empty())
        return false;
    const Atlas atlas(town);
    const auto isEmptyOn = [&](bool isWeekend) {
        return atlas.survey(0, isWeekend).passers(Service().noticeSteps).total() == 0;
    };
    return isEmptyOn(false) && isEmptyOn(true);
}

} // namespace

std::vector<Problem> townAdvice(const Level& level)
{
    const Town& town = std::get<Town>(level.content);
    std::vector<Problem> found;
    if (const auto corner = roadJoinedByCorner(town))
        found.push_back({Advice::tr("Cars cannot drive where a road joins only at a corner."), corner});

    const Terrain terrain(town, Mover::Person);
    const auto stands = town.find(ObjectType::Stand);
    const int standRegion = stands.empty() ? 0 : regionAtDoor(town, terrain, stands.front());
    const auto isCutOff = [&](Cell cell) {
        const int region = regionAtDoor(town, terrain, cell);
        return region == 0 || (standRegion != 0 && region != standRegion);
    };
    const auto report = [&](const QString& text, const auto& applies) {
        for (const auto& [cell, object] : town.objects) {
            if (applies(cell, object.type)) {
                found.push_back({text, cell});
                return;
            }
        }
    };
    report(Advice::tr("Something stands in the road."),
           [&](Cell cell, ObjectType) { return carriesCars(town.groundAt(cell)); });
    report(Advice::tr("A building stands in the water."), [&](Cell cell, ObjectType type) {
        return purposeOf(type) && !specOf(type).standsInWater && town.groundAt(cell) == Ground::Water;
    });
    if (isPassedByNobody(town))
        found.push_back(
            {Advice::tr("Nobody passes the stand. Move it nearer to where people walk."), stands.front()});
    report(Advice::tr("People from this place cannot reach the stand."),
           [&](Cell cell, ObjectType type) { return purposeOf(type) && isCutOff(cell); });
    report(Advice::tr("Nobody can queue at this pitch."), [&](Cell cell, ObjectType type) {
        return type == ObjectType::Pitch && regionAtDoor(town, terrain, cell) == 0;
    });
    if (const auto pitches = town.find(ObjectType::Pitch); pitches.size() >= mostSites)
        found.push_back(
            {Advice::tr("Only the %1 pitches nearest the stand can be rented.").arg(mostSites - 1),
             pitches.back()});
    return found;
}

} // namespace gridcade::editor

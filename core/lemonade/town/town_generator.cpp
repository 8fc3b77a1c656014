// A town is made in the order in which one grows: water, railway and streets, then the large buildings, and
// last the houses. The finished town is judged by the same advice that a designer gets, and is planned afresh
// in the rare case that it falls short.
#include "core/lemonade/town/town_generator.h"

#include "core/lemonade/business/upgrades.h"
#include "core/lemonade/town/advice.h"
#include "core/lemonade/town/atlas.h"
#include "core/lemonade/town/generator/settlement.h"
#include "core/lemonade/town/generator/streets.h"
#include "core/lemonade/town/generator/waters.h"

#include <set>

namespace gridcade::lemonade {
namespace {

constexpr std::uint64_t mostTownAttempts = 16;

std::uint64_t nameSeedOf(std::uint64_t seed, TownStyle style)
{
    return mixBits(seed) + static_cast<std::uint64_t>(style);
}

/// Takes away the new buildings and pitches that water or rails have cut off from the stand.
void removeWhatIsCutOff(Town& town, const TownDraft& draft)
{
    const Terrain terrain(town, Mover::Person);
    const auto regionOf = [&](Cell anchor) {
        const auto door = doorOf(town, anchor);
        return door ? terrain.region(door->tile) : 0;
    };
    const auto stands = town.find(ObjectType::Stand);
    const int home = stands.empty() ? 0 : regionOf(stands.front());
    std::vector<Cell> cutOff;
    for (const Lot& plot : draft.newObjects()) {
        const bool hasDoor = specOf(plot.object.type).role || plot.object.type == ObjectType::Pitch;
        if (!hasDoor || !town.objectAt(plot.anchor))
            continue;
        if (const int region = regionOf(plot.anchor); region == 0 || (home != 0 && region != home))
            cutOff.push_back(plot.anchor);
    }
    for (const Cell anchor : cutOff)
        town.objects.erase(anchor);
}

/// Returns the new objects that stand on the shortest way from a cell to a region, if there is such a way.
std::vector<Cell> newObjectsInTheWay(const Town& town, const Terrain& terrain,
                                     const std::set<Cell>& newAnchors, Cell from, int region)
{
    constexpr std::size_t mostSearched = 20'000;
    std::map<Cell, Cell> cameFrom{{from, from}};
    std::vector<Cell> open{from};
    for (std::size_t index = 0; index < open.size() && index < mostSearched; ++index) {
        const Cell cell = open[index];
        if (terrain.region(cell) == region) {
            std::vector<Cell> anchors;
            for (Cell back = cell; back != from; back = cameFrom.at(back)) {
                if (const auto* standing = town.objects.covering(back))
                    anchors.push_back(standing->first);
            }
            return anchors;
        }
        for (const Cell way : fourWays) {
            const Cell next = cell + way;
            const auto* standing = town.objects.covering(next);
            if (town.contains(next) && specOf(town.groundAt(next)).personFactor != 0 &&
                (!standing || newAnchors.contains(standing->first)) && !cameFrom.contains(next)) {
                cameFrom[next] = cell;
                open.push_back(next);
            }
        }
    }
    return {};
}

/// The only way to a place outside a part may have led through it, so new objects give way to it again.
void reopenWays(Town& town, const TownDraft& draft)
{
    const auto stands = town.find(ObjectType::Stand);
    const auto standDoor = stands.empty() ? std::nullopt : doorOf(town, stands.front());
    if (!standDoor)
        return;
    std::set<Cell> newAnchors;
    for (const Lot& lot : draft.newObjects()) {
        if (!isSite(lot.object.type) && lot.object.type != ObjectType::Station)
            newAnchors.insert(lot.anchor);
    }
    const Terrain terrain(town, Mover::Person);
    const int home = terrain.region(standDoor->tile);
    std::set<int> handled{home};
    for (const Place& place : placesIn(town)) {
        const int region = terrain.region(place.door);
        if (handled.contains(region) || draft.owns(place.inside))
            continue;
        handled.insert(region);
        for (const Cell anchor : newObjectsInTheWay(town, terrain, newAnchors, place.door, home))
            town.objects.erase(anchor);
    }
}

void buildUp(Town& town, std::span<const Cell> cells, TownStyle style, NameGiver names, Random random,
             bool isPart)
{
    constexpr int usualPitches = 3;
    const auto area = static_cast<int>(cells.size());
    TownDraft draft(town, cells);
    const std::vector<RoadEnd> ends = isPart ? roadEndsOf(draft) : std::vector<RoadEnd>();
    const TownSketch sketch =
        isPart ? sketchPart(draft, style, area, ends, random) : sketchTown(draft, style, area, random);
    const Dice dice(random.next());
    for (const auto& [cell, label] : town.labels)
        names.avoid(label.text);
    for (const auto& [anchor, object] : town.objects) {
        if (!object.name.isEmpty())
            names.avoid(object.name);
    }
    const auto pitches = static_cast<int>(town.find(ObjectType::Pitch).size());
    Wishes wishes{.area = area,
                  .needsStand = town.find(ObjectType::Stand).empty(),
                  .needsStation =
                      std::ranges::none_of(town.find(ObjectType::Station),
                                           [&](Cell anchor) { return draft.bounds().contains(anchor); }),
                  .mostPitches = std::max(std::min(usualPitches, 1 + area / 150) - pitches, 0)};
    layWaters(draft, sketch, names, dice[1]);
    // The streets and the buildings get the same dice, so that they agree on where the hamlets are.
    if (const auto bridge = layStreets(draft, sketch, ends, names, dice[2]))
        wishes.busyPlaces.emplace_back(*bridge, "bridge-pitch");
    if (const auto pier = layWaterfront(draft, sketch, names, dice[3]))
        wishes.busyPlaces.emplace_back(*pier, "pier-pitch");
    settle(draft, sketch, std::move(wishes), names, dice[2]);
    furnishWaters(draft, sketch, dice[4]);
    draft.applyTo(town);
    if (isPart)
        reopenWays(town, draft);
    removeWhatIsCutOff(town, draft);
}

/// A generated town has all that a town of the summer has, except a cast and a calendar.
Programme usualProgramme(Random& random)
{
    Programme programme = livelyProgramme();
    for (int& sugars : programme.sweetTooth)
        sugars = random.between(-2, 2);
    return programme;
}

Scenario climateAndCrowdOf(TownStyle style, Random random)
{
    constexpr std::array<std::array<int, 6>, townStyleNames.size()> characters{{
        // Temperature, chance of rain, children, commuters, joggers and retirees.
        {24, 20, 130, 50, 90, 140},
        {24, 20, 100, 90, 150, 110},
        {28, 10, 140, 45, 100, 130},
        {25, 15, 70, 160, 100, 70},
    }};
    const auto [temperature, rainChance, children, commuters, joggers, retirees] =
        characters[static_cast<std::size_t>(style)];
    return {.walkers = 500,
            .temperature = temperature + random.between(-1, 2),
            .rainChance = rainChance + 5 * random.between(-1, 1),
            .weekday = random.between(1, 5),
            .children = children,
            .commuters = commuters,
            .joggers = joggers,
            .retirees = retirees,
            .days = 7,
            .programme = usualProgramme(random)};
}

/// Sends out as many people as give the stand a fair trade. Returns whether the stand is in a busy enough
/// place.
bool fitScenario(Town& town)
{
    constexpr int wantedPassers = 110;
    constexpr int leastPassingPercent = 12;
    Scenario& scenario = town.scenario;
    const int sample = scenario.walkers;
    const int passers = std::max(Atlas(town).survey(0, false).passers(Service().noticeSteps).total(), 1);
    scenario.walkers = std::clamp(sample * wantedPassers / passers / 10 * 10, 180, 360);
    return 100 * passers >= leastPassingPercent * sample;
}

/// Returns the town with the cells cleared down to their water, sand and rails.
Town clearedPart(Town town, const std::set<Cell>& cells)
{
    for (const Cell cell : cells) {
        const auto* standing = town.objects.covering(cell);
        const auto isInside = [&](Cell part) { return cells.contains(part); };
        if (standing && !isSite(standing->second.type) &&
            allCells(standing->second.cellsFrom(standing->first), isInside))
            town.objects.erase(standing->first);
    }
    for (const Cell cell : cells) {
        town.labels.erase(cell);
        Ground& ground = town.ground[town.slotOf(cell)];
        if (!town.objectAt(cell) && !specOf(ground).hasWater && !specOf(ground).hasRails &&
            ground != Ground::Sand)
            ground = Ground::Grass;
    }
    return town;
}

} // namespace

Town generateTown(const TownPlan& plan)
{
    const Town blank{.layout = plan.layout,
                     .ground = {std::clamp(plan.columns, smallestGeneratedSide, largestTownSide),
                                std::clamp(plan.rows, smallestGeneratedSide, largestTownSide)},
                     .scenario = climateAndCrowdOf(plan.style, Random(plan.seed))};
    std::vector<Cell> cells;
    cells.reserve(blank.ground.values().size());
    blank.ground.forEach([&](Cell slot, Ground) { cells.push_back(blank.cellOf(slot)); });
    Town town;
    for (std::uint64_t attempt = 0; attempt < mostTownAttempts; ++attempt) {
        town = blank;
        buildUp(town, cells, plan.style, NameGiver(nameSeedOf(plan.seed, plan.style)),
                Random(plan.seed, {static_cast<std::uint64_t>(plan.style), attempt}), false);
        if (!problems(town).empty() || !adviceOnMap(town).empty())
            continue;
        const bool isBusy = fitScenario(town);
        if (isBusy)
            break;
    }
    return town;
}

QString townNameOf(const TownPlan& plan)
{
    return NameGiver(nameSeedOf(plan.seed, plan.style)).town();
}

Town generatePart(const Town& town, std::span<const Cell> cells, TownStyle style, std::uint64_t seed)
{
    // Bridges, piers and level crossings may be the only way to somewhere, so they count as outside. So does
    // a station with its forecourt, since the new streets may leave no room for one beside the rails.
    const auto isStation = [&](Cell cell) {
        const auto* standing = town.objects.covering(cell);
        return standing && standing->second.type == ObjectType::Station;
    };
    const auto isOpenToChange = [&](Cell cell) {
        if (!town.contains(cell) ||
            std::ranges::any_of(fourWays, [&](Cell way) { return isStation(cell + way); }) || isStation(cell))
            return false;
        const GroundSpec& ground = specOf(town.groundAt(cell));
        return ground.personFactor == 0 || (!ground.hasWater && !ground.hasRails);
    };
    std::set<Cell> onMap;
    std::ranges::copy_if(cells, std::inserter(onMap, onMap.end()), isOpenToChange);
    if (onMap.empty())
        return town;
    const Town cleared = clearedPart(town, onMap);
    const std::vector<Cell> area(onMap.begin(), onMap.end());
    // What lies round the part can make some advice unavoidable, so the attempt with the least of it wins.
    constexpr std::uint64_t mostPartAttempts = 5;
    const std::size_t adviceBefore = adviceOnMap(town).size();
    Town best;
    std::size_t least = SIZE_MAX;
    for (std::uint64_t attempt = 0; attempt < mostPartAttempts && least > adviceBefore; ++attempt) {
        Town built = cleared;
        buildUp(built, area, style, NameGiver(nameSeedOf(seed, style)),
                Random(seed, {static_cast<std::uint64_t>(style), attempt}), true);
        if (const std::size_t advice = adviceOnMap(built).size(); advice < least) {
            least = advice;
            best = std::move(built);
        }
    }
    return best;
}

} // namespace gridcade::lemonade

#include "core/lemonade/town/advice.h"

#include "core/base/error.h"
#include "core/lemonade/business/upgrades.h"
#include "core/lemonade/town/atlas.h"
#include "core/lemonade/town/own_picture.h"
#include "core/lemonade/town/programme_advice.h"

#include <set>

namespace gridcade::lemonade {
namespace {

class TownAdviser {
public:
    explicit TownAdviser(const Town& town) : m_town(town) {}

    void adviseOnMap()
    {
        adviseOnTypes();
        adviseOnJoints();
        adviseOnBridgesAndPiers();
        adviseOnStandingPlaces();
        adviseOnStations();
        adviseOnReach();
    }

    void adviseOnPlay()
    {
        if (!problems(m_town).empty())
            return;
        const Atlas atlas(m_town);
        std::ranges::move(adviceOnProgramme(atlas), std::back_inserter(m_found));
        if (!isPassedByNobody(atlas))
            return;
        const Cell stand = m_town.find(ObjectType::Stand).front();
        reportTile(Text::tr("Nobody passes the stand (%1). Move it nearer to where people walk."), stand);
    }

    const std::vector<Problem>& found() const { return m_found; }

private:
    static constexpr int mostOfAKind = 3;
    static constexpr int longestName = 60;

    static bool isTrack(Ground ground) { return specOf(ground).hasRails; }
    static bool isPier(Ground ground) { return ground == Ground::Pier; }
    static bool isBridge(Ground ground)
    {
        return ground == Ground::Footbridge || ground == Ground::RoadBridge;
    }
    static bool isWalkable(Ground ground) { return specOf(ground).personFactor != 0; }
    static bool isOpenWater(Ground ground) { return ground == Ground::Water; }

    using GroundTest = bool (*)(Ground);

    bool has(Cell cell, GroundTest test) const
    {
        return m_town.contains(cell) && test(m_town.groundAt(cell));
    }

    bool hasAny(const Rect& cells, GroundTest test) const
    {
        bool found = false;
        forEachCell(cells, [&](Cell cell) { found = found || has(cell, test); });
        return found;
    }

    QString whereIs(Cell cell) const
    {
        constexpr std::int64_t furthestLabel = 8;
        const TownLabel* nearest = nullptr;
        std::int64_t least = furthestLabel * furthestLabel + 1;
        for (const auto& [at, label] : m_town.labels) {
            if (squaredLength(at - cell) < least && !label.text.isEmpty()) {
                least = squaredLength(at - cell);
                nearest = &label;
            }
        }
        const Cell slot = m_town.slotOf(cell);
        const QString tile = Text::tr("column %1, row %2").arg(slot.x).arg(slot.y);
        return nearest ? Text::tr("%1, near %2").arg(tile, nearest->text.left(longestName)) : tile;
    }

    QString nameAt(Cell anchor) const
    {
        const TownObject& object = m_town.objects.at(anchor);
        const QString name = object.name.isEmpty() ? m_town.typeNameOf(object) : object.name;
        return Text::tr("%1 (%2)").arg(name.left(longestName), whereIs(anchor));
    }

    bool admits(const QString& kind)
    {
        ++m_counts[kind];
        return m_counts[kind] <= mostOfAKind;
    }

    /// In these two, the sentence's %1 stands for the place.
    void reportTile(const QString& sentence, Cell cell)
    {
        if (admits(sentence))
            m_found.push_back({sentence.arg(whereIs(cell)), cell});
    }

    template <typename Test>
    void reportObjects(const QString& sentence, const Test& applies)
    {
        int count = 0;
        for (const auto& [anchor, object] : m_town.objects) {
            if (count < mostOfAKind && applies(anchor, object)) {
                m_found.push_back({sentence.arg(nameAt(anchor)), anchor});
                ++count;
            }
        }
    }

    void adviseOnTypes()
    {
        std::map<QString, Cell> firstOfType;
        for (const auto& [anchor, object] : m_town.objects) {
            if (object.type == ObjectType::Own)
                firstOfType.emplace(object.ownType, anchor);
        }
        reportObjects(Text::tr("%1 is of an unknown type. It is kept, and drawn as a placeholder."),
                      [&](Cell anchor, const TownObject& object) {
                          return object.type == ObjectType::Own && !m_town.ownTypeOf(object) &&
                                 firstOfType.at(object.ownType) == anchor;
                      });
        for (const OwnType& type : m_town.ownTypes) {
            const auto checked = checkPicture(type);
            if (checked)
                continue;
            const auto used = firstOfType.find(type.id);
            const auto at = used == firstOfType.end() ? std::nullopt : std::optional(used->second);
            const QString typeName = (type.name.isEmpty() ? type.id : type.name).left(longestName);
            m_found.push_back({Text::tr("The picture of %1 cannot be shown: %2")
                                   .arg(at ? nameAt(*at) : typeName, checked.error().cause),
                               at});
        }
    }

    bool joinsByCorner(Cell cell, GroundTest isWay) const
    {
        // Two ways that leave town side by side are not meant to join.
        const auto isGap = [&](Cell gap) { return m_town.contains(gap) && !has(gap, isWay); };
        return std::ranges::any_of(std::array{Cell{1, 1}, Cell{1, -1}}, [&](Cell way) {
            return has(cell + way, isWay) && isGap(cell + Cell{way.x, 0}) && isGap(cell + Cell{0, way.y});
        });
    }

    /// Returns the tile that is missing between the end of a track and more track straight ahead.
    std::optional<Cell> gapInTrack(Cell cell) const
    {
        for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) {
            if (has(cell - way, isTrack) && !has(cell + way, isTrack) && has(cell + way * 2, isTrack) &&
                has(cell + way * 3, isTrack))
                return cell + way;
        }
        return std::nullopt;
    }

    void adviseOnJoints()
    {
        m_town.ground.forEach([&](Cell slot, Ground ground) {
            if (carriesCars(ground) && joinsByCorner(m_town.cellOf(slot), carriesCars))
                reportTile(Text::tr("Cars cannot drive where a road joins only at a corner (%1)."),
                           m_town.cellOf(slot));
            if (!isTrack(ground))
                return;
            const Cell cell = m_town.cellOf(slot);
            m_firstTrack = m_firstTrack.value_or(cell);
            if (joinsByCorner(cell, isTrack))
                reportTile(Text::tr("Trains cannot run where rails join only at a corner (%1)."), cell);
            if (const auto gap = gapInTrack(cell))
                reportTile(Text::tr("The railway has a gap (%1). Paint rails over it."), *gap);
        });
    }

    /// The tiles from which people step onto a bridge or a pier.
    struct Landings {
        std::set<Cell> tiles;
        bool leavesTown = false;
    };

    Landings landingsOf(Cell start, GroundTest isDeck, Grid<std::uint8_t>& seen) const
    {
        Landings landings;
        std::vector<Cell> open{start};
        seen[m_town.slotOf(start)] = 1;
        while (!open.empty()) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Cell way : fourWays) {
                const Cell next = cell + way;
                if (!m_town.contains(next)) {
                    landings.leavesTown = true;
                } else if (has(next, isDeck) && seen[m_town.slotOf(next)] == 0) {
                    seen[m_town.slotOf(next)] = 1;
                    open.push_back(next);
                } else if (!has(next, isDeck) && has(next, isWalkable)) {
                    landings.tiles.insert(next);
                }
            }
        }
        return landings;
    }

    static bool areOnTwoBanks(std::set<Cell> tiles)
    {
        if (tiles.empty())
            return false;
        std::vector<Cell> open{tiles.extract(tiles.begin()).value()};
        while (!open.empty()) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Cell way : eightWays) {
                if (const auto next = tiles.extract(cell + way))
                    open.push_back(next.value());
            }
        }
        return !tiles.empty();
    }

    void adviseOnBridgesAndPiers()
    {
        Grid<std::uint8_t> seen(m_town.ground.width(), m_town.ground.height());
        m_town.ground.forEach([&](Cell slot, Ground ground) {
            if (seen[slot] != 0 || (!isBridge(ground) && !isPier(ground)))
                return;
            const Cell cell = m_town.cellOf(slot);
            const Landings landings = landingsOf(cell, isPier(ground) ? isPier : isBridge, seen);
            if (isPier(ground) && landings.tiles.empty())
                reportTile(Text::tr("A pier does not touch the shore (%1)."), cell);
            if (isBridge(ground) && !landings.leavesTown && !areOnTwoBanks(landings.tiles))
                reportTile(Text::tr("A bridge does not reach the other bank (%1)."), cell);
        });
    }

    void adviseOnStandingPlaces()
    {
        const auto standsOn = [&](GroundTest test) {
            return [this, test](Cell anchor, const TownObject& object) {
                return hasAny(object.cellsFrom(anchor), test);
            };
        };
        reportObjects(Text::tr("%1 stands in the road."), standsOn(carriesCars));
        if (m_firstTrack)
            reportObjects(Text::tr("%1 stands on the rails."), standsOn(isTrack));
        reportObjects(Text::tr("%1 stands in the water."), [&](Cell anchor, const TownObject& object) {
            const bool isBuilding = m_town.roleOf(object) || object.size.area() > 1;
            return isBuilding && !specOf(object.type).standsInWater &&
                   hasAny(object.cellsFrom(anchor), isOpenWater);
        });
    }

    /// A station in a town without rails is just a place where commuters go.
    void adviseOnStations()
    {
        if (!m_firstTrack)
            return;
        bool hasStation = false;
        reportObjects(Text::tr("No train stops at %1, because it does not touch the rails."),
                      [&](Cell anchor, const TownObject& object) {
                          if (m_town.roleOf(object) != Purpose::Station)
                              return false;
                          hasStation = true;
                          const Rect on = object.cellsFrom(anchor);
                          return !hasAny({on.left - 1, on.top, on.right + 1, on.bottom}, isTrack) &&
                                 !hasAny({on.left, on.top - 1, on.right, on.bottom + 1}, isTrack);
                      });
        if (!hasStation)
            reportTile(Text::tr("The railway (%1) has no station, so no train stops."), *m_firstTrack);
    }

    static bool isPassedByNobody(const Atlas& atlas)
    {
        const auto isEmptyOn = [&](bool isWeekend) {
            return atlas.survey(0, isWeekend).passers(Service().noticeSteps).total() == 0;
        };
        return isEmptyOn(false) && isEmptyOn(true);
    }

    void adviseOnReach()
    {
        const Terrain terrain(m_town, Mover::Person);
        // An object that is shut in has region 0.
        const auto regionOf = [&](Cell anchor) {
            const auto door = doorOf(m_town, anchor);
            return door ? terrain.region(door->tile) : 0;
        };
        const auto stands = m_town.find(ObjectType::Stand);
        const int standRegion = stands.empty() ? 0 : regionOf(stands.front());
        reportObjects(Text::tr("People from %1 cannot reach the stand."),
                      [&](Cell anchor, const TownObject& object) {
                          if (!m_town.roleOf(object))
                              return false;
                          const int region = regionOf(anchor);
                          return region == 0 || (standRegion != 0 && region != standRegion);
                      });
        reportObjects(Text::tr("Nobody can queue at %1."), [&](Cell anchor, const TownObject& object) {
            return object.type == ObjectType::Pitch && regionOf(anchor) == 0;
        });
        auto pitches = m_town.find(ObjectType::Pitch);
        if (pitches.size() < mostSites)
            return;
        if (!stands.empty())
            std::ranges::stable_sort(pitches, {},
                                     [&](Cell cell) { return squaredLength(cell - stands.front()); });
        m_found.push_back({Text::tr("Only the %1 pitches nearest the stand can be rented, so %2 cannot.")
                               .arg(QString::number(mostSites - 1), nameAt(pitches.back())),
                           pitches.back()});
    }

    const Town& m_town;
    std::optional<Cell> m_firstTrack;
    std::map<QString, int> m_counts;
    std::vector<Problem> m_found;
};

} // namespace

std::vector<Problem> adviceOn(const Town& town)
{
    TownAdviser adviser(town);
    adviser.adviseOnMap();
    adviser.adviseOnPlay();
    return adviser.found();
}

std::vector<Problem> adviceOnMap(const Town& town)
{
    TownAdviser adviser(town);
    adviser.adviseOnMap();
    return adviser.found();
}

} // namespace gridcade::lemonade

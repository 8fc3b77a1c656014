#include "core/lemonade/town/atlas.h"

namespace gridcade::lemonade {
namespace {

std::vector<Cell> shoreOf(const Town& town)
{
    constexpr int reach = 2;
    const auto isNearWater = [&](Cell cell) {
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                if (const Cell near = cell + Cell{x, y};
                    town.contains(near) && town.groundAt(near) == Ground::Water)
                    return true;
            }
        }
        return false;
    };
    std::vector<Cell> shore;
    town.ground.forEach([&](Cell slot, Ground ground) {
        if ((ground == Ground::Sand || ground == Ground::Quicksand) && isNearWater(town.cellOf(slot)))
            shore.push_back(town.cellOf(slot));
    });
    std::ranges::sort(shore, std::less());
    return shore;
}

} // namespace

Atlas::Atlas(Town town)
    : m_town(std::move(town)), m_terrain(m_town, Mover::Person), m_places(placesIn(m_town)),
      m_sites(sitesOf(m_town, m_terrain, m_places)),
      m_railway(m_town, m_sites.empty() ? Cell() : m_sites.front().at), m_trainloads(m_sites.size())
{
    for (std::size_t site = 0; site < m_sites.size() && !m_railway.calls().empty(); ++site) {
        if (const std::vector<District> districts = districtsFor(site); !districts.empty())
            m_trainloads[site] = trainloadsFor(districts.front(), m_railway, scenario());
    }
    if (scenario().programme.has(Twist::Tide))
        m_shore = shoreOf(m_town);
    for (const Site& site : m_sites)
        m_showgrounds.push_back(showgroundNear(site, m_town, m_terrain));
    for (const auto& [cell, object] : m_town.objects) {
        if (specOf(object.type).givesLight)
            m_lamps.push_back(cell);
    }
}

std::vector<District> Atlas::districtsFor(std::size_t site) const
{
    constexpr std::int64_t reach = 24;
    constexpr int walkersPerDistrict = 5000;
    constexpr std::size_t fewestPlaces = 8;
    // Sites near each other share a crowd, so that the choice among them does not change who is out.
    const Cell door = m_sites[site].door();
    const Cell middle = stepsBetween(door, m_sites.front().at) <= 2 * reach / 3 ? m_sites.front().at : door;

    District joined;
    std::map<std::pair<std::int64_t, Cell>, District> nearestFirst;
    for (const Place& place : m_places) {
        if (m_terrain.region(place.door) != m_terrain.region(door))
            continue;
        const Cell block = floorDivide(place.door - middle + Cell{reach, reach}, 2 * reach + 1);
        nearestFirst[{squaredLength(block), block}].push_back(place);
        joined.push_back(place);
    }
    if (District& own = nearestFirst[{}]; own.size() < fewestPlaces) {
        std::ranges::stable_sort(joined, {},
                                 [&](const Place& place) { return stepsBetween(place.door, middle); });
        joined.resize(std::min(joined.size(), fewestPlaces));
        own = joined;
    }
    std::vector<District> districts;
    for (auto& [block, places] : nearestFirst) {
        if (std::ssize(districts) * walkersPerDistrict < scenario().walkers &&
            (districts.empty() || places.size() >= fewestPlaces))
            districts.push_back(std::move(places));
    }
    return districts;
}

const Survey& Atlas::survey(std::size_t site, bool isWeekend) const
{
    const std::pair key(site, isWeekend);
    if (!m_surveys.contains(key))
        m_surveys.emplace(
            key, Survey(m_town, m_terrain, m_sites[site], districtsFor(site), trainloads(site), isWeekend));
    return m_surveys.at(key);
}

const std::vector<Waterway>& Atlas::waterways() const
{
    if (!m_waterways)
        m_waterways = waterwaysIn(m_town, m_sites.front().at);
    return *m_waterways;
}

} // namespace gridcade::lemonade

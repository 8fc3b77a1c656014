#pragma once

#include "core/lemonade/town/showground.h"
#include "core/lemonade/town/survey.h"
#include "core/lemonade/town/waterways.h"

#include <memory>

namespace gridcade::lemonade {

/// A playable town, together with all that is worked out from its map alone: terrain, places, sites and
/// surveys. The days of a game share one atlas.
class Atlas {
public:
    explicit Atlas(Town town);

    const Town& town() const { return m_town; }
    const Scenario& scenario() const { return m_town.scenario; }
    const Terrain& terrain() const { return m_terrain; }
    const std::vector<Site>& sites() const { return m_sites; }

    const std::vector<Cell>& lamps() const { return m_lamps; }
    /// Returns the sand that high tide covers, in order. It is empty in a town without tides.
    const std::vector<Cell>& shore() const { return m_shore; }
    bool isTidal(const Site& site) const
    {
        return std::ranges::binary_search(m_shore, site.door(), std::less());
    }
    /// Returns where an event at this site is set up.
    const Showground& showground(std::size_t site) const { return m_showgrounds[site]; }
    const Railway& railway() const { return m_railway; }
    /// Returns the trains that bring people while the stand is at this site, in order of time.
    const std::vector<Trainload>& trainloads(std::size_t site) const { return m_trainloads[site]; }

    /// Returns the groups of places between which people walk while the stand is at this site. In a large
    /// town only the districts nearest to the site have people out, and nobody leaves their own district, so
    /// that all are home by night.
    std::vector<District> districtsFor(std::size_t site) const;
    /// Each survey is made and cached when it is first asked for, so an atlas must be used by one thread
    /// only.
    const Survey& survey(std::size_t site, bool isWeekend) const;
    /// These too are worked out when they are first asked for, since only a day that is drawn has boats.
    const std::vector<Waterway>& waterways() const;

private:
    Town m_town;
    Terrain m_terrain;
    std::vector<Place> m_places;
    std::vector<Site> m_sites;
    std::vector<Cell> m_lamps;
    std::vector<Cell> m_shore;
    std::vector<Showground> m_showgrounds;
    Railway m_railway;
    std::vector<std::vector<Trainload>> m_trainloads;
    mutable std::map<std::pair<std::size_t, bool>, Survey> m_surveys;
    mutable std::optional<std::vector<Waterway>> m_waterways;
};

using SharedAtlas = std::shared_ptr<const Atlas>;

} // namespace gridcade::lemonade

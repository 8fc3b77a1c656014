#pragma once

#include "core/lemonade/town/survey.h"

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

    /// Returns the groups of places between which people walk while the stand is at this site. In a large
    /// town only the districts nearest to the site have people out, and nobody leaves their own district, so
    /// that all are home by night.
    std::vector<District> districtsFor(std::size_t site) const;
    /// Each survey is made and cached when it is first asked for, so an atlas must be used by one thread
    /// only.
    const Survey& survey(std::size_t site, bool isWeekend) const;

private:
    Town m_town;
    Terrain m_terrain;
    std::vector<Place> m_places;
    std::vector<Site> m_sites;
    std::vector<Cell> m_lamps;
    mutable std::map<std::pair<std::size_t, bool>, Survey> m_surveys;
};

using SharedAtlas = std::shared_ptr<const Atlas>;

} // namespace gridcade::lemonade

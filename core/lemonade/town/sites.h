#pragma once

#include "core/lemonade/town/places.h"

namespace gridcade::lemonade {

constexpr std::size_t mostSites = 9;
constexpr int usualRent = 200;

/// Where a stand can be.
struct Site {
    Cell at;
    Facing side = Facing::SouthEast; ///< Where customers are served.
    Cents rent = 0;
    QString name;

    Cell door() const { return at + wayOf(side); }
};

/// Returns the stand's own place, which is free, and then the nearest pitches that people can reach. The town
/// must have no problems.
std::vector<Site> sitesOf(const Town& town, const Terrain& terrain, const std::vector<Place>& places);

/// Returns a tile near `site` where the rival's cart is in nobody's way, if there is one.
std::optional<Site> rivalSiteNear(const Site& site, const Town& town, const Terrain& terrain);

} // namespace gridcade::lemonade

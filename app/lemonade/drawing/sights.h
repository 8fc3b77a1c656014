#pragma once

#include "app/lemonade/drawing/dressing.h"
#include "app/lemonade/drawing/edge_marker.h"

// What the markers at the edge of the view may point to. Each list has the most important first.
namespace gridcade::app {

/// Returns the stand, the rival and the day's event.
std::vector<Sight> sightsOf(std::optional<Cell> stand, const Dressing& dressing);
/// Returns every site with its rent, for the morning.
std::vector<Sight> sightsOfSites(const lemonade::Game& game);

/// Returns the drawings in town/symbols that mark a site for an event or a rival.
QStringList symbolsOfSite(const lemonade::Game& game, std::size_t site);

} // namespace gridcade::app

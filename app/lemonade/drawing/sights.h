#pragma once

#include "app/lemonade/drawing/dressing.h"
#include "app/lemonade/drawing/edge_marker.h"

// What the markers at the edge of the view may point to. Each list has the most important first.
namespace gridcade::app {

/// Returns the stand, the rival, the stands that staff run, and the day's event.
std::vector<Sight> sightsOf(std::optional<Cell> stand, const Dressing& dressing);
/// Returns those who want the seller just now: an open moment, gulls, a courier, judges and the cast.
std::vector<Sight> sightsOfStreet(const lemonade::Day& day, double fraction);
/// Returns every site with its rent, for the morning.
std::vector<Sight> sightsOfSites(const lemonade::Game& game);

/// Returns a site's name and today's rent.
QString labelOfSite(const lemonade::Game& game, std::size_t site);

/// Something that is worth knowing about a site today.
struct SiteMark {
    /// This is a drawing in town/symbols.
    QString symbol;
    QString meaning;
};
std::vector<SiteMark> marksOfSite(const lemonade::Game& game, std::size_t site);
QStringList symbolsOfSite(const lemonade::Game& game, std::size_t site);

} // namespace gridcade::app

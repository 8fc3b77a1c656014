#include "app/lemonade/drawing/sights.h"

#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/words.h"

#include <QLineF>

namespace gridcade::app {

using namespace lemonade;

std::vector<Sight> sightsOf(std::optional<Cell> stand, const Dressing& dressing)
{
    std::vector<Sight> sights;
    if (stand)
        sights.push_back({projectCentre(*stand), Lemonade::tr("Your stand"), {"lemon"}, true});
    for (const auto& [cell, name, facing] : dressing.props) {
        if (name == "rival")
            sights.push_back({projectCentre(cell), Lemonade::tr("Your rival"), {name}});
        else if (name == "event")
            sights.push_back({projectCentre(cell), Lemonade::tr("Today’s event"), {name}});
    }
    return sights;
}

QStringList symbolsOfSite(const Game& game, std::size_t site)
{
    QStringList symbols;
    if (const auto occasion = game.occasion(); occasion && occasion->site == site)
        symbols << "event";
    if (game.rivalSite() == site)
        symbols << "rival";
    return symbols;
}

std::vector<Sight> sightsOfSites(const Game& game)
{
    const std::vector<Site>& sites = game.atlas().sites();
    std::vector<Sight> sights;
    for (std::size_t site = 0; site < sites.size(); ++site) {
        Sight& sight = sights.emplace_back(Sight{projectCentre(sites[site].at),
                                                 nameOfSite(game.atlas(), site) + " · " + rentOf(sites[site]),
                                                 symbolsOfSite(game, site), site == game.business().site()});
        if (sight.isOwn) {
            sight.text = Lemonade::tr("Your stand");
            sight.symbols.prepend("lemon");
        }
    }
    const QPointF stand = projectCentre(sites[game.business().site()].at);
    std::ranges::stable_sort(sights, {}, [&](const Sight& sight) {
        return std::pair(sight.symbols.isEmpty(), QLineF(stand, sight.place).length());
    });
    return sights;
}

} // namespace gridcade::app

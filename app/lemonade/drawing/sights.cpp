#include "app/lemonade/drawing/sights.h"

#include "app/lemonade/drawing/actors.h"
#include "app/lemonade/drawing/gull_flock.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/words.h"
#include "core/lemonade/people/cast.h"

#include <QLineF>

namespace gridcade::app {

using namespace lemonade;

std::vector<Sight> sightsOf(std::optional<Cell> stand, const Dressing& dressing)
{
    std::vector<Sight> sights;
    if (stand)
        sights.push_back({projectCentre(*stand), Lemonade::tr("Your stand"), {"lemon"}, true});
    if (dressing.rival)
        sights.push_back({projectCentre(*dressing.rival), Lemonade::tr("Your rival"), {"rival"}});
    for (const Prop& prop : dressing.props) {
        if (prop.keeper && prop.tile != dressing.rival)
            sights.push_back({projectCentre(prop.tile),
                              Lemonade::tr("%1’s stand").arg(specOf(*prop.keeper).name),
                              {"stand-cart"}});
    }
    if (dressing.event)
        sights.push_back({projectCentre(*dressing.event), Lemonade::tr("Today’s event"), {"event"}});
    return sights;
}

std::vector<Sight> sightsOfStreet(const Day& day, double fraction)
{
    std::vector<Sight> sights;
    if (day.isOver())
        return sights;
    const auto add = [&](const Walker& walker, const QString& text, const QString& symbol) {
        if (std::ranges::find(sights, text, &Sight::text) == sights.end())
            sights.push_back({projectMotion(walker.motion, fraction), text, {symbol}});
    };
    for (const Walker* lead : leadActorsOf(day)) {
        if (isAsking(*lead, day))
            add(*lead, specOf(day.scenes().all()[lead->scene].moment).name, "question");
    }
    if (const auto gulls = placeOfGulls(day))
        sights.push_back({*gulls, Lemonade::tr("Gulls"), {"gull"}});
    for (const Walker& walker : day.walkers()) {
        if (!walker.seeksPlayer() || !isVisiting(walker))
            continue;
        if (walker.role == Role::Courier)
            add(walker, Lemonade::tr("The courier"), "order");
        else if (walker.role == Role::Judge)
            add(walker, Lemonade::tr("The judges"), "rosette");
        else if (walker.cast && walker.hasRequest)
            add(walker, specOf(*walker.cast).name, "request");
    }
    return sights;
}

QString labelOfSite(const Game& game, std::size_t site)
{
    return nameOfSite(game.atlas(), site) + " · " + rentText(game.rents()[site]);
}

std::vector<SiteMark> marksOfSite(const Game& game, std::size_t site)
{
    std::vector<SiteMark> marks;
    if (const auto occasion = game.occasion(); occasion && occasion->site == site)
        marks.push_back({"event", Lemonade::tr("There is an event here today.")});
    if (game.rivalSite() == site)
        marks.push_back({"rival", Lemonade::tr("Your rival sets up here today.")});
    for (const Branch& branch : game.business().branches()) {
        if (branch.site == site)
            marks.push_back({"stand-cart",
                             Lemonade::tr("%1 runs a stand for you here.").arg(specOf(branch.keeper).name)});
    }
    if (game.atlas().isTidal(game.atlas().sites()[site]))
        marks.push_back({"tide", Lemonade::tr("Nobody can reach this site at high tide.")});
    return marks;
}

QStringList symbolsOfSite(const Game& game, std::size_t site)
{
    QStringList symbols;
    for (const SiteMark& mark : marksOfSite(game, site))
        symbols << mark.symbol;
    return symbols;
}

std::vector<Sight> sightsOfSites(const Game& game)
{
    const std::vector<Site>& sites = game.atlas().sites();
    std::vector<Sight> sights;
    for (std::size_t site = 0; site < sites.size(); ++site) {
        Sight& sight =
            sights.emplace_back(Sight{projectCentre(sites[site].at), labelOfSite(game, site),
                                      symbolsOfSite(game, site), site == game.business().site(), site});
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

#include "app/lemonade/drawing/dressing.h"

#include "core/base/text.h"
#include "core/lemonade/people/rival.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

std::optional<Site> rivalsCartIn(const Game& game)
{
    if (const Day* day = game.day())
        return day->rival();
    const Atlas& atlas = game.atlas();
    const auto site = game.rivalExpected();
    return site ? rivalSiteNear(atlas.sites()[*site], atlas.town(), atlas.terrain()) : std::nullopt;
}

void addEvent(Dressing& dressing, const Atlas& atlas, const Occasion& occasion)
{
    const std::size_t site = occasion.site;
    dressing.event = atlas.sites()[site].at;
    dressing.props.push_back({atlas.sites()[site].at, "props/event"});
    const Showground& ground = atlas.showground(site);
    if (ground.stage)
        dressing.props.push_back(
            {*ground.stage, "props/event-stage-" + toQString(kindNames[rowOf(occasion.draws)])});
    for (int index = 0; const Cell stall : ground.stalls)
        dressing.props.push_back({stall, QString("props/event-stall-%1").arg(index++ % 3 + 1)});
}

} // namespace

Dressing dressingOf(const Game& game)
{
    const Business& business = game.business();
    const Atlas& atlas = game.atlas();
    Dressing dressing{atlas.sites()[business.site()].at, business.stand(), business.upgrades()};
    dressing.festoons = festoonsOf(atlas);
    for (const Cell sign : business.signs())
        dressing.props.push_back({sign, "props/sign"});
    if (game.phase() == Phase::Over)
        return dressing;
    if (game.phase() == Phase::Morning)
        dressing.menu = business.menu();
    for (const Branch& branch : business.branches())
        dressing.props.push_back({atlas.sites()[branch.site].at, "stands/branch", branch.keeper});
    if (const auto cart = rivalsCartIn(game)) {
        dressing.rival = cart->at;
        dressing.props.push_back({cart->at, "props/rival", namedRival(atlas.scenario())});
    }
    if (const auto occasion = game.occasion())
        addEvent(dressing, atlas, *occasion);
    return dressing;
}

Dressing dressingOf(const RetroGame& game)
{
    Dressing dressing;
    const Atlas& atlas = game.atlas();
    for (const Cell sign : game.day() ? game.day()->business().signs() : std::vector<Cell>())
        dressing.props.push_back({sign, "props/sign"});
    if (game.weather().sky == RetroWeather::Sky::Cloudy)
        dressing.clouds = game.weather().hasStorm ? Clouds::Storm : Clouds::Overcast;
    if (!game.weather().hasRoadWorks)
        return dressing;
    // On the nearest road, or in a town with none, beside the stand.
    constexpr int reach = 8;
    const Cell door = atlas.sites().front().door();
    std::pair<std::int64_t, Cell> nearest{INT64_MAX, door};
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (const Cell cell = door + Cell{x, y};
                atlas.town().contains(cell) && atlas.town().groundAt(cell) == Ground::Road)
                nearest = std::min(nearest, {squaredLength({x, y}), cell});
        }
    }
    dressing.props.push_back({nearest.second, "props/roadworks"});
    return dressing;
}

} // namespace gridcade::app

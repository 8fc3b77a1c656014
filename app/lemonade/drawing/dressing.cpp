#include "app/lemonade/drawing/dressing.h"

namespace gridcade::app {

using namespace lemonade;

Dressing dressingOf(const Game& game)
{
    const Business& business = game.business();
    const Site& site = game.atlas().sites()[business.site()];
    Dressing dressing{std::pair(site.at, site.side), business.upgrades()};
    for (const Cell sign : business.signs())
        dressing.props.emplace_back(sign, "sign", Facing::SouthEast);
    if (game.phase() == Phase::Over)
        return dressing;
    if (const auto rival =
            game.day() ? game.day()->rival() : game.rivalSite() ? rivalSiteNear(game.atlas().sites()[*game.rivalSite()], game.atlas().town(), game.atlas().terrain()) : std::nullopt)
        dressing.props.emplace_back(rival->at, "rival", rival->side);
    if (const auto occasion = game.occasion())
        dressing.props.emplace_back(game.atlas().sites()[occasion->site].at, "event", Facing::SouthEast);
    return dressing;
}

Dressing dressingOf(const RetroGame& game)
{
    Dressing dressing;
    const Atlas& atlas = game.atlas();
    for (const Cell sign : game.day() ? game.day()->business().signs() : std::vector<Cell>())
        dressing.props.emplace_back(sign, "sign", Facing::SouthEast);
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
    dressing.props.emplace_back(nearest.second, "roadworks", Facing::SouthEast);
    return dressing;
}

} // namespace gridcade::app

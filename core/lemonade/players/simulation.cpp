#include "core/lemonade/players/simulation.h"

#include "core/lemonade/players/active_player.h"

namespace gridcade::lemonade {

Player blindPlayer(const std::vector<Plan>& plans)
{
    return {[plans](const View& view, int) { return plans[(view.business.day() - 1) % plans.size()]; }};
}

int usualLength(const Scenario& scenario)
{
    return scenario.days > 0 ? scenario.days : 7;
}

Simulation simulate(const SharedAtlas& atlas, std::uint64_t seed, int days, const Player& player)
{
    Game game(atlas, seed, true);
    Seat seat(game);
    Simulation simulation;
    for (int past = 0; past < days && game.phase() == Phase::Morning; ++past) {
        carryOut(player.plan(seat.view(), days), seat);
        if (player.actsDuringDay) {
            playDayActively(seat, days);
        } else {
            seat.act({Verb::Open});
            seat.act({Verb::Wait, longerThanAnyDay});
        }
        simulation.evenings.push_back(game.business());
        simulation.profit += game.business().books().profit();
        seat.act({Verb::Next});
    }
    simulation.stars = game.stars();
    simulation.actions = seat.actions();
    return simulation;
}

} // namespace gridcade::lemonade

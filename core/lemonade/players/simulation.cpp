#include "core/lemonade/players/simulation.h"

#include "core/lemonade/players/stallholder.h"

namespace gridcade::lemonade {

Player blindPlayer(const std::vector<Plan>& plans)
{
    return {[plans](const Game& game, int) { return plans[(game.business().day() - 1) % plans.size()]; }};
}

int usualLength(const Scenario& scenario)
{
    return scenario.days > 0 ? scenario.days : 7;
}

Simulation simulate(const SharedAtlas& atlas, std::uint64_t seed, int days, const Player& player)
{
    Game game(atlas, seed, true);
    Simulation simulation;
    for (int past = 0; past < days && game.phase() == Phase::Morning; ++past) {
        carryOut(player.plan(game, days), game);
        game.open(false);
        Stallholder stallholder(game, days);
        for (Day& day = *game.day(); !day.isOver(); day.tick()) {
            if (player.actsDuringDay)
                stallholder.consider(day);
        }
        simulation.evenings.push_back(game.business());
        simulation.profit += game.business().books().profit();
        game.goToNextMorning();
    }
    simulation.stars = game.stars();
    return simulation;
}

} // namespace gridcade::lemonade

#include "core/lemonade/players/simulation.h"

namespace gridcade::lemonade {
namespace {

void playByHabit(Seat& seat, const Habit& habit)
{
    if (habit.action.verb == Verb::Wait) {
        seat.act({Verb::Wait, longerThanAnyDay});
        return;
    }
    // A person's fastest is a few presses a second, which misses no chance that a tick would find.
    constexpr int ticksBetweenPresses = 6;
    while (seat.phase() == Phase::Day) {
        const bool hasActed = seat.act(habit.action).has_value();
        seat.act({Verb::Wait, std::max(hasActed ? habit.everyTicks : 0, ticksBetweenPresses)});
    }
}

} // namespace

void Habit::archive(JsonArchive& archive)
{
    QString text = textOf(action);
    archive.text("action", text);
    action = parseAction(text).value_or(Action());
    archive.number("everyTicks", everyTicks, 1, duskTick);
}

void Routine::archive(JsonArchive& archive)
{
    archive.list("plans", plans, 7, [](JsonArchive& item, Plan& plan) { plan.archive(item); });
    archive.object("habit", [&](JsonArchive& item) { habit.archive(item); });
}

Player routinePlayer(const Routine& routine)
{
    return {.plan =
                [plans = routine.plans](const View& view, const Planning&) {
                    return plans[(view.business.day() - 1) % plans.size()];
                },
            .habit = routine.habit};
}

int usualLength(const Scenario& scenario)
{
    return scenario.days > 0 ? scenario.days : 7;
}

void playDay(Seat& seat, const Player& player, Planning planning)
{
    planning.callsWell = player.attention == Attention::Full;
    carryOut(player.plan(seat.view(), planning), seat);
    if (!seat.act({Verb::Open}))
        return;
    if (player.attention)
        playDayActively(seat, planning.lastDay, *player.attention);
    else
        playByHabit(seat, player.habit);
}

Simulation playOut(Game& game, const Player& player, const Planning& planning)
{
    Seat seat(game);
    Simulation simulation;
    while (game.business().day() <= planning.lastDay && game.phase() == Phase::Morning) {
        playDay(seat, player, planning);
        if (game.phase() != Phase::Evening)
            break;
        simulation.evenings.push_back(game.business());
        simulation.profit += game.business().books().profit();
        simulation.margin += game.business().books().margin();
        seat.act({Verb::Next});
    }
    simulation.stars = game.stars();
    simulation.actions = seat.actions();
    return simulation;
}

Simulation simulate(const SharedAtlas& atlas, std::uint64_t seed, int days, const Player& player)
{
    Game game(atlas, seed, true);
    return playOut(game, player, {.lastDay = days});
}

} // namespace gridcade::lemonade

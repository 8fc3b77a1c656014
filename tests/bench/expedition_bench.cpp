// Deals whole expeditions, and has the computer play each with and without gadgets.
//   bench_expedition [--tuning] [--seeds N] [--grade G] [--brief]     --brief leaves out the single gadgets
#include "core/daleks/expedition/expedition.h"
#include "core/daleks/expedition/explorer.h"
#include "core/daleks/turn/referee.h"
#include "tests/bench/timing.h"

#include <QCoreApplication>
#include <QtConcurrent>

#include <cstdio>

using namespace gridcade;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

struct Dealt {
    std::uint64_t seed = 0;
    std::vector<Board> boards;
    std::vector<double> milliseconds;
};

struct Habit {
    QString name;
    Gear gear;
    bool usesGadgets = true;
    /// Otherwise it takes only the Bounty, which is no help.
    bool takesPrizes = true;
};

Dealt deal(std::uint64_t seed, int grade)
{
    Dealt dealt{seed};
    for (int number = 1; number <= expeditionLength; ++number)
        dealt.milliseconds.push_back(millisecondsOf(
            [&] { dealt.boards.push_back(dealtBoard(expeditionRules(grade, 0), number, seed)); }));
    return dealt;
}

/// Returns the position in which the board was won, if it was.
std::optional<Position> playBoard(const Position& start, int number, bool usesGadgets)
{
    constexpr int patience = 200;
    Referee referee(start);
    while (referee.outcome() == Outcome::Playing && referee.position().turns < patience)
        referee.play(exploringMove(referee.position(), energyToKeep(start.gear, number), usesGadgets));
    return referee.outcome() == Outcome::Won ? std::optional(referee.position()) : std::nullopt;
}

/// Returns how many boards were cleared.
int playRun(const Dealt& dealt, const Habit& habit)
{
    Position position{.rules = expeditionRules(1, 0).rules, .gear = habit.gear};
    position.rules.pushPiles = habit.gear.count(Gadget::Gloves) > 0;
    for (int number = 1; number <= expeditionLength; ++number) {
        position.board = dealt.boards[number - 1];
        position.turns = 0;
        const std::optional<Position> won = playBoard(position, number, habit.usesGadgets);
        if (!won)
            return number - 1;
        position = *won;
        const Gadget prize = choosePrize(prizesOffered(dealt.seed, number, position.gear), position.gear);
        restWith(habit.takesPrizes ? prize : Gadget::Bounty, position);
    }
    return expeditionLength;
}

void measure(const std::vector<Dealt>& all, const Habit& habit)
{
    const auto cleared = QtConcurrent::blockingMapped<std::vector<int>>(
        all, std::function<int(const Dealt&)>([&](const Dealt& dealt) { return playRun(dealt, habit); }));
    const auto runs = static_cast<double>(all.size());
    std::printf("%-34s %4.0f%% %6.1f  ", qPrintable(habit.name),
                100 * static_cast<double>(std::ranges::count(cleared, expeditionLength)) / runs,
                std::accumulate(cleared.begin(), cleared.end(), 0) / runs);
    for (int board = 0; board < expeditionLength; ++board)
        std::printf(" %2td", std::ranges::count(cleared, board));
    std::printf("\n");
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto option = [&](const char* name, int usual) {
        return arguments.contains(name) ? arguments.value(arguments.indexOf(name) + 1).toInt() : usual;
    };
    std::vector<std::uint64_t> seeds(option("--seeds", 100));
    std::iota(seeds.begin(), seeds.end(), arguments.contains("--tuning") ? 1 : 1'000'001);
    const int grade = std::clamp(option("--grade", 1), 1, hardestGrade);
    const auto all = QtConcurrent::blockingMapped<std::vector<Dealt>>(
        seeds,
        std::function<Dealt(std::uint64_t)>([grade](std::uint64_t seed) { return deal(seed, grade); }));

    std::printf("%zu expeditions of grade %d\nDealing each board, median and worst in ms:", all.size(),
                grade);
    for (int board = 0; board < expeditionLength; ++board) {
        std::vector<double> times;
        std::ranges::transform(all, std::back_inserter(times),
                               [&](const Dealt& dealt) { return dealt.milliseconds[board]; });
        std::ranges::sort(times);
        std::printf(" %.0f/%.0f", times[times.size() / 2], times.back());
    }
    std::printf("\n%-34s %5s %6s   %s\n", "The player", "wins", "boards", "runs lost on each board");
    measure(all, {"Uses no gadget", startingGear(grade, 0), false});
    measure(all, {"Takes prizes, with the first kit", startingGear(grade, 0)});
    if (arguments.contains("--brief"))
        return 0;
    const int energy = startingGear(grade, 0).energy;
    measure(all, {"Has only the Hop", {{Gadget::Hop}, energy}, true, false});
    for (const GadgetSpec& spec : allGadgets()) {
        if (spec.gadget != Gadget::Bounty && spec.gadget != Gadget::Recharge)
            measure(all,
                    {"Has the Hop, and " + spec.name, {{Gadget::Hop, spec.gadget}, energy}, true, false});
    }
    return 0;
}

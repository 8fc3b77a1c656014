// Has the built-in players run each town of the summer by itself. Naming towns by id leaves out the others.
//   bench_balance            measures, on seeds that no search or tuning has seen
//   bench_balance --tuning [--seeds N]    measures on other seeds, for use while changing a town or a rule
//   bench_balance --search [--trials N]   searches again for the lazy players' plans, and stores them
//   bench_balance --fair     sets each town's targets from the tuning seeds, and stores the town
#include "core/base/text.h"
#include "core/lemonade/day/calls.h"
#include "core/lemonade/players/rating.h"
#include "tests/bench/summer_towns.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

using Runs = std::vector<Simulation>;

struct Options {
    std::uint64_t firstSeed = 1;
    int seeds = balanceSeeds;
    std::vector<StoredPlans> stored;
};

Town withoutRival(Town town)
{
    town.scenario.rivalAfter = 0;
    return town;
}

/// The plans for a town without its rival are searched for separately, since the best routine is another.
StoredPlans search(const QString& title, const Town& town, int trials, bool isShipped)
{
    const SharedAtlas atlas = atlasOf(town);
    constexpr int seeds = 2;
    StoredPlans plans{title, planKeyOf(town), {}, searchRoutine(atlas, {seeds, trials})};
    if (!isShipped)
        return plans;
    plans.fixed = searchFixedPlan(atlas, {seeds, trials / 4});
    plans.masher = searchHabit(atlas, seeds, town.scenario.days);
    return plans;
}

const StoredPlans& plansFor(const Town& town, const Options& options)
{
    const auto plans = std::ranges::find(options.stored, planKeyOf(town), &StoredPlans::townKey);
    require(plans != options.stored.end(), "a town has changed: run with --search");
    return *plans;
}

Runs play(const SharedAtlas& atlas, const Player& player, const Options& options)
{
    Runs runs(options.seeds);
    for (int seed = 0; seed < options.seeds; ++seed)
        runs[seed] = simulate(atlas, options.firstSeed + seed, atlas->scenario().days, player);
    return runs;
}

template <typename Field>
double meanOf(const Runs& runs, Field field)
{
    double total = 0;
    for (const Simulation& run : runs)
        total += static_cast<double>(run.*field);
    return total / static_cast<double>(runs.size());
}

double dollars(const Runs& runs)
{
    return meanOf(runs, &Simulation::margin) / 100;
}

/// Returns whether there is anything at the stand to watch or to decide.
bool isLively(const Day& day)
{
    const Street& street = day.street();
    const auto isWorthACall = [](const Group& group) { return group.listeners >= 2; };
    return day.customersOf(Vendor::Player) > 0 || day.scenes().asking() || day.gulls().flock(street) ||
           std::ranges::any_of(groupsInEarshot(street.own(), street), isWorthACall);
}

/// Returns the share of a player's days that have 20 seconds in a row with nothing lively.
double shareOfDullDays(const SharedAtlas& atlas, const Runs& runs, const Options& options)
{
    int days = 0;
    int dullDays = 0;
    for (std::uint64_t seed = options.firstSeed; const Simulation& run : runs) {
        Game game(atlas, seed++, true);
        int lastLively = 0;
        bool isDull = false;
        for (const Action& action : run.actions) {
            must(apply(game, action, false));
            if (action.verb == Verb::Next) {
                ++days;
                dullDays += isDull ? 1 : 0;
                lastLively = 0;
                isDull = false;
            } else if (const Day* day = game.day(); day && day->ticks() < duskTick) {
                lastLively = isLively(*day) ? day->ticks() : lastLively;
                isDull = isDull || day->ticks() - lastLively >= 20 * ticksPerSecond;
            }
        }
    }
    return static_cast<double>(dullDays) / days;
}

QString measure(const Level& level, const Options& options)
{
    const Town& town = std::get<Town>(level.content);
    const SharedAtlas atlas = atlasOf(town);
    const StoredPlans& plans = plansFor(town, options);
    const Runs blind = play(atlas, routinePlayer(plans.blind), options);
    const Runs adaptive = play(atlas, {}, options);
    const Runs active = play(atlas, activePlayer(), options);
    const double masher = dollars(play(atlas, {.habit = plans.masher}, options));
    const double caller = dollars(play(atlas, {.attention = Attention::CallsOnly}, options));
    const SharedAtlas alone = atlasOf(withoutRival(town));
    const double aloneRatio =
        dollars(play(alone, {}, options)) /
        dollars(play(alone, routinePlayer(plansFor(alone->town(), options).blind), options));
    return QString::asprintf(
        "%-15s %6.0f %8.0f %6.0f %8.2f %8.2f %7.2f %7.2f %6.2f %6.2f %8.2f %6.2f %5.0f%%\n",
        qPrintable(level.credits.title), dollars(blind), dollars(adaptive), dollars(active),
        dollars(adaptive) / dollars(blind), aloneRatio, dollars(active) / dollars(adaptive),
        (masher - dollars(adaptive)) / (dollars(active) - dollars(adaptive)), caller / dollars(adaptive),
        meanOf(blind, &Simulation::stars), meanOf(adaptive, &Simulation::stars),
        meanOf(active, &Simulation::stars), 100 * shareOfDullDays(atlas, active, options));
}

QString makeFair(std::size_t row, const Options& options)
{
    Level level = summerLevel(row);
    Town& town = std::get<Town>(level.content);
    const SharedAtlas atlas = atlasOf(town);
    Rating rating;
    const auto rate = [&](BuiltIn which, const Player& player) {
        for (const Simulation& run : play(atlas, player, options))
            rating.trials[rowOf(which)].push_back({run.evenings.back().tally(), run.evenings.back().cash()});
    };
    rate(BuiltIn::Blind, routinePlayer(plansFor(town, options).blind));
    rate(BuiltIn::Adaptive, {});
    rate(BuiltIn::Active, activePlayer());
    town.scenario.programme.objectives = fairObjectives(rating, town.scenario);
    must(writeFile(pathOfSummerTown(row), levelToJson(level)));

    QString text = level.credits.title + '\n';
    for (const Objective& objective : town.scenario.programme.objectives) {
        text += QString::asprintf("    %-9s %6d:", objectiveNames[rowOf(objective.kind)].data(),
                                  objective.target);
        for (const BuiltIn which : {BuiltIn::Blind, BuiltIn::Adaptive, BuiltIn::Active}) {
            std::vector<std::int64_t> results;
            for (const Trial& trial : rating.of(which))
                results.push_back(progressOf(objective, trial.tally));
            std::ranges::sort(results);
            text += QString("  %1 %2 to %3, median %4")
                        .arg(toQString(builtInNames[rowOf(which)]))
                        .arg(results.front())
                        .arg(results.back())
                        .arg(results[results.size() / 2]);
        }
        text += '\n';
    }
    return text;
}

void searchAgain(const std::vector<std::size_t>& rows, int trials, std::vector<StoredPlans> stored,
                 const QString& path)
{
    std::vector<std::pair<QString, Town>> towns;
    for (const std::size_t row : rows) {
        const QString title = summerLevel(row).credits.title;
        const Town town = summerTown(row);
        std::erase_if(stored, [&](const StoredPlans& plans) { return plans.title.startsWith(title); });
        towns.emplace_back(title, town);
        if (town.scenario.rivalAfter > 0)
            towns.emplace_back(title + ", without its rival", withoutRival(town));
    }
    std::ranges::copy(inParallel(towns.size(),
                                 [&](std::size_t job) {
                                     return search(towns[job].first, towns[job].second, trials,
                                                   !towns[job].first.contains(','));
                                 }),
                      std::back_inserter(stored));
    std::ranges::sort(stored, {}, &StoredPlans::title);
    must(writeFile(path, writeStoredPlans(stored)));
}

} // namespace

int main(int argc, char** argv)
try {
    const QStringList arguments(argv + 1, argv + argc);
    std::vector<std::size_t> rows;
    const auto isNamed = [&](const SummerTown& town) { return arguments.contains(toQString(town.id)); };
    for (std::size_t row = 0; row < summerTowns().size(); ++row) {
        if (isNamed(summerTowns()[row]) || std::ranges::none_of(summerTowns(), isNamed))
            rows.push_back(row);
    }
    const QString path = sourcePath("resources/campaigns/lemonade-plans.json");
    const bool setsTargets = arguments.contains("--fair");
    const Options options{firstSeedFor(setsTargets ? QStringList{"--tuning"} : arguments),
                          numberAfter("--seeds", arguments, balanceSeeds),
                          must(readFile(path).and_then(readStoredPlans))};
    if (arguments.contains("--search")) {
        searchAgain(rows, numberAfter("--trials", arguments, 160), options.stored, path);
        return 0;
    }
    if (!setsTargets) {
        std::printf("Lemonade Stand: means over %d seeds\n", options.seeds);
        std::puts("                takings less ingredients  adaptive/blind  active/ masher's  calls         "
                  "stars          dull");
        std::puts("                 blind adaptive active    rival    alone adaptive   share  alone  blind "
                  "adaptive active   days");
    }
    const auto work = [&](std::size_t job) {
        return setsTargets ? makeFair(rows[job], options) : measure(summerLevel(rows[job]), options);
    };
    for (const QString& lines : inParallel(rows.size(), work))
        std::fputs(qPrintable(lines), stdout);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

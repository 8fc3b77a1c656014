// Has the built-in players run each town of the campaign.
//   bench_balance            measures, on seeds that no search or tuning has seen
//   bench_balance --tuning   measures on the tuning seeds, for use while changing a town or a rule
//   bench_balance --search   searches again for the blind plans, and stores them
#include "core/base/files.h"
#include "core/lemonade/players/plan_search.h"
#include "tests/support/days.h"

#include <cstdio>
#include <future>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

constexpr int seedCount = 24;
constexpr SearchEffort thorough{.seeds = 4, .mostTrials = 300};

using Runs = std::vector<Simulation>;

double meanDollars(const Runs& runs)
{
    Cents total = 0;
    for (const Simulation& run : runs)
        total += run.profit;
    return static_cast<double>(total) / 100 / seedCount;
}

QString starCounts(const Runs& runs)
{
    QStringList counts;
    for (int stars = 1; stars <= 3; ++stars)
        counts << QString::number(
            std::ranges::count_if(runs, [&](const Simulation& run) { return run.stars >= stars; }));
    return counts.join('/');
}

QString describeChoices(const Runs& runs, std::size_t sites)
{
    std::vector<int> days(sites);
    std::vector<Cents> prices;
    for (const Simulation& run : runs) {
        for (const Business& evening : run.evenings) {
            ++days[evening.site()];
            prices.push_back(evening.price());
        }
    }
    std::ranges::sort(prices);
    QStringList shares;
    for (const int count : days)
        shares << QString::number(100 * qsizetype{count} / std::ssize(prices)) + '%';
    return QString(
               "    adaptive's days at each site: %1; its price, tenth to ninetieth percentile: %2c to %3c\n")
        .arg(shares.join(' '))
        .arg(prices[prices.size() / 10])
        .arg(prices[prices.size() * 9 / 10]);
}

QString describeUpgrades(const std::function<Runs(const Player&)>& play, bool actsDuringDay)
{
    const auto withOnly = [&](const std::vector<Upgrade>& upgrades) {
        return play({[upgrades](const View& view, int lastDay) { return planWith(upgrades, view, lastDay); },
                     actsDuringDay});
    };
    std::vector<Runs> runs(allUpgrades().size());
    std::ranges::transform(allUpgrades(), runs.begin(), [&](Upgrade upgrade) { return withOnly({upgrade}); });
    std::vector<int> wins(runs.size());
    for (int seed = 0; seed < seedCount; ++seed)
        ++wins[std::ranges::max_element(runs, {}, [&](const Runs& each) { return each[seed].profit; }) -
               runs.begin()];
    const double without = meanDollars(withOnly({}));
    QString text = QString("    %1's gain from one upgrade (seeds where it is best):")
                       .arg(actsDuringDay ? "active" : "adaptive");
    for (std::size_t index = 0; index < runs.size(); ++index)
        text += QString::asprintf(" %s %+.0f (%d)", upgradeNames()[index].data(),
                                  meanDollars(runs[index]) - without, wins[index]);
    return text + '\n';
}

QString measure(const Level& level, const std::vector<StoredPlans>& stored, std::uint64_t firstSeed)
{
    const SharedAtlas atlas = atlasOf(std::get<Town>(level.content));
    const auto plans = std::ranges::find(stored, planKeyOf(atlas->town()), &StoredPlans::townKey);
    if (plans == stored.end())
        throw std::runtime_error("a town has changed: run with --search");
    const auto play = [&](const Player& player) {
        Runs runs(seedCount);
        for (int seed = 0; seed < seedCount; ++seed)
            runs[seed] = simulate(atlas, firstSeed + seed, atlas->scenario().days, player);
        return runs;
    };
    const Runs fixed = play(blindPlayer({plans->fixed}));
    const Runs adaptive = play({});
    const Runs active = play({.actsDuringDay = true});
    return QString::asprintf("%-16s %7.2f %9.2f %9.2f %7.2f %8.2f %8.2f  %9s %9s %9s\n",
                             qPrintable(level.credits.title), meanDollars(fixed),
                             meanDollars(play(blindPlayer(plans->alternating))), meanDollars(adaptive),
                             meanDollars(active), meanDollars(adaptive) / meanDollars(fixed),
                             meanDollars(active) / meanDollars(adaptive), qPrintable(starCounts(fixed)),
                             qPrintable(starCounts(adaptive)), qPrintable(starCounts(active))) +
           describeChoices(adaptive, atlas->sites().size()) + describeUpgrades(play, false) +
           describeUpgrades(play, true);
}

/// Each town has a thread, and an atlas of its own.
template <typename Work>
auto forEachTown(const Work& work)
{
    std::vector<std::future<std::invoke_result_t<Work, Level>>> running;
    for (const QString& path : campaignLevels("lemonade"))
        running.push_back(std::async(std::launch::async, work, must(loadLevel(path)).level));
    std::vector<std::invoke_result_t<Work, Level>> results(running.size());
    std::ranges::transform(running, results.begin(), [](auto& result) { return result.get(); });
    return results;
}

} // namespace

int main(int argc, char** argv)
try {
    const QStringList arguments(argv + 1, argv + argc);
    const QString path = sourcePath("resources/campaigns/lemonade-plans.json");
    if (arguments.contains("--search")) {
        must(writeFile(path, writeStoredPlans(forEachTown([](const Level& level) {
                           const SharedAtlas atlas = atlasOf(std::get<Town>(level.content));
                           return StoredPlans{level.credits.title, planKeyOf(atlas->town()),
                                              searchPlans(atlas, 1, thorough).front(),
                                              searchPlans(atlas, 2, thorough)};
                       }))));
        return 0;
    }
    const auto stored = must(readFile(path).and_then(readStoredPlans));
    const std::uint64_t firstSeed = arguments.contains("--tuning") ? firstTuningSeed : 1;
    std::printf(
        "Lemonade Stand: mean profit in dollars over %d seeds, and the seeds with at least 1/2/3 stars\n",
        seedCount);
    std::printf("%-16s %7s %9s %9s %7s %8s %8s  %9s %9s %9s\n", "", "fixed", "two plans", "adaptive",
                "active", "ad/fixed", "act/ad", "fixed", "adaptive", "active");
    for (const QString& rows :
         forEachTown([&](const Level& level) { return measure(level, stored, firstSeed); }))
        std::fputs(qPrintable(rows), stdout);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

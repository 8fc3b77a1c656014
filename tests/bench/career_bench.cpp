// Has the active player go through whole summers, and measures what each product and purchase earns.
//   bench_career [--tuning] [--seeds N] [--summers]     --summers leaves out the purchases
#include "core/base/text.h"
#include "core/lemonade/people/cast.h"
#include "core/lemonade/players/career.h"
#include "tests/bench/summer_towns.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

struct Summary {
    int days = 0;
    int stars = 0;
    int lull = 0;
    bool isFinished = false;
    Cents cash = 0;
    std::vector<First> firsts;
};

Summary summerOf(std::uint64_t seed)
{
    std::vector<SharedAtlas> atlases;
    for (std::size_t town = 0; town < summerTowns().size(); ++town)
        atlases.push_back(atlasOf(summerTown(town)));
    const Career career = playCareer(seed, BuiltIn::Active, atlases);
    const Summer& summer = career.summer;
    return {summer.days(),
            summer.stars(),
            longestLull(career),
            summer.isFinished(),
            summer.company().value_or(Company()).cash,
            career.firsts};
}

void describeSummers(const std::vector<Summary>& summers)
{
    const auto range = [&](auto field) {
        const auto [least, most] = std::ranges::minmax(summers, {}, field);
        return QString("%1 to %2").arg(least.*field).arg(most.*field).toStdString();
    };
    std::printf("Of %zu summers, %td finished. Days: %s. Stars: %s. Cents at the end: %s.\n", summers.size(),
                std::ranges::count(summers, true, &Summary::isFinished), range(&Summary::days).c_str(),
                range(&Summary::stars).c_str(), range(&Summary::cash).c_str());
    std::printf("The longest run of days with nothing new: %s; five or more in %td summers.\n",
                range(&Summary::lull).c_str(),
                std::ranges::count_if(summers, [](const Summary& summer) { return summer.lull >= 5; }));
}

/// Something that can be had, and how to give it to a kit or take it away.
struct Possession {
    QString name;
    Cents price = 0;
    std::function<bool(const Programme&)> isAvailable;
    std::function<void(Kit&, bool)> set;
};

Possession possessionOf(Upgrade upgrade)
{
    const auto set = [upgrade](Kit& kit, bool has) {
        // Both kits leave the same slot for it, so that it is not charged for what it displaces.
        std::erase(kit.upgrades, upgrade);
        kit.upgrades.resize(std::min(kit.upgrades.size(), specOf(kit.stand).upgrades - 1));
        if (has)
            kit.upgrades.push_back(upgrade);
    };
    return {"purchase " + toQString(idOf(upgrade)), priceOf(upgrade),
            [upgrade](const Programme& programme) { return isAmong(upgrade, programme.shop); }, set};
}

Possession possessionOf(StandType stand)
{
    const auto smaller = static_cast<StandType>(rowOf(stand) - 1);
    const auto set = [=](Kit& kit, bool has) {
        kit.stand = has ? stand : smaller;
        kit.upgrades.resize(std::min(kit.upgrades.size(), specOf(kit.stand).upgrades));
    };
    return {"purchase " + toQString(idOf(stand)), specOf(stand).price - specOf(smaller).price,
            [stand](const Programme& programme) { return programme.kit.stand == stand; }, set};
}

Possession possessionOf(Product product)
{
    const auto set = [product](Kit& kit, bool has) {
        if (!has)
            std::erase(kit.products, product);
    };
    const auto isAvailable = [product](const Programme& programme) {
        return programme.kit.products.size() > 1 && isAmong(product, programme.kit.products);
    };
    return {"product " + toQString(idOf(product)), 0, isAvailable, set};
}

std::vector<Possession> allPossessions()
{
    std::vector<Possession> all;
    for (const Product product : every<Product>())
        all.push_back(possessionOf(product));
    for (const StandType stand : every<StandType>()) {
        if (stand != StandType::Table)
            all.push_back(possessionOf(stand));
    }
    for (const Upgrade upgrade : every<Upgrade>())
        all.push_back(possessionOf(upgrade));
    constexpr Cents usualBuyOut = 142'000;
    all.push_back({"purchase rival", usualBuyOut,
                   [](const Programme& programme) {
                       return programme.rival.roams && programme.kit.stand >= StandType::Kiosk;
                   },
                   [](Kit& kit, bool has) { kit.ownsRival = has; }});
    return all;
}

double dailyProfit(Town town, const Possession& possession, bool has, std::uint64_t firstSeed, int seeds)
{
    possession.set(town.scenario.programme.kit, has);
    // The cast would hand over the very recipe that is being left out.
    town.scenario.programme.cast.clear();
    const SharedAtlas atlas = atlasOf(town);
    Cents profit = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        Game game(atlas, firstSeed + seed, true);
        profit += playOut(game, activePlayer(), {.lastDay = town.scenario.days, .mayBuy = false}).profit;
    }
    return static_cast<double>(profit) / seeds / town.scenario.days;
}

QString describeWorth(const Possession& possession, const std::vector<Summary>& summers,
                      std::uint64_t firstSeed, int seeds)
{
    double best = -1e9;
    double total = 0;
    QString where;
    for (std::size_t row = 0; row < summerTowns().size(); ++row) {
        const Town town = summerTown(row);
        if (!possession.isAvailable(town.scenario.programme))
            continue;
        const double gain = dailyProfit(town, possession, true, firstSeed, seeds) -
                            dailyProfit(town, possession, false, firstSeed, seeds);
        total += gain * town.scenario.days;
        if (gain > best) {
            best = gain;
            where = toQString(summerTowns()[row].id);
        }
    }
    const auto gotIt = [&](const Summary& summer) {
        return std::ranges::count(summer.firsts, possession.name, &First::what) > 0;
    };
    return QString::asprintf("%-20s %7.0f %9.0f %8.1f  %-15s %5td\n", qPrintable(possession.name),
                             static_cast<double>(possession.price) / 100, total / 100, best / 100,
                             qPrintable(where), std::ranges::count_if(summers, gotIt));
}

} // namespace

int main(int argc, char** argv)
try {
    const QStringList arguments(argv + 1, argv + argc);
    const std::uint64_t firstSeed = firstSeedFor(arguments);
    const int seeds = numberAfter("--seeds", arguments, balanceSeeds);
    std::puts("Lemonade Stand: the active player's summers");
    const std::vector<Summary> summers =
        inParallel(seeds, [&](std::size_t job) { return summerOf(firstSeed + job); });
    describeSummers(summers);
    if (arguments.contains("--summers"))
        return 0;

    // Each thing is tried in every town that has it, so a few seeds give it hundreds of days.
    const int seedsEach = std::max(1, seeds / 5);
    std::puts("Dollars               price  all towns best day  where           summers that got it");
    const std::vector<Possession> possessions = allPossessions();
    const auto work = [&](std::size_t job) {
        return describeWorth(possessions[job], summers, firstSeed, seedsEach);
    };
    for (const QString& line : inParallel(possessions.size(), work))
        std::fputs(qPrintable(line), stdout);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

#include "core/base/files.h"
#include "core/lemonade/players/active_player.h"
#include "core/lemonade/players/plan_search.h"
#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

class PlayersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theCampaignHasSixTownsWithGoalsAndStoredPlans()
    {
        const auto stored =
            must(readFile(sourcePath("resources/campaigns/lemonade-plans.json")).and_then(readStoredPlans));
        const QStringList paths = campaignLevels("lemonade");
        QVERIFY(paths.size() >= 6);
        int diamonds = 0;
        for (const QString& path : paths) {
            const SharedAtlas atlas = atlasOf(std::get<Town>(must(loadLevel(path)).level.content));
            const Scenario& scenario = atlas->scenario();
            QVERIFY2(scenario.days >= 5 && scenario.days <= 10 && scenario.goal > scenario.startCash,
                     qPrintable(path));
            QCOMPARE(scenario.lessons == 1, path == paths.first());
            QVERIFY2(std::ranges::count(stored, planKeyOf(atlas->town()), &StoredPlans::townKey) == 1,
                     "run bench_balance --search");
            QCOMPARE(atlas->sites().size(), atlas->town().find(ObjectType::Pitch).size() + 1);
            for (const Site& site : atlas->sites())
                QVERIFY2(rivalSiteNear(site, atlas->town(), atlas->terrain()), qPrintable(site.name));
            diamonds += atlas->town().layout == Layout::Diamond ? 1 : 0;
        }
        QVERIFY(diamonds >= 1);
    }

    void theActivePlayerActsAtMostOnceInFiveSeconds()
    {
        Game game(shippedTown("school-square"), firstTuningSeed);
        carryOut(planMorning(viewOf(game), 6), game);
        Seat seat(game);
        playDayActively(seat, 6);
        std::vector<int> ticks;
        int now = 0;
        for (const Action& action : seat.actions()) {
            if (action.verb == Verb::Wait)
                now += static_cast<int>(action.number);
            else if (action.verb != Verb::Open)
                ticks.push_back(now);
        }
        QVERIFY(ticks.size() > 5);
        QVERIFY(std::ranges::adjacent_find(ticks, [](int a, int b) { return b - a < 5 * ticksPerSecond; }) ==
                ticks.end());
    }

    void aMorningsPlanDependsOnlyOnWhatTheScreenShows()
    {
        const SharedAtlas atlas = shippedTown("maple-street");
        std::map<int, Plan> byForecast;
        for (int seed = 0; seed < 12; ++seed) {
            const Game game(atlas, seed);
            const Plan plan = planMorning(viewOf(game), 5);
            QVERIFY(byForecast.emplace(game.forecast().temperature, plan).first->second == plan);
        }
        QVERIFY(byForecast.size() > 2 &&
                byForecast.begin()->second.price < byForecast.rbegin()->second.price);
    }

    void aSearchImprovesOnItsFirstGuess()
    {
        Town town = shippedTown("maple-street")->town();
        town.scenario.days = 2;
        const SharedAtlas atlas = atlasOf(town);
        const auto profitAfter = [&](int trials) {
            return simulate(atlas, firstTuningSeed, 2, blindPlayer(searchPlans(atlas, 1, {1, trials})))
                .profit;
        };
        QVERIFY(profitAfter(16) > profitAfter(2));
    }

    void aRushShowsTwoLinesOfFive()
    {
        const auto secondLine = [](Day& day) {
            std::map<Spot, int> lines;
            for (const Walker& walker : day.walkers()) {
                if (!walker.holdsSpot() || walker.spot == day.field().counter())
                    continue;
                Spot head = walker.spot;
                while (day.field().ahead(head) != day.field().counter())
                    head = day.field().ahead(head);
                ++lines[head];
            }
            std::vector<int> lengths{0, 0};
            std::ranges::transform(lines, std::back_inserter(lengths),
                                   [](const auto& line) { return line.second; });
            std::ranges::sort(lengths, std::greater());
            return lengths[1];
        };
        for (const QString& path : campaignLevels("lemonade").mid(1)) {
            const SharedAtlas atlas = atlasOf(std::get<Town>(must(loadLevel(path)).level.content));
            int longest = 0;
            for (std::size_t site = 0; site < atlas->sites().size(); ++site) {
                Game game(atlas, firstTuningSeed);
                carryOut({.site = site, .pitchers = 6, .signs = 1}, game);
                game.open(false);

                for (Day& day = *game.day(); !day.isOver(); day.tick()) {
                    if (day.ticks() % ticksBetweenActions == 0)
                        day.callOut();
                    longest = std::max(longest, secondLine(day));
                }
            }
            QVERIFY2(longest >= 5, qPrintable(path));
        }
    }
};

QTEST_GUILESS_MAIN(PlayersTest)
#include "players_test.moc"

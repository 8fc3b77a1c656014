#include "core/base/files.h"
#include "core/lemonade/players/active_player.h"
#include "core/lemonade/players/plan_search.h"
#include "core/lemonade/summer/summer.h"
#include "tests/support/street.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

class PlayersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyTownOfTheSummerHasObjectivesAndRoomForARival()
    {
        for (const SummerTown& town : summerTowns()) {
            const SharedAtlas atlas = shippedTown(QString::fromStdString(town.id));
            QVERIFY2(atlas->scenario().programme.objectives.size() == objectivesPerTown, town.id.c_str());
            QCOMPARE(atlas->sites().size(), atlas->town().find(ObjectType::Pitch).size() + 1);
            for (const Site& site : atlas->sites())
                QVERIFY2(rivalSiteNear(site, atlas->town(), atlas->terrain()), qPrintable(site.name));
        }
    }

    void everyTownOfTheSummerHasStoredPlans()
    {
        const auto stored =
            must(readFile(sourcePath("resources/campaigns/lemonade-plans.json")).and_then(readStoredPlans));
        for (const SummerTown& town : summerTowns()) {
            const QString key = planKeyOf(shippedTown(QString::fromStdString(town.id))->town());
            QVERIFY2(std::ranges::count(stored, key, &StoredPlans::townKey) == 1,
                     "run bench_balance --search");
        }
    }

    void theActivePlayerStillReachesTheReleasedGoals_data()
    {
        QTest::addColumn<QString>("town");
        for (const char* town :
             {"maple-street", "school-square", "junction", "heron-park", "gull-point", "midsummer-fair"})
            QTest::newRow(town) << town;
    }

    void theActivePlayerStillReachesTheReleasedGoals()
    {
        QFETCH(const QString, town);
        const SharedAtlas atlas = releasedTown(town);
        int wins = 0;
        QStringList results;
        for (int seed = 1; seed <= 6 && wins < 2; ++seed) {
            const Simulation played = simulate(atlas, seed, atlas->scenario().days, activePlayer());
            QVERIFY(played.stars > 0);
            wins += played.stars == 3 ? 1 : 0;
            results
                << QString("%1 of %2").arg(played.evenings.back().cash()).arg(atlas->scenario().threeStars);
        }
        QVERIFY2(wins == 2, qPrintable(results.join(", ")));
    }

    void theAdaptivePlayerSellsInATownOfTenThousand()
    {
        Town town = releasedTown("maple-street")->town();
        town.scenario.walkers = 10'000;
        const Simulation played = simulate(atlasOf(town), 1, 1, {});
        const Books& books = played.evenings.front().books();
        QVERIFY2(2 * books.sold > books.stocked && played.profit > 0,
                 qPrintable(QString("%1 at %2").arg(books.sold).arg(played.evenings.front().price())));
    }

    void aBlindPlayerRotatesItsPlansAndRepeatsItsHabit()
    {
        const Routine routine{{lemonadePlan(0, 50, 9), lemonadePlan(1, 55, 9)}, {{Verb::Call}}};
        const Simulation played =
            simulate(atlasOf(twoStreets(calmScenario(60))), 1, 3, routinePlayer(routine));
        QCOMPARE(played.evenings.size(), 3);
        for (const Business& evening : played.evenings) {
            const Plan& plan = routine.plans[(evening.day() - 1) % 2];
            QVERIFY(evening.site() == plan.site && evening.price() == plan.menu.front().price);
            // It calls as often as a voice allows.
            QVERIFY(evening.books().calls >= duskTick * voicePerTick / voicePerCall);
        }
    }

    void theActivePlayerActsNoFasterThanAPersonCould()
    {
        Game game(releasedTown("school-square"), firstTuningSeed);
        carryOut(planMorning(viewOf(game), {6}), game);
        Seat seat(game);
        must(seat.act({Verb::Open}));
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
        QVERIFY(std::ranges::adjacent_find(ticks, [](int a, int b) { return b - a < ticksBetweenActions; }) ==
                ticks.end());
    }

    void aMorningsPlanDependsOnlyOnWhatTheScreenShows()
    {
        const SharedAtlas atlas = releasedTown("maple-street");
        std::map<std::vector<int>, Plan> byForecast;
        for (int seed = 0; seed < 12; ++seed) {
            const Game game(atlas, seed);
            const Plan plan = planMorning(viewOf(game), {5});
            std::vector<int> shown;
            for (const Agenda& day : game.agendas())
                shown.insert(shown.end(),
                             {day.forecast.temperature, day.forecast.rain ? 1 : 0, day.occasion ? 1 : 0});
            QVERIFY(byForecast.emplace(shown, plan).first->second == plan);
        }
        QVERIFY(byForecast.size() > 2 && byForecast.begin()->second.menu.front().price <
                                             byForecast.rbegin()->second.menu.front().price);
    }

    void aSearchImprovesOnItsFirstGuess()
    {
        Town town = releasedTown("maple-street")->town();
        town.scenario.days = 2;
        const SharedAtlas atlas = atlasOf(town);
        const auto profitAfter = [&](int trials) {
            return simulate(atlas, firstTuningSeed, 2, routinePlayer({{searchFixedPlan(atlas, {1, trials})}}))
                .profit;
        };
        QVERIFY(profitAfter(16) > profitAfter(2));
    }

    void aRushShowsTwoLines()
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
        for (const char* name : {"school-square", "junction", "midsummer-fair"}) {
            Town town = releasedTown(name)->town();
            town.scenario.walkers *= 3;
            const SharedAtlas atlas = atlasOf(town);
            int longest = 0;
            for (std::size_t site = 0; site < atlas->sites().size() && longest < 4; ++site) {
                Game game(atlas, firstTuningSeed);
                carryOut(lemonadePlan(site, 40, 6, 1), game);
                game.open(false);

                for (Day& day = *game.day(); !day.isOver(); day.tick()) {
                    if (day.ticks() % ticksBetweenActions == 0)
                        std::ignore = day.act({Verb::Call});
                    longest = std::max(longest, secondLine(day));
                }
            }
            QVERIFY2(longest >= 4, qPrintable(QString("%1: %2").arg(name).arg(longest)));
        }
    }
};

QTEST_GUILESS_MAIN(PlayersTest)
#include "players_test.moc"

#include "core/lemonade/retro/retro_game.h"
#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

class RetroTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void workedValues_data()
    {
        QTest::addColumn<QList<int>>("row");
        // Cost, R in tenths, price, signs, glasses, sold, profit.
        for (const QList<int>& row : QList<QList<int>>{{2, 10, 10, 0, 30, 30, 240},
                                                       {2, 10, 8, 1, 50, 48, 269},
                                                       {4, 10, 15, 2, 30, 21, 165},
                                                       {4, 20, 10, 3, 120, 106, 535},
                                                       {5, 1, 10, 3, 20, 5, -95},
                                                       {2, 10, 0, 0, 100, 54, -200}})
            QTest::addRow("profit %d", row.last()) << row;
    }

    void workedValues()
    {
        QFETCH(const QList<int>, row);
        const RetroOutcome outcome = retroOutcomeOf({row[4], row[3], row[2]}, row[0], {.tenths = row[1]});
        QCOMPARE(outcome.sold, row[5]);
        QCOMPARE(outcome.profit(), row[6]);
    }

    void aStormRuinsAllAndACrewBuysAll()
    {
        QCOMPARE(retroOutcomeOf({30, 1, 10}, 4, {.tenths = 5, .hasStorm = true}).profit(), -135);
        QCOMPARE(retroOutcomeOf({30, 0, 90}, 4, {.tenths = 1, .crewBuysAll = true}).sold, 30);
    }

    void costsAndWeatherFollowTheDays()
    {
        QCOMPARE((QList{retroGlassCost(2), retroGlassCost(3), retroGlassCost(6), retroGlassCost(7)}),
                 (QList<Cents>{2, 4, 4, 5}));
        std::map<QString, int> counts;
        for (int seed = 0; seed < 4000; ++seed) {
            QCOMPARE(retroWeatherOn(2, seed).tenths, 10);
            QCOMPARE(retroWeatherOn(3, seed).sky, RetroWeather::Sky::Sunny);
            const RetroWeather later = retroWeatherOn(9, seed);
            counts["hot"] += later.tenths == 20 ? 1 : 0;
            counts["cloudy"] += later.tenths >= 3 && later.tenths <= 7 ? 1 : 0;
            counts["storm"] += later.hasStorm ? 1 : 0;
            counts["works"] += later.hasRoadWorks ? 1 : 0;
        }
        for (const auto& [name, expected] :
             {std::pair{"hot", 800}, {"cloudy", 800}, {"storm", 200}, {"works", 600}})
            QVERIFY2(std::abs(counts[name] - expected) < expected / 6, name);
    }

    void playersTakeTurnsAndTheTownActsOutTheirSales()
    {
        RetroGame game(releasedTown("maple-street"), 1, 3);
        VERIFY_CONTAINS(messageOf(game.setOrder({101, 0, 10})), "enough money");
        for (const RetroOrder& order : {RetroOrder{50, 1, 8}, {100, 0, 0}, {20, 0, 10}}) {
            QCOMPARE(game.phase(), Phase::Morning);
            must(game.setOrder(order));
            game.moveOn();
        }
        for (const int sold : {48, 54, 20}) {
            QCOMPARE(game.phase(), Phase::Day);
            run(*game.day());
            QCOMPARE(game.day()->business().books().sold, sold);
            QCOMPARE(game.soldSoFar(), sold);
            game.moveOn();
        }
        QCOMPARE(game.phase(), Phase::Evening);
        game.moveOn();
        QCOMPARE(game.players()[0].cash, 469);
        QVERIFY(game.isOut(game.players()[1]));
        game.moveOn();
        QCOMPARE(game.turn(), 2);
    }

    void theActedDaySellsWhatTheFormulaSaysInAnyTown()
    {
        for (const char* name : {"maple-street", "junction", "gull-point", "midsummer-fair"}) {
            Town town = releasedTown(name)->town();
            // Nothing of a programme reaches the 1979 rules.
            town.scenario.programme = {
                .moments = 5, .wealth = leastWealth, .twists = {Twist::Tide, Twist::Gulls, Twist::Night}};
            RetroGame game(atlasOf(town), 5);
            for (int day = 0; day < 6; ++day) {
                must(game.setOrder({40 + 8 * day, day % 3, 11 - day}));
                game.moveOn();
                run(*game.day());
                QCOMPARE(game.soldSoFar(), game.outcomeOf(game.current()).sold);
                game.moveOn();
                game.moveOn();
            }
        }
    }

    void theGameEndsWhenAllAreOut()
    {
        RetroGame game(releasedTown("maple-street"), 1);
        must(game.setOrder({100, 0, 0}));
        for (int step = 0; step < 3; ++step)
            game.moveOn();
        QCOMPARE(game.phase(), Phase::Over);
    }
};

QTEST_GUILESS_MAIN(RetroTest)
#include "retro_test.moc"

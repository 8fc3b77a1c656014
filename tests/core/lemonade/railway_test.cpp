#include "core/lemonade/view.h"
#include "tests/support/street.h"

#include <set>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// A street crosses the line, with homes on one side, and the stand, the station and offices on the other.
Town railTown()
{
    Town town = townFrom({"gggggggggggHprpHgggggggg", "gggggggggggHprpHgggggggg", "ggggggggggggprpggggggggg",
                          "ttttttttttttyxyttttttutt", "ggggggggggggprpggggggggg", "ggggggggggggprpggggggggg",
                          "gggggpppppppprpggggggggg", "ggggggggggSgpcpggggggggg", "ggggggggggggprpggggggggg",
                          "ggggggggggggprpggggggggg", "ggggggggggggprpggggggggg"});
    town.objects.put({5, 4}, {.type = ObjectType::Station, .size = {3, 2}});
    town.objects.put({15, 9}, {ObjectType::Office});
    town.scenario = {.rainChance = 0, .eventChance = 0};
    return town;
}

/// People walk along the rails here for longer than the crossing's warning lasts.
Town tramTown()
{
    Town town =
        townFrom({"wwwwHHwwwwwwwwwwwwwwwwwwww", "wwwwppwwwwwwwwwwwwwwwwwwww", "ttttyyyyyyyyyytttttttttttt",
                  "wwwwwwwwwwwwppgggggggggggg", "wwwwwwwwwwwwpppppppppppppp", "wwwwwwwwwwwwggSggggggggggg"});
    town.objects.put({20, 3}, {.type = ObjectType::Station, .size = {3, 1}});
    town.scenario = {.rainChance = 0, .eventChance = 0};
    return town;
}

Game opened(const Town& town, bool isWatched = true)
{
    Game game(atlasOf(town), 3);
    carryOut(lemonadePlan(0, 40, 6), game);
    game.open(isWatched);
    return game;
}

std::set<Cell> tilesPassed(const RailLine& line)
{
    std::set<Cell> tiles;
    for (const TrainPlace place : line.round)
        std::ranges::copy(line.tilesUnder(place), std::inserter(tiles, tiles.end()));
    return tiles;
}

} // namespace

class RailwayTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void railsMakeLines_data()
    {
        using enum Track::End;
        QTest::addColumn<Rows>("rows");
        QTest::addColumn<int>("tiles");
        QTest::addColumn<Track::End>("first");
        QTest::addColumn<Track::End>("last");
        QTest::newRow("through") << Rows{"tttggg", "ggtggg", "ggtttt"} << 8 << Open << Open;
        QTest::newRow("terminus") << Rows{"ggggggg", "ggttttt", "ggggggg"} << 5 << Open << Buffers;
        QTest::newRow("shuttle") << Rows{"gggggg", "gtttgg", "gggttg", "gggggg"} << 5 << Buffers << Buffers;
        QTest::newRow("loop") << Rows{"tttt", "tggt", "tttt"} << 10 << Joined << Joined;
        QTest::newRow("stub") << Rows{"ttttgggg", "ggtggggg", "ggtttttt"} << 10 << Open << Open;
        QTest::newRow("blocked") << Rows{"tttttTt"} << 5 << Open << Buffers;
    }

    void railsMakeLines()
    {
        QFETCH(Rows, rows);
        QFETCH(int, tiles);
        QFETCH(Track::End, first);
        QFETCH(Track::End, last);
        const Railway railway(townFrom(rows), {});
        QCOMPARE(railway.lines().size(), 1);
        const RailLine& line = railway.lines().front();
        QCOMPARE(line.track.tiles().size(), tiles);
        QCOMPARE(line.track.firstEnd(), first);
        QCOMPARE(line.track.lastEnd(), last);
        QCOMPARE(tilesPassed(line).size(), tiles);
        // The train never jumps, on a bend or from one round to the next.
        for (int tick = 1; tick < 2 * duskTick; ++tick) {
            const Point now = line.track.pointAt(line.placeAt(tick).middle);
            QVERIFY(stepsBetween(now, line.track.pointAt(line.placeAt(tick - 1).middle)) <= 130);
        }
    }

    void tracksSideBySideAreTwoLinesAndAFewTilesAreNone()
    {
        QCOMPARE(Railway(townFrom({"tttttt", "tttttt"}), {}).lines().size(), 2);
        QVERIFY(Railway(townFrom({"gtttg"}), {}).lines().empty());
    }

    void aVeryLongLineHasItsTrainNearTheStand()
    {
        const Railway railway(townFrom({QString(1000, 't')}), {700, 0});
        QVERIFY(tilesPassed(railway.lines().front()).contains({700, 0}));
        QVERIFY(railway.lines().front().rounds >= 2);
    }

    void theTrainStandsBesideTheStationWhileItsCrowdComesOut()
    {
        Game game = opened(railTown());
        Day& day = *game.day();
        const RailLine& line = day.atlas().railway().lines().front();
        QVERIFY(day.trainloads().size() >= 4);
        for (const Trainload& load : day.trainloads()) {
            QCOMPARE(load.people, 12);
            run(day, [&] { return day.trains().ticksUntil(load.call) == 90; });
            QCOMPARE(must(must(viewOf(game).day).nextTrain).ticks, 90);
            run(day, [&] { return day.trains().ticksUntil(load.call) == 0; });
            std::set<int> cameOut;
            for (int tick = 0; tick < ticksAtStation - 1; ++tick) {
                QCOMPARE(floorDivide(line.track.pointAt(day.trains().placeOf(0).middle), unitsPerTile),
                         Cell(6, 3));
                day.tick();
                for (const Walker& walker : day.walkers()) {
                    if (walker.motion.travelled <= walker.speed &&
                        walker.motion.tile() == load.call.station.inside)
                        cameOut.insert(walker.id);
                }
            }
            QVERIFY(std::ssize(cameOut) >= load.people);
        }
    }

    void peopleAndCarsWaitAtTheCrossingAndTheTrainIsOnTime()
    {
        Game game = opened(railTown());
        Day& day = *game.day();
        int peopleWaited = 0;
        int carsWaited = 0;
        const auto standsBy = [&](const Motion& motion) {
            return day.trains().ticksUntilTrainAt(0) == 0 && motion.position == motion.previous &&
                   day.atlas().railway().isNearCrossing(motion.tile());
        };
        run(day, [&] {
            for (const Walker& walker : day.walkers())
                peopleWaited += standsBy(walker.motion) ? 1 : 0;
            for (const Car& car : day.cars())
                carsWaited += standsBy(car.motion) ? 1 : 0;
            return false;
        });
        QVERIFY(peopleWaited > 100 && carsWaited > 50);
        QVERIFY(day.ticks() - day.trains().clockOf(0) < ticksPerSecond);

        Game unwatched = opened(railTown(), false);
        run(*unwatched.day());
        QVERIFY(unwatched.business() == game.business());
    }

    void aLateTrainKeepsItsPeopleAboardThroughSaving()
    {
        Game unbroken = opened(tramTown());
        Game broken = unbroken;
        bool savedSomeAboard = false;
        while (unbroken.phase() == Phase::Day) {
            const QByteArray bytes = saved(broken);
            savedSomeAboard = savedSomeAboard || bytes.contains("\"aboard\"");
            broken = std::get<Game>(must(must(parseLevel(bytes)).savedGame));
            const int until = unbroken.day()->ticks() + 171;
            for (Game* game : {&broken, &unbroken})
                run(*game->day(), [&] { return game->day()->ticks() == until; });
        }
        QVERIFY(savedSomeAboard);
        QVERIFY(unbroken.day()->trains().clockOf(0) < unbroken.day()->ticks());
        QCOMPARE(saved(broken), saved(unbroken));
    }

    void delaysHoldTrainsUpAndPackThem()
    {
        Town town = railTown();
        town.scenario.programme.twists = {Twist::Delays};
        Game late = opened(town);
        Game punctual = opened(railTown());
        bool wasShownLate = false;
        run(*late.day(), [&] {
            wasShownLate = wasShownLate || std::ranges::any_of(late.timeline(), &Mark::isLate);
            return false;
        });
        run(*punctual.day());
        QVERIFY(wasShownLate);
        QVERIFY(late.business().books().walkers > punctual.business().books().walkers);
    }

    void aSavedDayWithTheWrongTrainsIsRefused()
    {
        QByteArray bytes = saved(opened(railTown()));
        bytes.replace("\"trains\": [", "\"trains\": [{\"tick\": 0, \"held\": false}, ");
        VERIFY_CONTAINS(messageOf(parseLevel(bytes)), "the trains do not fit this town");
    }

    void theSurveyCountsThoseWhoComeByTrain()
    {
        const int notice = Service().noticeSteps;
        const SharedAtlas atlas = atlasOf(railTown());
        constexpr int days = 3;
        int passed = 0;
        for (int seed = 0; seed < days; ++seed) {
            const Business business(0);
            Day day(atlas, business, planDay(*atlas, business, seed));
            std::set<int> seen;
            for (; !day.isOver(); day.tick()) {
                for (const Walker& walker : day.walkers()) {
                    const Spot middle = walker.motion.tile() * spotsPerTile + Spot{1, 1};
                    if (day.field().contains(middle) && day.field().steps(middle) <= notice)
                        seen.insert(walker.id);
                }
            }
            passed += static_cast<int>(seen.size());
        }
        const int expected = atlas->survey(0, false).passers(notice).total();
        QVERIFY2(std::abs(passed / days - expected) < expected / 10,
                 qPrintable(QString("%1, not %2").arg(passed / days).arg(expected)));

        Town withoutTrains = railTown();
        for (int x = 0; x < withoutTrains.ground.width(); ++x)
            withoutTrains.ground[{x, 3}] = x < 12 ? Ground::Water : withoutTrains.ground[{x, 3}];
        QVERIFY(expected > atlasOf(withoutTrains)->survey(0, false).passers(notice).total() + 40);
    }

    void noSignStandsOnTheRails()
    {
        Game game(atlasOf(railTown()), 1);
        VERIFY_CONTAINS(messageOf(game.toggleSign({12, 3})), "rails");
        must(game.toggleSign({12, 4}));
    }
};

QTEST_GUILESS_MAIN(RailwayTest)
#include "railway_test.moc"

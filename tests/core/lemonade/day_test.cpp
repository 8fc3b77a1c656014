#include "tests/support/street.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

Town streetWithRoad()
{
    return townFrom(
        {"HgHgHgHSHgHgHgH", "ppppppppppppppp", "rrrrrcrrrrrrrrr", "ppppppppppppppp", "HgHgHgHgHgHgHgH"});
}

Day dayIn(const Town& town, const Business& business, std::uint64_t seed)
{
    const SharedAtlas atlas = atlasOf(town);
    return {atlas, business, planDay(*atlas, business, seed)};
}

/// The first pitcher takes long enough here for everyone to join a line.
Day slowDay(const std::vector<Arrival>& arrivals)
{
    return {atlasOf(street()), stocked(2), {.arrivals = arrivals, .service = {.mixingTicks = 400}}};
}

/// The last of three comes well after the others, from the other side, and is pushy.
Day dayWithCutter(int huffLuck = 99)
{
    return slowDay({customer(0, 0, true), customer(1, 30, true),
                    withLuck(customer(2, 150, false, 300, 900), HuffLuck, huffLuck)});
}

} // namespace

class DayTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twoWhoArriveOnOneTickBothJoin()
    {
        Day day = dayInStreet(stocked(1), {customer(0, 0, true), customer(1, 0, true)});
        run(day, [&] { return waitingIn(day) > 0; });
        QCOMPARE(waitingIn(day), 2);
        QCOMPARE(whoHad(Event::Kind::Sold, run(day)).size(), 2);
    }

    void linesGrowAlongTheWaysPeopleCame()
    {
        std::vector<Arrival> arrivals(14);
        std::ranges::generate(arrivals, [id = -1]() mutable {
            ++id;
            return customer(id, id * 6, id % 2 == 0);
        });
        Day day = slowDay(arrivals);
        run(day, [&] { return waitingIn(day) == 14; });
        const auto side = [&](int sign) {
            return std::ranges::count_if(day.walkers(), [&](const Walker& walker) {
                return walker.holdsSpot() && signs(walker.spot - day.field().counter()).x == sign;
            });
        };
        QVERIFY2(side(-1) >= 4 && side(1) >= 4, qPrintable(QString("%1 and %2").arg(side(-1)).arg(side(1))));
    }

    void thePushierCutsInAndTheOtherMinds()
    {
        Day day = dayWithCutter();
        const auto events = run(day);
        QCOMPARE(whoHad(Event::Kind::Sold, events), (QList<int>{0, 2, 1}));
        QCOMPARE(whoHad(Event::Kind::Overtaken, events), QList<int>{1});
    }

    void patienceRunsOutInStagesAndTheNextIsStillServed()
    {
        Day day =
            dayInStreet(stocked(1), {customer(0, 0, true), customer(1, 10, true, 1), customer(2, 900, true)});
        std::vector<Mood> moods;
        const auto events = run(day, [&] {
            for (const Walker& walker : day.walkers()) {
                if (walker.id == 1 && walker.holdsSpot() && (moods.empty() || moods.back() != walker.mood()))
                    moods.push_back(walker.mood());
            }
            return false;
        });
        QCOMPARE(moods, (std::vector{Mood::Calm, Mood::Fidgeting, Mood::Complaining}));
        QCOMPARE(whoHad(Event::Kind::TiredOfWaiting, events), QList<int>{1});
        QCOMPARE(whoHad(Event::Kind::Sold, events), (QList<int>{0, 2}));
    }

    void aCutterCanBeSentBack()
    {
        Day day = dayWithCutter();
        QVERIFY(!day.act({Verb::SendBack}));
        run(day, [&] { return day.lineCutter() != nullptr; });
        VERIFY_CONTAINS(messageOf(day.act({Verb::SendBackOne, 1})), "has not cut in");
        must(day.act({Verb::SendBackOne, 2}));
        QCOMPARE(day.work().errandTicksLeft(), sendingBackTicks);
        QVERIFY(!day.lineCutter());
        const auto events = run(day);
        QCOMPARE(whoHad(Event::Kind::Cheered, events), QList<int>{1});
        QCOMPARE(whoHad(Event::Kind::Sold, events).last(), 2);
        QCOMPARE(day.business().books().sold, 3);
    }

    void aCutterWhoIsSentBackMayLeaveInAHuff()
    {
        Day day = dayWithCutter(0);
        QCOMPARE(whoHad(Event::Kind::CutIn, run(day, [&] { return day.lineCutter() != nullptr; })),
                 QList<int>{2});
        must(day.act({Verb::SendBack}));
        QVERIFY(!whoHad(Event::Kind::Sold, run(day)).contains(2));
        QCOMPARE(day.business().books().sold, 2);
        QCOMPARE(day.business().books().lostTo(Loss::PutOff), 1);
    }

    void peopleInLineKeepAGapAndPassersByWalkRound()
    {
        std::vector<Arrival> arrivals;
        arrivals.reserve(5);
        for (int id = 0; id < 4; ++id)
            arrivals.push_back(customer(id, id * 25, true));
        arrivals.push_back(passer(4, 150, true));
        // A seller who takes all day to mix keeps the line standing.
        Day day(atlasOf(street()), stocked(1), {.arrivals = arrivals, .service = {.mixingTicks = duskTick}});
        std::int64_t nearest = INT32_MAX;
        run(day, [&] {
            for (const Walker& walker : day.walkers()) {
                if (day.walker(4) && walker.holdsSpot())
                    nearest = std::min(
                        nearest, squaredLength(walker.motion.position - day.walker(4)->motion.position));
            }
            return day.ticks() > 150 && !day.walker(4);
        });
        QVERIFY2(nearest >= unitsPerSpot * unitsPerSpot / 4, qPrintable(QString::number(nearest)));
        QCOMPARE(waitingIn(day), 4);
        for (int id = 1; id < 4; ++id) {
            const Walker& walker = *day.walker(id);
            const Cell ahead = day.walker(id - 1)->spot - walker.spot;
            QCOMPARE(day.field().steps(walker.spot), id * stepsBetweenPlaces);
            QVERIFY(ahead.x * walker.motion.heading.x + ahead.y * walker.motion.heading.y > 0);
        }
    }

    void footfallCountsWhoCrossedEachTile()
    {
        Day day = dayInStreet(stocked(0), {customer(0, 0, true), customer(1, 0, false)});
        run(day);
        QCOMPARE(day.footfall().valueOr({7, 1}, 0), 2);
        QCOMPARE(day.footfall().valueOr({7, 3}, 1), 0);
    }

    void thoseInLineKeepTheOldPrice()
    {
        Day day = dayInStreet(stocked(1, 50),
                              {customer(0, 0, true), customer(1, 600, true), customer(2, 1200, true)});
        run(day, [&] { return waitingIn(day) == 1; });
        must(day.act({Verb::Price, 90}));
        run(day, [&] { return day.business().books().sold == 2; });
        must(day.act({Verb::Price, 101}));
        run(day);
        QCOMPARE(day.business().books().revenue, 50 + 90);
        QCOMPARE(day.business().books().lostTo(Loss::TooDear), 1);
    }

    void movingTheStandRedirectsThoseOnTheirWay()
    {
        Day day = dayInStreet(stocked(1), {customer(0, 0, false), customer(1, 60, false)});
        run(day, [&] { return waitingIn(day) == 1; });
        QVERIFY(!day.act({Verb::Site, 0}));
        must(day.act({Verb::Site, 1}));
        run(day, [&] { return waitingIn(day) == 2; });
        for (const Walker& walker : day.walkers())
            QVERIFY(stepsBetween(walker.motion.tile(), {3, 1}) <= 1);
        QCOMPARE(whoHad(Event::Kind::Sold, run(day)).size(), 2);
    }

    void inACrushEveryoneIsServedOrLeavesAndTheTownEmpties()
    {
        for (const auto makeTown : {street, streetWithRoad}) {
            Town town = makeTown();
            town.scenario = {.walkers = 500, .temperature = 34, .eventChance = 0};
            Day day = dayIn(town, stocked(4, 10), 7);
            const auto events = run(day);
            const Books& books = day.business().books();
            QCOMPARE(books.walkers, 500);
            QCOMPARE(books.sold, 48);
            QVERIFY(books.lostTo(Loss::Waiting) > 0 && books.lostTo(Loss::SoldOut) > 0);
            const auto ended = whoHad(Event::Kind::Sold, events) +
                               whoHad(Event::Kind::TiredOfWaiting, events) +
                               whoHad(Event::Kind::SoldOut, events) + whoHad(Event::Kind::PutOff, events);
            for (const int id : whoHad(Event::Kind::WantsToBuy, events))
                QCOMPARE(ended.count(id), 1);
            QVERIFY(day.walkers().empty());
            QCOMPARE(day.business().cash(), stocked(4).cash() + Cents{48} * 10);
        }
    }

    void carsKeepToRoadsAndStopForPeople()
    {
        const Town town = streetWithRoad();
        Traffic traffic(town, 1);
        traffic.notePerson({.position = centreOfTile({5, 2})});
        for (int tick = 0; tick < 1500; ++tick) {
            traffic.tick();
            for (const Car& car : traffic.cars())
                QVERIFY(car.motion.tile().y == 2 && car.motion.tile().x != 5);
        }
        QVERIFY(!traffic.cars().empty());
        const int first = traffic.cars().front().id;
        traffic.forgetPeople();
        for (int tick = 0; tick < 300; ++tick)
            traffic.tick();
        QVERIFY(std::ranges::count(traffic.cars(), first, &Car::id) == 0);
    }

    void aSeedRepeatsItsDayAndPricesChangeNoArrivals()
    {
        const auto booksAt = [](Cents price, int seed) {
            Day day = dayIn(streetWithRoad(), stocked(9, price), seed);
            run(day);
            return day.business().books();
        };
        QVERIFY(booksAt(70, 3) == booksAt(70, 3));
        QVERIFY(booksAt(70, 3) != booksAt(70, 4));
        QVERIFY(booksAt(70, 3).sold > booksAt(140, 3).sold);
        QCOMPARE(booksAt(70, 3).walkers, booksAt(140, 3).walkers);
    }

    void aTownThatCannotBePlayedSaysWhy()
    {
        const auto problem = [](const Rows& rows) {
            const auto found = problems(townFrom(rows));
            return found.empty() ? QString() : found.front().text;
        };
        VERIFY_CONTAINS(problem({"ppH"}), "no stand");
        VERIFY_CONTAINS(problem({"SpS"}), "2 stands");
        VERIFY_CONTAINS(problem({"wSrH"}), "Nobody can queue");
        VERIFY_CONTAINS(problem({"Sgg"}), "no way in");
        VERIFY_CONTAINS(problem({"SgwgH"}), "Nobody can reach");
        QCOMPARE(problem({"SggH"}), "");
    }
};

QTEST_GUILESS_MAIN(DayTest)
#include "day_test.moc"

#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

Town street()
{
    return townFrom(
        {"HHHPHHHSHHHHHHH", "ppppppppppppppp", "ppppppppppppppp", "ppppppppppppppp", "HHHHHHHHHHHHHHH"});
}

Town streetWithRoad()
{
    return townFrom(
        {"HgHgHgHSHgHgHgH", "ppppppppppppppp", "rrrrrcrrrrrrrrr", "ppppppppppppppp", "HgHgHgHgHgHgHgH"});
}

Business stocked(int pitchers, Cents price = 50)
{
    Business business(100'000);
    for (int i = 0; i < pitchers; ++i)
        must(business.buyForPitcher());
    business.setPrice(price);
    return business;
}

/// A thirsty walker who goes along the street from one end to the other.
Arrival customer(int id, int tick, bool fromWest, int patienceSeconds = 300, int pushiness = 0)
{
    const Cell west{0, 1};
    const Cell east{14, 1};
    Walker walker{.id = id,
                  .speed = 32,
                  .pushiness = pushiness,
                  .patience = patienceSeconds * ticksPerSecond,
                  .mostPaid = 100,
                  .wantsADrink = true,
                  .destination = {Purpose::Leisure, fromWest ? east : west, fromWest ? east : west}};
    walker.motion.placeAt(centreOfTile(fromWest ? west : east));
    return {tick, walker};
}

Day dayIn(const Town& town, const Business& business, std::uint64_t seed)
{
    const SharedAtlas atlas = atlasOf(town);
    return {atlas, business, planDay(*atlas, business, seed)};
}

Day dayIn(const Town& town, const Business& business, const std::vector<Arrival>& arrivals)
{
    return {atlasOf(town), business, {.arrivals = arrivals}};
}

qint64 waiting(const Day& day)
{
    return std::ranges::count_if(day.walkers(), &Walker::holdsSpot);
}

} // namespace

class DayTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twoWhoArriveOnOneTickBothJoin()
    {
        Day day = dayIn(street(), stocked(1), {customer(0, 0, true), customer(1, 0, true)});
        run(day, [&] { return waiting(day) > 0; });
        QCOMPARE(waiting(day), 2);
        QCOMPARE(whoHad(Event::Kind::Sold, run(day)).size(), 2);
    }

    void linesGrowAlongTheWaysPeopleCame()
    {
        std::vector<Arrival> arrivals(14);
        std::ranges::generate(arrivals, [id = -1]() mutable {
            ++id;
            return customer(id, id * 6, id % 2 == 0);
        });
        Day day = dayIn(street(), stocked(2), arrivals);
        run(day, [&] { return waiting(day) >= 12; });
        const auto side = [&](int sign) {
            return std::ranges::count_if(day.walkers(), [&](const Walker& walker) {
                return walker.holdsSpot() && signs(walker.spot - day.field().counter()).x == sign;
            });
        };
        QVERIFY(side(-1) >= 4 && side(1) >= 4);
    }

    void thePushierCutsInAndTheOtherMinds()
    {
        Day day = dayIn(street(), stocked(1),
                        {customer(0, 0, true), customer(1, 15, true), customer(2, 40, false, 300, 900)});
        const auto events = run(day);
        QCOMPARE(whoHad(Event::Kind::Sold, events), (QList<int>{0, 2, 1}));
        QCOMPARE(whoHad(Event::Kind::Overtaken, events), QList<int>{1});
    }

    void patienceRunsOutInStagesAndTheNextIsStillServed()
    {
        Day day = dayIn(street(), stocked(1),
                        {customer(0, 0, true), customer(1, 10, true, 1), customer(2, 900, true)});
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
        Day day = dayIn(street(), stocked(1),
                        {customer(0, 0, true), customer(1, 15, true), customer(2, 40, false, 300, 900)});
        QVERIFY(!day.sendCutterBack());
        run(day, [&] { return day.lineCutter() != nullptr; });
        must(day.sendCutterBack());
        const auto events = run(day);
        QCOMPARE(whoHad(Event::Kind::Cheered, events), QList<int>{1});
        QCOMPARE(whoHad(Event::Kind::Sold, events).last(), 2);
        QCOMPARE(day.business().books().sold, 3);
    }

    void samplesCostACupAndKeepPeopleInLine()
    {
        const auto soldWith = [](bool samples) {
            Arrival hasty = customer(1, 10, true);
            hasty.walker.patience = Service().servingTicks - 5;
            Day day = dayIn(street(), stocked(1), {customer(0, 0, true), hasty});
            run(day, [&] {
                return day.business().cupsInPitcher() > 0 && waiting(day) == 2 &&
                       day.walkers()[1].mood() != Mood::Calm;
            });
            if (samples) {
                must(day.handOutSamples());
                require(day.business().cupsLeft() == 11 && !day.handOutSamples(), "one cup, once");
            }
            run(day);
            return day.business().books().sold;
        };
        QCOMPARE(soldWith(false), 1);
        QCOMPARE(soldWith(true), 2);
    }

    void callingOutTemptsPassersByAndStopsTheServing()
    {
        Arrival passer = customer(1, 120, false);
        passer.walker.wantsADrink = false;
        passer.walker.canBeTempted = true;
        Day quiet = dayIn(street(), stocked(1), {customer(0, 0, true), passer});
        run(quiet, [&] { return waiting(quiet) == 1; });
        Day loud = quiet;
        must(loud.callOut());
        QVERIFY(!loud.callOut());
        for (Day* day : {&quiet, &loud})
            run(*day, [&] { return day->business().books().sold == 1; });
        QVERIFY(loud.ticks() > quiet.ticks() + ticksPerSecond);
        QCOMPARE(whoHad(Event::Kind::Sold, run(quiet)), QList<int>{});
        QCOMPARE(whoHad(Event::Kind::Sold, run(loud)), QList<int>{1});
    }

    void footfallCountsWhoCrossedEachTile()
    {
        Day day = dayIn(street(), stocked(0), {customer(0, 0, true), customer(1, 0, false)});
        run(day);
        QCOMPARE(day.footfall().valueOr({7, 1}, 0), 2);
        QCOMPARE(day.footfall().valueOr({7, 3}, 1), 0);
    }

    void thoseInLineKeepTheOldPrice()
    {
        Day day = dayIn(street(), stocked(1, 50),
                        {customer(0, 0, true), customer(1, 600, true), customer(2, 1200, true)});
        run(day, [&] { return waiting(day) == 1; });
        day.setPrice(90);
        run(day, [&] { return day.business().books().sold == 2; });
        day.setPrice(101);
        run(day);
        QCOMPARE(day.business().books().revenue, 50 + 90);
        QCOMPARE(day.business().books().lostTo(Loss::TooDear), 1);
    }

    void movingTheStandRedirectsThoseOnTheirWay()
    {
        Day day = dayIn(street(), stocked(1), {customer(0, 0, false), customer(1, 60, false)});
        run(day, [&] { return waiting(day) == 1; });
        QVERIFY(!day.moveStand(0));
        must(day.moveStand(1));
        run(day, [&] { return waiting(day) == 2; });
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
                               whoHad(Event::Kind::SoldOut, events);
            for (const int id : whoHad(Event::Kind::WantsToBuy, events))
                QCOMPARE(ended.count(id), 1);
            QVERIFY(day.walkers().empty());
            QCOMPARE(day.business().cash(), 100'000 - 4 * 261 + 48 * 10);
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

#include "core/lemonade/players/simulation.h"
#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

Cell anyCell(const Town& town, Random& random)
{
    return town.cellOf({random.below(town.ground.width()), random.below(town.ground.height())});
}

void putIfItFits(Town& town, Cell anchor, ObjectType type, Random& random)
{
    const auto side = [&] { return static_cast<std::uint8_t>(random.between(1, 3)); };
    TownObject object{type};
    if (!isSite(type) && random.percent(30))
        object.size = {side(), side()};
    if (!town.containsAll(object.cellsFrom(anchor)))
        return;
    town.objects.clearArea(object.cellsFrom(anchor));
    town.objects.put(anchor, object);
}

/// Paints a winding line over whatever is there, with stations here and there.
void layRails(Town& town, Random& random)
{
    Cell way = random.pick(fourWays);
    Cell cell = anyCell(town, random);
    while (town.contains(cell - way))
        cell = cell - way;
    for (int left = 40; left > 0 && town.contains(cell); --left) {
        Ground& ground = town.ground[town.slotOf(cell)];
        ground = paintedOver(Ground::Rails, random.percent(15) ? Ground::Road : ground);
        town.objects.clearArea(Rect::around(cell, 0));
        const Cell right{-way.y, way.x};
        if (random.percent(15))
            putIfItFits(town, cell + right, ObjectType::Station, random);
        if (random.percent(20))
            way = random.percent(50) ? right : right * -1;
        cell = cell + way;
    }
}

Town randomTown(Random& random)
{
    Town town{.layout = random.pick(std::array{Layout::ZigzagOdd, Layout::ZigzagEven, Layout::Diamond}),
              .ground = {random.between(1, 12), random.between(1, 20)},
              .scenario = {.startCash = 5000,
                           .walkers = random.between(1, 300),
                           .temperature = random.between(coldest, hottest),
                           .eventChance = 50,
                           .rivalAfter = random.between(0, 1)}};
    const int clutter = random.between(0, 30);
    town.ground.forEach([&](Cell slot, Ground) {
        town.ground[slot] =
            random.percent(55) ? Ground::Pavement : static_cast<Ground>(random.below(groundLetters.size()));
        if (random.percent(clutter))
            putIfItFits(town, town.cellOf(slot),
                        static_cast<ObjectType>(random.between(1, objectNames().size() - 1)), random);
    });
    for (int line = random.below(4); line > 0; --line)
        layRails(town, random);
    const Cell stand = anyCell(town, random);
    town.objects.clearArea(Rect::around(stand, 0));
    town.objects.put(stand, {ObjectType::Stand});
    return town;
}

} // namespace

class RandomTownsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theRulesOfLinesHoldWhateverThePlayerDoes()
    {
        int played = 0;
        int sold = 0;
        int withPassengers = 0;
        int withCrossings = 0;
        for (int seed = 0; seed < qEnvironmentVariable("GRIDCADE_TOWNS", "60").toInt(); ++seed) {
            Random random(seed);
            const Town town = randomTown(random);
            if (!problems(town).empty())
                continue;
            Game game(atlasOf(town), seed);
            carryOut({.site = static_cast<std::size_t>(
                          random.below(static_cast<int>(game.atlas().sites().size()))),
                      .price = 30,
                      .pitchers = random.between(1, 8),
                      .signs = random.below(3),
                      .upgrades = {random.pick(allUpgrades())}},
                     game);
            game.open();
            Day& day = *game.day();
            if (const auto rival = day.rival())
                QVERIFY(isSafeToStandOn(town.groundAt(rival->at)) &&
                        !specOf(town.groundAt(rival->at)).hasWater);
            for (const Cell sign : day.business().signs())
                QVERIFY(isSafeToStandOn(town.groundAt(sign)));
            const std::size_t firstSite = day.business().site();
            bool hasMoved = false;
            std::vector<Event> events;
            while (!day.isOver()) {
                actAtRandom(day, random);
                hasMoved = hasMoved || day.business().site() != firstSite;
                const int until = day.ticks() + random.between(1, 300);
                std::ranges::copy(run(day, [&] { return day.ticks() >= until; }), std::back_inserter(events));
            }

            const Books& books = day.business().books();
            const auto buyers = whoHad(Event::Kind::Sold, events);
            const auto ended =
                buyers + whoHad(Event::Kind::TiredOfWaiting, events) + whoHad(Event::Kind::SoldOut, events);
            // After a move, those who cannot reach the new site take up their errand again.
            for (const int id : whoHad(Event::Kind::WantsToBuy, events))
                QVERIFY2(ended.count(id) == 1 || (hasMoved && ended.count(id) == 0),
                         "everyone is served or leaves");
            QCOMPARE(books.sold, buyers.size());
            QCOMPARE(books.lostTo(Loss::TooDear), whoHad(Event::Kind::TooDear, events).size());
            QCOMPARE(books.lostTo(Loss::Rival), whoHad(Event::Kind::ChoseRival, events).size());
            QCOMPARE(books.lostTo(Loss::Waiting) + books.lostTo(Loss::SoldOut), ended.size() - buyers.size());
            const Cents paid =
                std::accumulate(events.begin(), events.end(), Cents{0},
                                [](Cents sum, const Event& event) { return sum + event.amount; });
            QCOMPARE(day.business().cash(), 5000 - books.costs() + paid);
            QVERIFY(std::ranges::all_of(
                allSupplies, [&](Supply supply) { return day.business().stock().amountOf(supply) >= 0; }));
            QCOMPARE(books.walkers, planDay(game.atlas(), game.morning(), seed).arrivals.size());
            withPassengers += day.trainloads().empty() ? 0 : 1;
            withCrossings += game.atlas().railway().crossings().empty() ? 0 : 1;
            ++played;
            sold += books.sold;
        }
        QVERIFY(played >= 25 && sold > 10 * played);
        QVERIFY(withPassengers >= 5 && withCrossings >= 10);
    }

    void theBuiltInPlayersCopeWithAnyTown()
    {
        int days = 0;
        for (int seed = 100; seed < 110; ++seed) {
            Random random(seed);
            Town town = randomTown(random);
            town.scenario.startCash = random.pick(std::array{0, 220, 400, 5000});
            if (!problems(town).empty())
                continue;
            const Simulation played = simulate(atlasOf(town), seed, 2, {.actsDuringDay = true});
            for (const Business& evening : played.evenings)
                QVERIFY(evening.cash() >= 0);
            days += static_cast<int>(played.evenings.size());
        }
        QVERIFY(days >= 6);
    }
};

QTEST_GUILESS_MAIN(RandomTownsTest)
#include "random_towns_test.moc"

#include "core/lemonade/players/simulation.h"
#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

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
            town.objects.put(town.cellOf(slot),
                             {static_cast<ObjectType>(random.between(1, objectNames().size() - 1))});
    });
    town.objects.put(town.cellOf({random.below(town.ground.width()), random.below(town.ground.height())}),
                     {ObjectType::Stand});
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
        for (int seed = 0; seed < qEnvironmentVariable("GRIDCADE_TOWNS", "40").toInt(); ++seed) {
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
            ++played;
            sold += books.sold;
        }
        QVERIFY(played >= 25 && sold > 10 * played);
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

#include "core/lemonade/day/trade.h"
#include "core/lemonade/players/simulation.h"
#include "tests/support/street.h"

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

template <typename Row>
std::vector<Row> someOf(std::vector<Row> rows, int percent, std::size_t most, Random& random)
{
    std::erase_if(rows, [&](Row) { return !random.percent(percent); });
    rows.resize(std::min(rows.size(), most));
    return rows;
}

std::vector<Product> someDrinks(Random& random)
{
    const std::vector<Product> drinks = someOf(every<Product>(), 50, mostDrinks, random);
    return drinks.empty() ? std::vector{Product::Lemonade} : drinks;
}

Programme randomProgramme(Random& random)
{
    using enum Twist;
    const auto anyHour = [&] { return random.between(earliestHour, latestHour); };
    const StandType stand = random.pick(every<StandType>());
    Programme programme{
        .kit = {stand, someOf(every<Upgrade>(), 20, specOf(stand).upgrades, random), someDrinks(random)},
        .shop = every<Upgrade>(),
        .largestStand = StandType::Van,
        .rival = {random.percent(50), someDrinks(random), someOf(every<Upgrade>(), 20, mostUpgrades, random)},
        .moments = random.below(mostMomentsADay),
        .orderChance = 80,
        .wealth = random.between(leastWealth, mostWealth),
        .twists = someOf<Twist>({Delays, Tide, Gulls, Auction, Melt, Night}, 40, twistNames.size(), random),
        .rushes = {{.hour = anyHour(), .who = random.pick(allKinds), .people = random.between(1, 40)}}};
    for (const CastMember who : someOf(every<CastMember>(), 40, every<CastMember>().size(), random))
        programme.kit.friends.push_back({who, requestsPerStory});
    for (const CastMember who : someOf(every<CastMember>(), 50, every<CastMember>().size(), random))
        programme.cast.push_back({who});
    programme.calendar.push_back({.day = random.between(1, 2),
                                  .moments = {{random.pick(every<Moment>()), anyHour()}},
                                  .contestHour = anyHour()});
    return programme;
}

/// Tries an action in both games, which must take it alike, and sees to it that a refusal changes nothing.
void tryInBoth(const Action& action, Game& game, Game& twin, Random& random)
{
    const Business before = game.business();
    const bool looksClosely = random.percent(3);
    const QByteArray whole = looksClosely ? saved(game) : QByteArray();
    const bool isDone = apply(game, action).has_value();
    require(apply(twin, action).has_value() == isDone, "a loaded game allows the same actions");
    require(isDone || game.business() == before, "a refusal leaves the business alone");
    require(isDone || !looksClosely || saved(game) == whole, "a refusal changes nothing");
    require(game.business().cash() >= 0, "nobody spends money that is not there");
}

void checkBooks(const Day& day, const std::vector<Event>& events)
{
    const Books& books = day.business().books();
    const auto sum = [](const auto& counts) { return std::accumulate(counts.begin(), counts.end(), 0); };
    int sold = 0;
    Cents revenue = books.contestMarks >= winningMarks ? localMoney(contestPrize, day.town().scenario) : 0;
    for (const Event& event : events) {
        sold += event.kind == Event::Kind::Sold ? 1 : 0;
        revenue += event.kind == Event::Kind::Sold ? event.amount : 0;
    }
    for (const Scene& scene : day.scenes().all()) {
        require(scene.stage != Scene::Stage::Asking, "no question is left open");
        if (scene.stage == Scene::Stage::Answered && scene.answerGiven().cash > 0) {
            sold += scene.answerGiven().cups;
            revenue += localMoney(scene.answerGiven().cash, day.town().scenario);
        }
    }
    require(books.sold == sold && sum(books.soldOf) == sold && sum(books.soldTo) == sold,
            "every cup is in the books");
    require(books.revenue == revenue, "every cent is in the books");
    for (const Supply supply : every<Supply>())
        require(day.business().stock().amountOf(supply) >= 0, "no shelf holds less than nothing");
    for (const WalkerKind kind : allKinds) {
        const Notebook::Page& page = day.business().notebook().page(kind);
        const int ideal = day.street().plan.tastes[rowOf(kind)];
        require(page.sugarFrom <= ideal && ideal <= page.sugarTo, "the notebook is true");
    }
}

/// Plays a morning and its day at random. The twin does the same, and is saved and loaded now and then.
void playAtRandom(Game& game, Game& twin, Random& random)
{
    const auto meddle = [&](int tries) {
        for (; tries > 0; --tries) {
            const Action action = anyAction(game, random);
            const bool movesOn =
                isAmong(action.verb, std::array{Verb::Open, Verb::Wait, Verb::Next, Verb::Retry});
            if (!movesOn && (action.verb != Verb::Site || !game.day() || random.percent(10)))
                tryInBoth(action, game, twin, random);
        }
    };
    meddle(120);
    tryInBoth({Verb::Stock, 48}, game, twin, random);
    tryInBoth({Verb::Open}, game, twin, random);
    if (game.phase() != Phase::Day)
        return;
    std::vector<Event> events;
    while (game.phase() == Phase::Day) {
        const int until = game.day()->ticks() + random.between(1, 200);
        std::ranges::copy(runUntilTick(*game.day(), until), std::back_inserter(events));
        while (twin.phase() == Phase::Day && twin.day()->ticks() < until)
            twin.day()->tick();
        if (random.percent(10))
            twin = resumed(saved(twin));
        require(twin.day()->service() == game.day()->service(), "a loaded stand works as it did");
        meddle(12);
    }
    checkBooks(*game.day(), events);
    require(saved(twin) == saved(game), "a loaded day ends as an unbroken one does");
    tryInBoth({Verb::Next}, game, twin, random);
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
            Plan plan = lemonadePlan(random.below(static_cast<int>(game.atlas().sites().size())), 30,
                                     random.between(1, 8), random.below(3));
            plan.upgrades = {random.pick(Programme().shop)};
            carryOut(plan, game);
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
            const auto putOff = whoHad(Event::Kind::PutOff, events);
            // After a move, those who cannot reach the new site take up their errand again.
            for (const int id : whoHad(Event::Kind::WantsToBuy, events))
                QVERIFY2(ended.count(id) + putOff.count(id) == 1 || hasMoved, "everyone is served or leaves");
            QCOMPARE(books.sold, buyers.size());
            QCOMPARE(books.lostTo(Loss::TooDear), whoHad(Event::Kind::TooDear, events).size());
            QCOMPARE(books.lostTo(Loss::Rival), whoHad(Event::Kind::ChoseRival, events).size());
            QCOMPARE(books.lostTo(Loss::Waiting) + books.lostTo(Loss::SoldOut), ended.size() - buyers.size());
            const Cents paid =
                std::accumulate(events.begin(), events.end(), Cents{0},
                                [](Cents sum, const Event& event) { return sum + event.amount; });
            QCOMPARE(day.business().cash(), 5000 - books.costs() + paid);
            QVERIFY(std::ranges::all_of(every<Supply>(), [&](Supply supply) {
                return day.business().stock().amountOf(supply) >= 0;
            }));
            QCOMPARE(books.walkers, planDay(game.atlas(), game.morning(), seed).arrivals.size());
            withPassengers += day.trainloads().empty() ? 0 : 1;
            withCrossings += game.atlas().railway().crossings().empty() ? 0 : 1;
            ++played;
            sold += books.sold;
        }
        QVERIFY(played >= 25 && sold > 10 * played);
        QVERIFY(withPassengers >= 5 && withCrossings >= 10);
    }

    void anyProgrammeKeepsItsBooksAndSurvivesSaving()
    {
        Tally reached;
        int days = 0;
        for (int seed = 0; seed < qEnvironmentVariable("GRIDCADE_TOWNS", "40").toInt(); ++seed) {
            Random random(seed, {1});
            Town town = randomTown(random);
            town.scenario.programme = randomProgramme(random);
            town.scenario.startCash = random.pick(std::array{1000, 20'000, 200'000});
            if (!problems(town).empty())
                continue;
            Game game(atlasOf(town), seed);
            Game twin = game;
            try {
                for (int day = 0; day < 2; ++day)
                    playAtRandom(game, twin, random);
            } catch (const std::runtime_error& error) {
                QFAIL(qPrintable(QString("seed %1: %2").arg(seed).arg(error.what())));
            }
            days += game.business().day() - 1;
            reached.cups += game.business().tally().cups;
            reached.contestMarks += game.business().tally().contestMarks;
        }
        QVERIFY(days >= 25 && reached.cups > 10 * days && reached.contestMarks > 0);
    }

    void theBuiltInPlayersCopeWithAnyTown()
    {
        int days = 0;
        for (int seed = 100; seed < 110; ++seed) {
            Random random(seed);
            Town town = randomTown(random);
            if (seed % 2 == 0)
                town.scenario.programme = randomProgramme(random);
            town.scenario.startCash = random.pick(std::array{0, 220, 400, 5000});
            if (!problems(town).empty())
                continue;
            const Simulation played = simulate(atlasOf(town), seed, 2, activePlayer());
            for (const Business& evening : played.evenings)
                QVERIFY(evening.cash() >= 0);
            days += static_cast<int>(played.evenings.size());
        }
        QVERIFY(days >= 6);
    }
};

QTEST_GUILESS_MAIN(RandomTownsTest)
#include "random_towns_test.moc"

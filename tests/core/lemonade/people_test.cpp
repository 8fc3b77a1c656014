#include "core/base/text.h"
#include "core/lemonade/people/cast.h"
#include "core/lemonade/people/rival.h"
#include "tests/support/street.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// Someone of the cast, with their story at a request for this wish.
Friendship friendWishing(Wish wish)
{
    for (const CastMember who : every<CastMember>()) {
        for (int met = 0; met < requestsPerStory; ++met) {
            if (specOf(who).requests[met].wish == wish)
                return {who, met};
        }
    }
    throw std::runtime_error("nobody has that wish");
}

CastMember memberWith(Reward::Kind reward)
{
    const std::vector<CastMember> cast = every<CastMember>();
    return *std::ranges::find(cast, reward, [](CastMember who) { return specOf(who).reward.kind; });
}

Game gameWith(const Friendship& friendship, Scenario scenario = calmScenario(1))
{
    scenario.programme.cast = {{friendship.who}};
    for (int day = 1; day <= 5; ++day)
        scenario.programme.calendar.push_back({.day = day, .weather = Weather{24}});
    return {atlasOf(twoStreets(scenario)), 1, false,
            Company{ampleCash, {.products = every<Product>(), .friends = {friendship}}}};
}

/// Plays until a day on which they come by, and returns whether their request was granted.
bool isGranted(Wish wish, const QStringList& morning, const QString& onSight = {})
{
    const Friendship friendship = friendWishing(wish);
    Game game = gameWith(friendship);
    act(game, {"price 20"});
    act(game, morning);
    while (true) {
        act(game, {"stock 12", "open"});
        Day& day = *game.day();
        run(day, [&] {
            return std::ranges::any_of(day.walkers(), [&](const Walker& walker) {
                return walker.cast && (onSight.isEmpty() || walker.activity == Activity::Standing);
            });
        });
        if (!day.isOver())
            break;
        act(game, {"next"});
    }
    if (!onSight.isEmpty())
        act(game, {onSight});
    act(game, {"wait 1000"});
    return game.business().friendship(friendship.who)->requestsMet == friendship.requestsMet + 1;
}

QString withNumberOf(Wish wish, const QString& line, int more = 0)
{
    const Friendship friendship = friendWishing(wish);
    return line.arg(specOf(friendship.who).requests[friendship.requestsMet].number + more);
}

Scenario withRival(int after = 2)
{
    Scenario scenario = calmScenario();
    scenario.rivalAfter = after;
    return scenario;
}

const Business& rivalOf(const Game& game)
{
    return game.day()->street().stallOf(Vendor::Rival)->business;
}

} // namespace

class PeopleTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void someoneOfTheCastComesFromTheirDayAndAsksAtOnce()
    {
        const CastMember who = friendWishing(Wish::Cup).who;
        Scenario scenario = calmScenario(1);
        scenario.programme.cast = {{who, 2}};
        Game game(atlasOf(twoStreets(scenario)), 1);
        playWholeDay(game);
        QVERIFY(!game.business().friendship(who));
        playWholeDay(game);
        QCOMPARE(game.business().kit().friends, (std::vector<Friendship>{{who, 1}}));
        QCOMPARE(castAbout(1, {}, game.business().kit()), std::vector{who});
    }

    void eachWishIsGrantedByWhatItAsksFor()
    {
        QVERIFY(isGranted(Wish::Cup, {}) && !isGranted(Wish::Cup, {"price 500"}));
        const int liked = tastesIn({}, 1)[rowOf(specOf(friendWishing(Wish::Loved).who).kind)];
        QVERIFY(isGranted(Wish::Loved, {QString("sugar %1").arg(liked)}));
        QVERIFY(!isGranted(Wish::Loved, {"ice 5"}));
        QVERIFY(isGranted(Wish::Cheap, {withNumberOf(Wish::Cheap, "price %1")}));
        QVERIFY(!isGranted(Wish::Cheap, {withNumberOf(Wish::Cheap, "price %1", 1)}));
        QVERIFY(isGranted(Wish::Icy, {withNumberOf(Wish::Icy, "ice %1")}));
        QVERIFY(!isGranted(Wish::Icy, {withNumberOf(Wish::Icy, "ice %1", -1)}));
        QVERIFY(isGranted(Wish::Plain, {withNumberOf(Wish::Plain, "ice %1")}));
        QVERIFY(!isGranted(Wish::Plain, {withNumberOf(Wish::Plain, "ice %1", 1)}));
        QVERIFY(isGranted(Wish::Called, {}, "call") && !isGranted(Wish::Called, {}));
        QVERIFY(isGranted(Wish::Sample, {}, "samples") && !isGranted(Wish::Sample, {}));
        QVERIFY(isGranted(Wish::Away, {"site 1"}) && !isGranted(Wish::Away, {}));
        const QString favourite = toQString(idOf(specOf(friendWishing(Wish::Favourite).who).favourite));
        QVERIFY(isGranted(Wish::Favourite, {"add " + favourite, "stock 12 " + favourite}));
        QVERIFY(!isGranted(Wish::Favourite, {}));
    }

    void aQuickCupIsOneThatWasNotWaitedFor()
    {
        const Friendship friendship = friendWishing(Wish::Quick);
        Arrival arrival = customer(0, 0, true);
        arrival.walker.cast = friendship.who;
        arrival.walker.hasRequest = true;
        for (const int mixingTicks : {1, 60 * ticksPerSecond}) {
            Day day(atlasOf(street()), stocked(1, 50, {.friends = {friendship}}),
                    {.arrivals = {arrival}, .service = {.mixingTicks = mixingTicks}});
            QCOMPARE(whoHad(Event::Kind::Granted, run(day)).size(), mixingTicks == 1 ? 1 : 0);
            QCOMPARE(day.business().books().sold, 1);
        }
    }

    void eachStoryEndsInItsReward()
    {
        for (const CastMember who : every<CastMember>()) {
            const Reward& reward = specOf(who).reward;
            const SharedAtlas atlas = gameWith({who}).sharedAtlas();
            Business business(ampleCash);
            for (int met = 1; met <= requestsPerStory; ++met) {
                business.meetRequest(who);
                const auto isWon = [&](Reward::Kind kind) {
                    return met == requestsPerStory && reward.kind == kind;
                };
                QCOMPARE(business.kit().products.size(), isWon(Reward::Kind::Recipe) ? 2 : 1);
                QCOMPARE(rentsOn(1, *atlas, business.kit(), 1)[1], isWon(Reward::Kind::Site) ? 0 : usualRent);
                QCOMPARE(staffOf(business.kit()).size(), isWon(Reward::Kind::Hire) ? 1 : 0);
            }
            QCOMPARE(business.kit().products.back(), reward.product);
        }
    }

    void aRivalComesToYesterdaysSiteAndTradesByTheSameRules()
    {
        Game game(atlasOf(twoStreets(withRival())), 1);
        QCOMPARE(playWholeDay(game, lemonadePlan(0, 90, 6)).lostTo(Loss::Rival), 0);
        act(game, {"site 1"});
        QCOMPARE(must(game.rivalSite()), 0);
        act(game, {"site 0", "repeat", "open"});
        Day& day = *game.day();
        const Site cart = must(day.rival());
        const Books& books = rivalOf(game).books();
        QCOMPARE(books.openingCash, rivalOnArrival(game.atlas().scenario()).cash());
        QVERIFY(books.spentOn(Cost::Rent) == 0 && books.spentOn(Cost::Stock) > 0);
        std::map<int, Cents> paid;
        run(day, [&] {
            for (const Walker& walker : day.walkers()) {
                require(walker.motion.tile() != cart.at, "nobody walks through the cart");
                if (walker.vendor == Vendor::Rival && walker.hasCup)
                    paid[walker.id] = walker.agreedPrice;
            }
            return false;
        });
        QVERIFY(!paid.empty() && day.business().books().lostTo(Loss::Rival) > 0);
        QCOMPARE(day.business().books().rivalSold, std::ssize(paid));
        QCOMPARE(books.revenue, std::accumulate(paid.begin(), paid.end(), Cents{0},
                                                [](Cents sum, const auto& cup) { return sum + cup.second; }));
        const Cents cash = rivalOf(game).cash();
        act(game, {"next", "repeat", "open"});
        QCOMPARE(rivalOf(game).books().openingCash, cash);
    }

    void aRivalWhoRoamsCallsToGroups()
    {
        Scenario scenario = withRival(1);
        scenario.programme.rival.roams = true;
        scenario.walkers = 300;
        Game game(atlasOf(twoStreets(scenario)), 1);
        act(game, {"stock 12", "open", "wait 1000"});
        const Books& books = rivalOf(game).books();
        QVERIFY(books.calls >= 3 && books.wonByCalls >= books.calls);
    }

    void openingAtHomeAndMovingAtOnceDoesNotAvoidHim()
    {
        for (const int after : {1, 2, 3}) {
            Game game(atlasOf(twoStreets(withRival(after))), 1);
            for (int day = 1; day <= 3; ++day)
                act(game, {"site 0", "stock 12", "open", "site 1", "wait 1000", "next"});
            act(game, {"site 0"});
            QCOMPARE(must(game.rivalSite()), 1);
            act(game, {"stock 12", "open"});
            QVERIFY(!game.day()->rival());
            act(game, {"wait 5", "site 1"});
            QVERIFY(game.day()->rival());
            const Cents rent = rivalOf(game).books().spentOn(Cost::Rent);
            QVERIFY(rent > 0 && rent <= usualRent);
        }
    }

    void heUndercutsANeighbourButWillNotRuinHimself()
    {
        const auto answerTo = [](Cents price) {
            Game game(atlasOf(twoStreets(withRival(1))), 1);
            act(game, {QString("price %1").arg(price), "stock 12", "open", "wait 1"});
            return rivalOf(game).price();
        };
        const Cents usual = answerTo(highestPrice);
        QVERIFY(usual < highestPrice / 2 && answerTo(usual) < usual);
        QVERIFY(answerTo(0) >= usual / 2);
    }

    void scoutingCostsACupAndTimeAndShowsHisBusiness()
    {
        Game game(atlasOf(twoStreets(withRival(1))), 1);
        act(game, {"stock 12", "open"});
        QVERIFY(!must(must(viewOf(game).day).rival).scouted);
        act(game, {"scout"});
        QCOMPARE(game.business().books().spentOn(Cost::Sundries), rivalOf(game).price());
        QCOMPARE(rivalOf(game).books().revenue, rivalOf(game).price());
        QCOMPARE(game.day()->work().errandTicksLeft(), scoutingTicks);
        QVERIFY(must(must(viewOf(game).day).rival).scouted == rivalOf(game));
        QVERIFY(std::ranges::any_of(
            allKinds, [&](WalkerKind kind) { return game.business().notebook().page(kind).knowsSugar(); }));
        VERIFY_CONTAINS(messageOf(attempt(game, "scout")), "tasted");
        VERIFY_CONTAINS(messageOf(dayInStreet(stocked(1), {}).act({Verb::Scout})), "No rival");
    }

    void hisStoryMovesOnAtNightIfHeWasBeaten()
    {
        for (const Wish wish : {Wish::Undercut, Wish::Outbrew, Wish::Outsell}) {
            const Friendship friendship = friendWishing(wish);
            for (const bool beatsHim : {false, true}) {
                Game game = gameWith(friendship, withRival(1));
                for (const WalkerKind kind : allKinds)
                    game.morning().reputation(kind).shift(beatsHim ? 500 : -500);
                const Books books = playWholeDay(game, lemonadePlan(0, beatsHim ? 5 : highestPrice, 12));
                QCOMPARE(books.hasOutsoldRival, beatsHim);
                QCOMPARE(game.business().friendship(friendship.who)->requestsMet,
                         friendship.requestsMet + (beatsHim ? 1 : 0));
            }
        }
    }

    void atTheEndOfHisStoryHeCanBeBoughtOutAndHired()
    {
        const CastMember who = memberWith(Reward::Kind::Rival);
        Game early = gameWith({who, requestsPerStory - 1}, withRival(1));
        VERIFY_CONTAINS(messageOf(attempt(early, "buyout")), "willing");
        Game game = gameWith({who, requestsPerStory}, withRival(1));
        const Cents price = must(game.rivalsPrice());
        QVERIFY(game.rivalSite() && staffOf(game.business().kit()).empty());
        act(game, {"buyout"});
        QCOMPARE(game.business().cash(), ampleCash - price);
        QVERIFY(!game.rivalSite() && !game.rivalsPrice());
        QCOMPARE(staffOf(game.business().kit()), std::vector{who});
    }

    void aBranchPaysItsRentAndWageAndBringsInItsTakings()
    {
        const CastMember who = memberWith(Reward::Kind::Hire);
        const QString id = toQString(idOf(who));
        const Cents daily = usualRent + specOf(who).reward.wage;
        Game stranger = gameWith({who});
        VERIFY_CONTAINS(messageOf(attempt(stranger, "post 1 " + id)), "does not work");
        Game game = gameWith({who, requestsPerStory}, calmScenario());
        VERIFY_CONTAINS(messageOf(attempt(game, "post 0 " + id)), "already");
        act(game, {"post 1 " + id, "unpost " + id});
        QCOMPARE(game.business().cash(), ampleCash);
        act(game, {"post 1 " + id, "price 40", "stock 60"});
        VERIFY_CONTAINS(messageOf(attempt(game, "site 1")), "Your staff");
        QCOMPARE(game.business().books().spentOn(Cost::Branches), daily);
        const Cents ownStock = game.business().books().spentOn(Cost::Stock);

        act(game, {"open"});
        const auto soldThere = std::ranges::count_if(run(*game.day()), [](const Event& event) {
            return event.kind == Event::Kind::Sold && event.vendor == Vendor::Second;
        });
        const Books books = game.business().books();
        QVERIFY(soldThere > 0 && books.sold > soldThere);
        QCOMPARE(books.branchSold, soldThere);
        QCOMPARE(books.branchRevenue, 40 * soldThere);
        QCOMPARE(books.revenue, 40 * books.sold);
        QCOMPARE(books.spentOn(Cost::Stock) - ownStock,
                 ownStock / 5 * ((soldThere + cupsPerPitcher - 1) / cupsPerPitcher));
        act(game, {"next"});
        QCOMPARE(game.business().books().spentOn(Cost::Branches), daily);
    }
};

QTEST_GUILESS_MAIN(PeopleTest)
#include "people_test.moc"

#include "core/lemonade/day/calls.h"
#include "core/lemonade/day/trade.h"
#include "tests/support/street.h"

#include <set>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

Game gameOf(const Programme& programme, int walkers = 1, Town town = twoStreets())
{
    town.scenario = calmScenario(walkers);
    town.scenario.programme = programme;
    return {atlasOf(town), 1};
}

/// Returns a day at the tick at which this moment asks its question.
Day dayAsking(Moment moment, int walkers = 1)
{
    Game game = gameOf({.wealth = 150, .calendar = {{.moments = {{moment, 10}}}}}, walkers);
    act(game, {"price 20", "stock 120", "open"});
    Day day = *game.day();
    run(day, [&] { return day.scenes().asking() != nullptr; });
    require(!day.isOver(), "the actors reach the stand");
    return day;
}

Game gameWithOrder()
{
    return gameOf({.calendar = {{.day = 2, .order = Order{.day = 2, .cups = 18, .price = 80}}}});
}

} // namespace

class ProgrammeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyMomentCanBeAnsweredEachWay_data()
    {
        QVERIFY(every<Moment>().size() >= 30);
        QTest::addColumn<int>("row");
        for (const Moment moment : every<Moment>())
            QTest::newRow(specOf(moment).id.c_str()) << static_cast<int>(moment);
    }

    void everyMomentCanBeAnsweredEachWay()
    {
        QFETCH(const int, row);
        const MomentSpec& spec = specOf(static_cast<Moment>(row));
        const Day asking = dayAsking(static_cast<Moment>(row));
        const Scenario& scenario = asking.town().scenario;
        const Business& before = asking.business();
        QVERIFY2(checkAnswer(spec.answers.back(), Business(0), 0, scenario), "doing nothing needs nothing");
        for (std::int64_t number = 1; const Answer& answer : spec.answers) {
            Day day = asking;
            const Business& after = day.business();
            QVERIFY(!day.act({Verb::Answer, 0}) && !day.act({Verb::Answer, std::ssize(spec.answers) + 1}));
            must(day.act({Verb::Answer, number++}));
            QVERIFY(!day.act({Verb::Answer, 1}));
            QCOMPARE(after.cash() - before.cash(), localMoney(answer.cash, scenario));
            QCOMPARE(after.stock().amountOf(Supply::Cups) - before.stock().amountOf(Supply::Cups),
                     answer.pitchers * cupsPerPitcher - answer.cups);
            QCOMPARE(after.reputation(spec.kind).value() - before.reputation(spec.kind).value(),
                     answer.goodwill);
            QCOMPARE(day.work().errandTicksLeft(), answer.seconds * ticksPerSecond);
            QCOMPARE(day.work().voice(), fullVoice + std::min(answer.voice, 0) * fullVoice / 100);
            QVERIFY(!answer.spills || after.stock().cupsMixed(Product::Lemonade) == 0);
            QVERIFY(!answer.teaches || after.notebook().page(spec.kind).knowsSugar());
            QCOMPARE(day.service().luresPercent, answer.spell.luresPercent);
            QCOMPARE(day.service().repelsPercent, answer.spell.repelsPercent);
            QCOMPARE(day.service().paysPercent, answer.spell.paysPercent);
            QCOMPARE(day.service().servingTicks, Service().servingTicks * answer.spell.servingPercent / 100);

            std::set<int> actors;
            for (const Walker& walker : day.walkers()) {
                if (walker.role == Role::Actor)
                    actors.insert(walker.id);
            }
            QCOMPARE(std::ssize(actors), spec.actors);
            const auto bought = std::ranges::count_if(run(day), [&](const Event& event) {
                return event.kind == Event::Kind::Sold && actors.contains(event.walker) &&
                       (answer.browse || event.amount == localMoney(answer.eachPays, scenario));
            });
            QCOMPARE(bought, spec.actors * (answer.browse ? 1 : answer.eachBuys));
            QVERIFY(after.books().momentsMet == 1 && after.books().momentsAnswered == 1);
        }
    }

    void aQuestionThatIsIgnoredTakesItsLastAnswerAndASpellWearsOff()
    {
        Day day = dayAsking(rowNamed<Moment>("wasps"));
        const Scene& scene = day.scenes().all().front();
        const int asked = scene.since;
        run(day, [&] { return !day.scenes().asking(); });
        QCOMPARE(scene.since, asked + ticksToAnswer);
        QCOMPARE(scene.answer, specOf(scene.moment).answers.size() - 1);
        QCOMPARE(day.business().books().momentsAnswered, 0);
        run(day, [&] { return day.service() == day.business().service(); });
        QCOMPARE(day.ticks(), scene.since + scene.answerGiven().spell.seconds * ticksPerSecond);
    }

    void anAnswerIsRefusedForWhatTheSellerLacks()
    {
        const auto refusal = [](const Answer& answer) {
            return messageOf(checkAnswer(answer, Business(50), fullVoice / 10, {}));
        };
        VERIFY_CONTAINS(refusal({.cash = -55}), "money");
        VERIFY_CONTAINS(refusal({.cups = 1}), "cups");
        VERIFY_CONTAINS(refusal({.voice = -11}), "voice");
        QCOMPARE(refusal({.cash = -50, .voice = -10}), "");
    }

    void aDayHasItsNumberOfDifferentMomentsThatSuitTheWeather()
    {
        const Scenario scenario{.programme = {.moments = 3}};
        const Weather weather{coldest, true};
        for (int day = 1; day <= 20; ++day) {
            const std::vector<PlannedMoment> planned = momentsOn(day, weather, scenario, 1);
            std::set<Moment> different;
            for (const PlannedMoment& each : planned) {
                QVERIFY(specOf(each.moment).rain.value_or(true) &&
                        specOf(each.moment).leastTemperature == coldest);
                different.insert(each.moment);
            }
            QVERIFY(different.size() == planned.size() && (planned.size() == 3 || planned.size() == 4));
        }
        QVERIFY(momentsOn(1, weather, {}, 1).empty());
    }

    void anAcceptedOrderIsFetchedAtItsPrice()
    {
        Game game = gameWithOrder();
        VERIFY_CONTAINS(messageOf(attempt(game, "accept 3")), "Nobody has asked");
        act(game, {"accept 2", "price 500", "stock 24", "open", "wait 1000", "next", "repeat"});
        VERIFY_CONTAINS(messageOf(attempt(game, "decline 2")), "yesterday");
        QCOMPARE(std::ranges::count(game.timeline(), Mark::Kind::Order, &Mark::kind), 1);
        act(game, {"open", "wait 1000"});
        const Books& books = game.business().books();
        QVERIFY(books.ordersFilled == 1 && books.ordersMissed == 0);
        QCOMPARE(books.revenue, 18 * 80);
    }

    void aMissedOrderIsASlightAndADeclinedOneIsNot()
    {
        const auto eveningAfter = [](const QStringList& answers) {
            Game game = gameWithOrder();
            act(game, answers);
            act(game, {"price 500", "stock 12", "open", "wait 1000", "next", "repeat", "open", "wait 1000"});
            return game.business();
        };
        const Business missed = eveningAfter({"accept 2"});
        QVERIFY(missed.books().ordersFilled == 0 && missed.books().ordersMissed == 1);
        QVERIFY(missed.reputation(WalkerKind::Commuter).value() <= Reputation().value() - missedOrderSlight);
        const Business declined = eveningAfter({"accept 2", "decline 2"});
        QVERIFY(declined.books().sold == 0 && declined.books().ordersMissed == 0);
        QCOMPARE(declined.reputation(WalkerKind::Commuter).value(), Reputation().value());
    }

    void theJudgesMarkTheRecipeAndAGoodOneWinsThePrize()
    {
        const auto booksWith = [](int sugar, int ice) {
            Game game = gameOf({.calendar = {{.weather = Weather{24}, .contestHour = 12}}});
            act(game, {"price 500", QString("sugar %1").arg(sugar), QString("ice %1").arg(ice), "stock 12",
                       "open"});
            require(whoHad(Event::Kind::Judged, run(*game.day())).size() == 3, "three judges taste");
            return game.business().books();
        };
        const ByKind<int> tastes = tastesIn({}, 1);
        std::array<int, 3> liked{};
        std::ranges::transform(judgesOn(1), liked.begin(),
                               [&](WalkerKind kind) { return tastes[rowOf(kind)]; });
        std::ranges::sort(liked);
        const Books good = booksWith(liked[1], 2);
        int marks = 0;
        for (const int ideal : liked)
            marks += (opinionOf(Product::Lemonade, {liked[1], 2}, {ideal, 24}).satisfaction + 50) / 100;
        QCOMPARE(good.contestMarks, marks);
        QCOMPARE(good.revenue, marks >= winningMarks ? contestPrize : 0);
        const Books bad = booksWith(mostSugar, mostIce);
        QVERIFY(bad.contestMarks < good.contestMarks && bad.revenue == 0);
    }

    void aRushBringsItsPeopleAtItsHourOnItsDays()
    {
        Game game = gameOf({.rushes = {{.hour = 15, .people = 30, .days = Rush::Days::Weekdays}}});
        const int tick = tickAtHour(15, {});
        QCOMPARE(game.timeline().front().tick, tick);
        act(game, {"stock 12", "open"});
        runUntilTick(*game.day(), tick);
        QVERIFY(game.business().books().walkers <= 1);
        runUntilTick(*game.day(), tick + ticksPerHour);
        QVERIFY(game.business().books().walkers >= 30);
        QVERIFY(!game.atlas().scenario().programme.rushes.front().happensOn(true));
    }

    void theTideShutsAStandOnTheSand()
    {
        Game game = gameOf({.twists = {Twist::Tide}}, 200,
                           townFrom({"HHHHHHHHHHH", "ppppppppppp", "ppppppppppp", "sssssssssss",
                                     "sssssSsssss", "wwwwwwwwwww"}));
        act(game, {"price 30", "stock 120", "open"});
        Day& day = *game.day();
        const HighTide tide = must(game.agenda().tide);
        QVERIFY(must(game.agenda(1).tide).to != tide.to);
        runUntilTick(day, tide.from);
        VERIFY_CONTAINS(messageOf(day.act({Verb::Call})), "tide");
        VERIFY_CONTAINS(messageOf(resumed(saved(game)).day()->act({Verb::Call})), "tide");
        QCOMPARE(whoHad(Event::Kind::Sold, runUntilTick(day, tide.to)), QList<int>());
        run(day);
        QVERIFY(day.business().books().sold > 0);
    }

    void gullsUpsetThePitcherUnlessACallOrAnOwlScaresThem()
    {
        Game game = gameOf({.twists = {Twist::Gulls}});
        act(game, {"stock 24", "open"});
        Day raided = *game.day();
        run(raided, [&] { return raided.gulls().flock(raided.street()).has_value(); });
        const int landed = raided.ticks();
        runUntilTick(raided, landed + ticksToRaid - ticksPerSecond);
        Day scared = raided;
        const Cell flock = floorDivide(must(scared.gulls().flock(scared.street())), unitsPerTile);
        must(scared.act({.verb = Verb::CallAt, .slot = flock}));
        for (Day* day : {&raided, &scared})
            runUntilTick(*day, landed + ticksToRaid + 1);
        QCOMPARE(raided.business().stock().cupsMixed(Product::Lemonade), 0);
        QCOMPARE(raided.service().repelsPercent, squabbleRepelsPercent);
        QVERIFY(scared.business().stock().cupsMixed(Product::Lemonade) > 0 &&
                scared.service().repelsPercent == 0);

        Game guarded = gameOf({.kit = {.upgrades = {rowNamed<Upgrade>("owl")}}, .twists = {Twist::Gulls}});
        act(guarded, {"stock 24", "open"});
        QVERIFY(whoHad(Event::Kind::GullsRaided, run(*guarded.day())).isEmpty());
    }

    void anAuctionChangesTheRentsThatArePaid()
    {
        Game game = gameOf({.twists = {Twist::Auction}});
        std::set<Cents> paid;
        for (int day = 0; day < 6; ++day) {
            const std::vector<Cents> rents = game.rents();
            QCOMPARE(rents.front(), 0);
            QCOMPARE(playWholeDay(game, lemonadePlan(1, 50, 1)).spentOn(Cost::Rent), rents[1]);
            paid.insert(rents[1]);
        }
        QVERIFY(paid.size() > 2);
    }

    void iceMeltsByTheHourWithoutACooler()
    {
        for (const std::vector<Upgrade>& upgrades : {std::vector<Upgrade>{}, {Upgrade::Cooler}}) {
            Game game = gameOf({.kit = {.upgrades = upgrades}, .twists = {Twist::Melt}});
            act(game, {"price 500", "stock 120", "open"});
            const int ice = game.business().stock().amountOf(Supply::Ice);
            runUntilTick(*game.day(), ticksPerHour);
            const int melted = upgrades.empty() ? ice * meltPercentPerHour / 100 : 0;
            QCOMPARE(game.business().stock().amountOf(Supply::Ice), ice - melted);
            QCOMPARE(game.business().books().iceMelted, melted);
        }
    }

    void afterDarkAStandNeedsLightsAndPeopleFeelTheCold()
    {
        for (const std::vector<Upgrade>& upgrades :
             {std::vector<Upgrade>{}, {rowNamed<Upgrade>("lanterns")}}) {
            Game game = gameOf({.kit = {.upgrades = upgrades},
                                .twists = {Twist::Night},
                                .calendar = {{.weather = Weather{24}}}},
                               150);
            act(game, {"stock 60", "open"});
            Day& day = *game.day();
            const int usual = day.service().noticeSteps;
            QVERIFY(
                whoHad(Event::Kind::Chilly, runUntilTick(day, tickAtHour(nightfallHour, day.town().scenario)))
                    .isEmpty());
            QCOMPARE(day.service().noticeSteps, upgrades.empty() ? usual / 2 : usual);
            QVERIFY(!whoHad(Event::Kind::Chilly, run(day)).isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(ProgrammeTest)
#include "programme_test.moc"

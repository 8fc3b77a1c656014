#include "core/lemonade/day/calls.h"
#include "core/lemonade/day/trade.h"
#include "tests/support/street.h"

#include <set>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// Returns people who are not thirsty, and walk from the west as one group.
std::vector<Arrival> group(int people, int luck)
{
    std::vector<Arrival> arrivals;
    arrivals.reserve(people);
    for (int id = 0; id < people; ++id)
        arrivals.push_back(withLuck(passer(id, 0, true), CallLuck, luck));
    return arrivals;
}

Action callTo(const Walker& walker)
{
    return {.verb = Verb::CallAt, .slot = walker.motion.tile()};
}

void runUntilFree(Day& day)
{
    run(day, [&] { return day.work().errand() == Errand::None; });
}

/// Returns what happens to someone who meets the first customer as they leave with a cup of this sugar.
std::vector<Event> afterMeetingACustomer(int sugar, const Arrival& hearer)
{
    Business business = stocked(1);
    business.setDrink({.price = 50, .recipe = {.sugar = sugar}});
    must(business.stockUp(Product::Lemonade, cupsPerPitcher));
    // Nobody notices this stand before they are at it.
    Day day(atlasOf(street()), business,
            {.arrivals = {customer(0, 0, true), hearer},
             .service = {.mixingTicks = 1, .noticeSteps = spotsPerTile}});
    return run(day);
}

} // namespace

class SellingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aCallSpendsVoiceWhichComesBack()
    {
        Day day = dayInStreet(stocked(1), {});
        must(day.act({Verb::Call}));
        QCOMPARE(day.work().voice(), fullVoice - voicePerCall);
        VERIFY_CONTAINS(messageOf(day.act({Verb::Call})), "still calling");
        runUntilFree(day);
        QCOMPARE(day.ticks(), callingTicks);
        QCOMPARE(day.work().voice(),
                 fullVoice - voicePerCall + callingTicks * (voicePerTick * day.service().voicePercent / 100));
        while (day.work().voice() >= voicePerCall) {
            must(day.act({Verb::Call}));
            runUntilFree(day);
        }
        VERIFY_CONTAINS(messageOf(day.act({Verb::Call})), "needs a rest");
        run(day);
        QCOMPARE(day.work().voice(), fullVoice);
        VERIFY_CONTAINS(messageOf(dayInStreet(stocked(0), {}).act({Verb::Call})), "nothing to offer");
    }

    void aCallReachesOnlyThoseWhereItIsAimed()
    {
        Day unaimed = dayInStreet(stocked(1), {withLuck(passer(0, 0, true), CallLuck, 0),
                                               withLuck(passer(1, 50, false), CallLuck, 0)});
        runUntilTick(unaimed, 80);
        Day aimed = unaimed;
        must(unaimed.act({Verb::Call}));
        QCOMPARE(whoHad(Event::Kind::Sold, run(unaimed)).first(), 0);
        QCOMPARE(unaimed.business().books().wonByCalls, 1);
        VERIFY_CONTAINS(messageOf(aimed.act({.verb = Verb::CallAt, .slot = {99, 1}})), "outside");
        must(aimed.act(callTo(*aimed.walker(1))));
        QCOMPARE(whoHad(Event::Kind::WantsToBuy, aimed.tick()), QList<int>{1});
        QCOMPARE(aimed.walker(0)->callsHeard, 0);

        Day far(atlasOf(townFrom({"HS" + QString(40, 'H'), QString(42, 'p')})), stocked(1), {});
        VERIFY_CONTAINS(messageOf(far.act({.verb = Verb::CallAt, .slot = {40, 1}})), "does not carry");
        QCOMPARE(far.work().voice(), fullVoice);
    }

    void aGroupIsWonByACallThatEachWouldShrugOffAlone()
    {
        const int luck = temptedByCallPercent(1, fullVoice);
        for (const int people : {1, 5}) {
            Day day = dayInStreet(stocked(1), group(people, luck));
            runUntilTick(day, 60);
            QCOMPARE(groupsInEarshot(day.stalls().front(), day.street()).front().listeners, people);
            must(day.act(callTo(*day.walker(0))));
            QCOMPARE(whoHad(Event::Kind::Shrugged, run(day)).size(), people == 1 ? 1 : 0);
            QCOMPARE(day.business().books().wonByCalls, people == 1 ? 0 : people);
        }
        QCOMPARE(temptedByCallPercent(5, clearVoice - 1), temptedByCallPercent(5, clearVoice) / 2);
    }

    void aSecondCallTiresPeople()
    {
        Day day = dayInStreet(stocked(1), group(1, 99));
        runUntilTick(day, 30);
        must(day.act(callTo(*day.walker(0))));
        runUntilFree(day);
        must(day.act(callTo(*day.walker(0))));
        QCOMPARE(whoHad(Event::Kind::TiredOfCalls, day.tick()), QList<int>{0});
        QVERIFY(!day.walker(0)->isUndecided());
    }

    void thoseWhoAreCalledPayMore()
    {
        for (const int price : {calledPaysPercent, calledPaysPercent + 1}) {
            Day day = dayInStreet(stocked(1, price), group(1, 0));
            runUntilTick(day, 60);
            must(day.act({Verb::Call}));
            run(day);
            QCOMPARE(day.business().books().sold, price == calledPaysPercent ? 1 : 0);
        }
    }

    void callingStopsTheServingUnlessThereIsAHelper()
    {
        for (const bool hasHelper : {false, true}) {
            Day quiet(atlasOf(street()), stocked(1),
                      {.arrivals = {customer(0, 200, true)}, .service = {.hasHelper = hasHelper}});
            run(quiet, [&] { return quiet.walker(0) && quiet.walker(0)->activity == Activity::BeingServed; });
            Day loud = quiet;
            must(loud.act({Verb::Call}));
            for (Day* day : {&quiet, &loud})
                run(*day, [&] { return day->business().books().sold == 1; });
            QCOMPARE(loud.ticks() - quiet.ticks(), hasHelper ? 0 : callingTicks);
        }
    }

    void aSampleCostsACupCalmsTheLineAndFillsTheNotebook()
    {
        Day day = dayInStreet(stocked(1), {customer(0, 0, true), customer(1, 10, true)});
        VERIFY_CONTAINS(messageOf(day.act({Verb::Samples})), "Nobody is near");
        run(day, [&] {
            return day.business().stock().cupsMixed(Product::Lemonade) > 0 && waitingIn(day) == 2 &&
                   day.walker(1)->waited > 5;
        });
        must(day.act({Verb::Samples}));
        QCOMPARE(day.business().cupsLeft(), cupsPerPitcher - 1);
        QCOMPARE(day.walker(1)->waited, 0);
        QCOMPARE(day.work().errandTicksLeft(), samplingTicks);
        QVERIFY(day.business().notebook().page(WalkerKind::Commuter).knowsSugar());
        QVERIFY(!day.business().notebook().page(WalkerKind::Child).knowsSugar());
        runUntilFree(day);
        VERIFY_CONTAINS(messageOf(day.act({Verb::Samples})), "Nobody is near");
    }

    void aPasserByWhoLovesASampleMayBuy()
    {
        Day day = dayInStreet(stocked(1), {withLuck(passer(0, 100, true), SampleLuck, 0),
                                           withLuck(passer(1, 100, true), SampleLuck, 99)});
        run(day, [&] { return day.walker(1) && day.isPassingWithin(*day.walker(1), sampleSteps / 2); });
        must(day.act({Verb::Samples}));
        const auto events = run(day);
        QCOMPARE(whoHad(Event::Kind::Tasted, events), (QList<int>{0, 1}));
        QCOMPARE(whoHad(Event::Kind::Sold, events), QList<int>{0});
    }

    void aPleasedCustomerTemptsThoseWhomTheyPass()
    {
        const Arrival hearer = withLuck(passer(1, 220, false), WordLuck, 0);
        const auto events = afterMeetingACustomer(4, hearer);
        QCOMPARE(whoHad(Event::Kind::Tempted, events), QList<int>{1});
        QCOMPARE(whoHad(Event::Kind::Sold, events), (QList<int>{0, 1}));
        QCOMPARE(whoHad(Event::Kind::Sold, afterMeetingACustomer(mostSugar, hearer)), QList<int>{0});
        QCOMPARE(whoHad(Event::Kind::Sold, afterMeetingACustomer(4, withLuck(hearer, WordLuck, 99))),
                 QList<int>{0});
    }

    void aGrimacePutsTheThirstyOff()
    {
        const Arrival hearer = withLuck(customer(1, 220, false), WordLuck, 0);
        const auto events = afterMeetingACustomer(mostSugar, hearer);
        QCOMPARE(whoHad(Event::Kind::PutOff, events), QList<int>{1});
        QCOMPARE(whoHad(Event::Kind::Sold, events), QList<int>{0});
        QCOMPARE(whoHad(Event::Kind::Sold, afterMeetingACustomer(4, hearer)), (QList<int>{0, 1}));
    }

    void mixingAheadSavesARushThePitchersTimeAndSoDoesAHelper()
    {
        const auto ticksToServe = [](bool mixesAhead, bool hasHelper) {
            std::vector<Arrival> arrivals;
            arrivals.reserve(cupsPerPitcher + 2);
            for (int id = 0; id < cupsPerPitcher + 2; ++id)
                arrivals.push_back(customer(id, 600 + 20 * id, true));
            Day day(atlasOf(street()), stocked(3),
                    {.arrivals = arrivals, .service = {.hasHelper = hasHelper}});
            runUntilTick(day, 200);
            if (mixesAhead) {
                must(day.act({Verb::Mix}));
                require(!day.act({Verb::Mix}), "one pitcher is mixed at a time");
                runUntilTick(day, 500);
                require(messageOf(day.act({Verb::Mix})).contains("Both pitchers"),
                        "a drink has two pitchers");
            }
            run(day, [&] { return day.business().books().sold == std::ssize(arrivals); });
            return day.ticks();
        };
        const int usual = ticksToServe(false, false);
        QVERIFY(std::abs(usual - ticksToServe(true, false) - Service().mixingTicks) <= 1);
        QCOMPARE(ticksToServe(false, true), ticksToServe(true, false));
    }

    void whatIsMixedAndNotSoldIsPouredAway()
    {
        Day day = dayInStreet(stocked(2), {customer(0, 0, true)});
        runUntilTick(day, 600);
        must(day.act({Verb::Mix}));
        runUntilTick(day, 900);
        VERIFY_CONTAINS(messageOf(day.act({Verb::Mix})), "nothing left");
        run(day);
        QCOMPARE(day.business().books().pouredAway, 2 * cupsPerPitcher - 1);
    }

    void eachChoosesTheDrinkThatSuitsThem()
    {
        const auto slush = rowNamed<Product>("slush");
        const auto cocoa = rowNamed<Product>("cocoa");
        std::vector arrivals{customer(0, 0, true), customer(1, 600, true), customer(2, 1200, true)};
        arrivals[1].walker.kind = WalkerKind::Child;
        arrivals[2].walker.isChilly = true;
        Day day = dayInStreet(stocked(1, 50, {.menu = {{}, usualDrink(slush), usualDrink(cocoa)}}), arrivals);
        std::vector<Product> bought;
        for (const Event& event : run(day)) {
            if (event.kind == Event::Kind::Sold)
                bought.push_back(event.product);
        }
        QCOMPARE(bought, (std::vector{Product::Lemonade, slush, cocoa}));
        Day plain = dayInStreet(stocked(1), arrivals);
        QCOMPARE(whoHad(Event::Kind::Chilly, run(plain)), QList<int>{2});
    }

    void noTwoRegularsShareAName()
    {
        std::vector arrivals{customer(0, 0, true), customer(1, 400, true), customer(2, 800, true)};
        arrivals[1].walker.looks = 1;
        for (Arrival& arrival : arrivals)
            arrival = withLuck(arrival, LoyaltyLuck, 0);
        Day day = dayInStreet(stocked(1), arrivals);
        run(day);
        QCOMPARE(day.business().regulars().size(), 2);
        QCOMPARE(day.business().regulars().back().looks, arrivals[2].walker.looks);
    }

    void regularsGoToTheNewSiteAfterAMove()
    {
        // One is in line at the move, one is on the way, and one has not set out.
        Business business = stocked(1);
        std::vector arrivals{customer(0, 0, true), customer(1, 100, true), customer(2, 600, true)};
        for (Arrival& arrival : arrivals) {
            arrival.walker.regular = arrival.walker.id;
            arrival.walker.callsAt = Cell{7, 1};
            business.regulars().push_back({arrival.walker.kind, arrival.walker.looks});
        }
        const Town town = townFrom({"HHHHHHHS" + QString(30, 'H') + "PH", QString(40, 'p')});
        Day day(atlasOf(town), business, {.arrivals = arrivals});
        run(day, [&] { return waitingIn(day) == 1; });
        must(day.act({Verb::Site, 1}));
        QCOMPARE(whoHad(Event::Kind::Sold, run(day)).size(), 3);
    }
};

QTEST_GUILESS_MAIN(SellingTest)
#include "selling_test.moc"

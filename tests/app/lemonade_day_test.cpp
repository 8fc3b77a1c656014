#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/hud/aim_ring.h"
#include "app/lemonade/hud/moment_words.h"
#include "app/lemonade/hud/star_flourish.h"
#include "app/lemonade/hud/timeline_strip.h"
#include "app/lemonade/hud/tip_arrow.h"
#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/words.h"
#include "core/lemonade/day/calls.h"
#include "core/lemonade/people/cast.h"
#include "tests/support/app.h"
#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// Returns a busy, dry town in which all is known and nothing is taught.
Town plainTown()
{
    Town town = releasedTown("maple-street")->town();
    town.scenario.startCash = 100'000;
    town.scenario.walkers = 400;
    town.scenario.lessons = 0;
    town.scenario.rivalAfter = 0;
    town.scenario.programme.calendar = {{.weather = Weather{27, false}}};
    return town;
}

/// The app with a town's first day just begun, and paused.
struct OpenStand : App {
    explicit OpenStand(const Town& town = plainTown(), int cups = 120)
    {
        open({town});
        view().cards().clear();
        for (const Product product : town.scenario.programme.kit.products) {
            if (!business().drink(product))
                must(stand().perform(actionOn(Verb::Add, product)));
            must(stand().perform(actionFor(product, Verb::Stock, cups)));
        }
        must(stand().moveOn());
        stand().setPace(Pace::Paused);
        QApplication::processEvents();
    }

    LemonadeScreen& view() { return screen<LemonadeScreen>(); }
    LemonadeSession& stand() { return session<LemonadeSession>(); }
    const Day& day() { return *stand().day(); }
    const Business& business() { return stand().businessGame()->business(); }
    Canvas& canvas() const { return window.currentTab()->canvas(); }

    /// Throws if the day ends first.
    void playUntil(const std::function<bool()>& done)
    {
        while (!done()) {
            require(stand().isStandOpen(), "what is waited for happens before the evening");
            stand().tick();
        }
        view().frame(1);
    }

    /// Returns the tile of a group of at least three.
    Cell playUntilCrowd()
    {
        Group largest;
        playUntil([&] {
            for (const Group& group : groupsInEarshot(day().street().own(), day().street()))
                largest = group.listeners > largest.listeners ? group : largest;
            return largest.listeners >= 3;
        });
        return largest.aim;
    }

    /// Brings a place into the middle of the view, and returns that point.
    QPoint lookAt(QPointF place) const
    {
        canvas().glideTo(place, true);
        return canvas().camera().toView(place).toPoint();
    }

    void movePointer(QPointF point, Qt::MouseButtons held = {}) const
    {
        QMouseEvent move(QEvent::MouseMove, point, canvas().viewport()->mapToGlobal(point), {}, held, {});
        QApplication::sendEvent(canvas().viewport(), &move);
    }

    template <typename Item>
    Item& item() const
    {
        for (QGraphicsItem* each : canvas().scene()->items()) {
            if (auto* wanted = dynamic_cast<Item*>(each))
                return *wanted;
        }
        throw std::runtime_error("the scene has no such item");
    }

    bool shows(const QString& name) const
    {
        return std::ranges::any_of(window.findChildren<QWidget*>(), [&](const QWidget* widget) {
            return widget->isVisible() && (widget->objectName() == name || widget->accessibleName() == name ||
                                           widget->property("text") == name);
        });
    }
};

template <typename Test>
Moment momentWith(const Test& test)
{
    for (const Moment moment : every<Moment>()) {
        if (test(specOf(moment)))
            return moment;
    }
    throw std::runtime_error("no moment is like that");
}

Town townWith(Moment moment)
{
    Town town = plainTown();
    town.scenario.programme.calendar.front().moments = {{moment, 10}};
    return town;
}

} // namespace

class LemonadeDayTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aClickCallsWhereTheRingIsAndADragOnlyPans()
    {
        OpenStand app;
        const Cell aim = app.playUntilCrowd();
        QPoint point = app.lookAt(projectCentre(aim));
        QWidget* board = app.canvas().viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, point);
        app.movePointer(point + QPoint(60, 0), Qt::LeftButton);
        point += QPoint(60, 0);
        QTest::mouseRelease(board, Qt::LeftButton, {}, point);
        QCOMPARE(app.business().books().calls, 0);
        QCOMPARE(app.canvas().cellAt(point), aim);

        app.movePointer(point);
        const int listeners = listenersAt(aim, app.day().street().own(), app.day().street());
        VERIFY_CONTAINS(app.item<AimRing>().words().text, QString("%1 people: ").arg(listeners));
        QTest::mouseClick(board, Qt::LeftButton, {}, point);
        QVERIFY(app.business().books().calls == 1 && app.day().lastAim() == aim);
        VERIFY_CONTAINS(app.item<AimRing>().words().text, "turned round");
        VERIFY_CONTAINS(app.text("seller"), "Calling out");
        QVERIFY(!app.view().scene().followed());
    }

    void aRightClickReadsThoughts()
    {
        OpenStand app;
        app.playUntil([&] { return !app.day().walkers().empty(); });
        const QPoint chest =
            app.lookAt(projectMotion(app.day().walkers().front().motion, 1) - QPointF(0, 0.18));
        QTest::mouseClick(app.canvas().viewport(), Qt::RightButton, {}, chest);
        QVERIFY(app.view().scene().followed() && app.business().books().calls == 0);
    }

    void theRingSaysWhyACallWouldFail()
    {
        OpenStand app;
        const Cell door = app.day().street().own().site.door();
        QCOMPARE(promiseOfCall(door + Cell{100, 100}, app.day()).text, "Out of earshot");
        while (app.day().work().voice() >= voicePerCall) {
            app.playUntil([&] { return !app.day().isCalling(); });
            app.press(Qt::Key_C);
        }
        app.playUntil([&] { return !app.day().isCalling() && app.day().work().voice() >= voicePerCall; });
        VERIFY_CONTAINS(promiseOfCall(door, app.day()).note, "hoarse");
        app.press(Qt::Key_C);
        app.playUntil([&] { return !app.day().isCalling(); });
        QCOMPARE(promiseOfCall(door, app.day()).note, "Your voice needs a rest.");
    }

    void theKeysCallToTheLargestGroup()
    {
        OpenStand app;
        app.playUntilCrowd();
        QVERIFY(!app.item<AimRing>().isVisible());
        const Cell aim = must(aimFor(callTargetsOf(app.day()).front(), app.day()));
        QVERIFY(listenersAt(aim, app.day().street().own(), app.day().street()) >= 3);
        app.press(Qt::Key_A);
        QVERIFY(app.item<AimRing>().isVisible());
        app.press(Qt::Key_C);
        QCOMPARE(app.day().lastAim(), aim);
    }

    void theKeysFollowTheGullsAndScareThem()
    {
        Town town = plainTown();
        town.scenario.programme.twists = {Twist::Gulls};
        OpenStand app(town, 480);
        const auto flock = [&] { return app.day().gulls().flock(app.day().street()); };
        app.playUntil([&] { return flock().has_value(); });
        QVERIFY(app.text("tip").contains("Gulls") && app.item<TipArrow>().isVisible());
        app.press(Qt::Key_A);
        const int later = app.day().ticks() + ticksToRaid * 2 / 3;
        app.playUntil([&] { return app.day().ticks() == later; });
        app.press(Qt::Key_C);
        QVERIFY(!flock());
        QCOMPARE(app.item<AimRing>().words().text, "The gulls flap off");
    }

    void aClickOnACutterSendsThemBack()
    {
        Town town = plainTown();
        town.scenario.walkers = 1500;
        OpenStand app(town, 480);
        app.playUntil([&] { return app.day().lineCutter() != nullptr; });
        const QPoint head = app.lookAt(projectMotion(app.day().lineCutter()->motion, 1) - QPointF(0, 0.3));
        QTest::mouseClick(app.canvas().viewport(), Qt::LeftButton, {}, head);
        QCOMPARE(whoHad(Event::Kind::SentBack, app.day().street().events).size(), 1);
        QCOMPARE(app.business().books().calls, 0);
    }

    void aQuestionSlowsTheDayUntilItIsAnswered()
    {
        const Moment moment =
            momentWith([](const MomentSpec& spec) { return spec.answers.back().spell.repelsPercent > 0; });
        const MomentSpec& spec = specOf(moment);
        OpenStand app(townWith(moment));
        app.stand().setPace(Pace::Fastest);
        const double fastest = app.stand().ticksPerSecond();
        app.playUntil([&] { return app.day().scenes().asking() != nullptr; });
        QCOMPARE(app.stand().ticksPerSecond(), lemonade::ticksPerSecond);
        QVERIFY(app.canvas().rect().contains(widgetNamed(app.window, "moment").geometry()));

        app.click(spec.answers.back().label);
        QCOMPARE(app.stand().ticksPerSecond(), fastest);
        QVERIFY(!app.shows("moment") && app.shows(spec.answers.back().result));
        VERIFY_CONTAINS(app.text("seller"), QString("%1 s").arg(spec.answers.back().spell.seconds));
        app.stand().tick();
        QCOMPARE(app.window.findChildren<QWidget*>("toastCard").size(), 1);
    }

    void anAnswerThatCannotBeMetIsDisabledAndItsKeySaysWhy()
    {
        const Moment moment =
            momentWith([](const MomentSpec& spec) { return spec.answers.front().cups > 0; });
        Town town = townWith(moment);
        town.scenario.programme.calendar.front().moments.front().hour = 17;
        OpenStand app(town, cupsPerPitcher);
        app.playUntil([&] { return app.business().cupsLeft() == 0; });
        VERIFY_CONTAINS(app.text("toast"), "Sold out!");
        app.playUntil([&] { return app.day().scenes().asking() != nullptr; });
        QVERIFY(!widgetNamed(app.window, specOf(moment).answers.front().label).isEnabled());
        app.press(Qt::Key_J);
        QVERIFY(app.shows("moment") && app.text("toast").contains("enough cups"));
    }

    void everyAnswerShowsWhatItCostsAndBrings()
    {
        Scenario scenario;
        scenario.programme.wealth = 200;
        const lemonade::Answer all{.cash = -50,
                                   .cups = 6,
                                   .seconds = 9,
                                   .voice = -33,
                                   .eachBuys = 2,
                                   .eachPays = 40,
                                   .browse = true,
                                   .patience = 5,
                                   .draws = 20,
                                   .goodwill = 9,
                                   .pitchers = 1,
                                   .spills = true,
                                   .teaches = true,
                                   .spell = {40, 10, 10, 150, 110}};
        QStringList texts;
        for (const Consequence& each : consequencesOf(all, WalkerKind::Child, 3, scenario))
            texts << signedText(each);
        QCOMPARE(texts.size(), 16);
        for (const QString& text :
             QStringList{"− " + money(localMoney(50, scenario)), "− 6 cups", "− 9 s of serving",
                         "− a third of your voice", "+ interest from 10% of passers-by for 40 s"})
            QVERIFY2(texts.contains(text), qPrintable(text));
        QCOMPARE(consequencesOf({}, WalkerKind::Child, 1, scenario).at(0).text, "you carry on serving");
    }

    void whatIsNotTaughtIsHiddenAndItsKeysDoNothing()
    {
        Town town = plainTown();
        town.scenario.programme.calendar.push_back(
            {.day = 2,
             .lessons = {Lesson::Call, Lesson::Recipe, Lesson::Mix, Lesson::Samples, Lesson::Line,
                         Lesson::Sites}});
        OpenStand app(town);
        app.movePointer(app.lookAt(projectCentre(app.playUntilCrowd())));
        QVERIFY(!app.item<AimRing>().isVisible() && !app.view().keyHints().contains("call"));
        for (const char* id : {"callOut", "nextGroup", "mix", "samples", "sendBack", "moveStand"})
            QVERIFY2(!app.run(QString("lemonade.") + id), id);
        QVERIFY(app.shows("Price") && !app.shows("Sugar") && !app.shows("Call out (C)") &&
                !app.shows("Mix ahead (M)"));

        must(app.stand().perform({Verb::Wait, longerThanAnyDay}));
        must(app.stand().moveOn());
        must(app.stand().perform({Verb::Stock, 120}));
        must(app.stand().moveOn());
        QVERIFY(app.shows("Sugar") && app.shows("Call out (C)") && app.shows("Mix ahead (M)"));
        app.playUntil([&] {
            app.view().frame(1);
            return app.view().dayControls().tip().command == "lemonade.callOut";
        });
        QVERIFY(app.text("tip").contains("call") && app.item<TipArrow>().isVisible());
    }

    void aTownOfRelease1StillTeachesCalling()
    {
        OpenStand app(releasedTown("maple-street")->town(), 36);
        VERIFY_CONTAINS(app.text("tip"), "Bubbles");
        app.press(Qt::Key_C);
        app.playUntil([&] { return !app.day().isCalling(); });
        app.press(Qt::Key_C);
        app.playUntil([&] {
            app.view().frame(1);
            return app.view().dayControls().tip().text.contains("voice");
        });
        VERIFY_CONTAINS(app.text("tip"), "Calling tires your voice");
    }

    void eachDrinkHasItsOwnRowAndItsOwnWarning()
    {
        Town town = plainTown();
        const Product second = every<Product>()[1];
        town.scenario.programme.kit.products = {Product::Lemonade, second};
        OpenStand app(town, cupsPerPitcher);
        app.click(specOf(second).name);
        app.press({Qt::Key_Plus, Qt::Key_M});
        QCOMPARE(app.business().drink(second)->price, specOf(second).price + priceStep);
        QVERIFY(app.day().work().mixing() == second);
        const auto isGone = [&](Product product) { return app.business().cupsLeft(product) == 0; };
        app.playUntil([&] { return isGone(second) || isGone(Product::Lemonade); });
        QCOMPARE(app.text("toast"),
                 specOf(isGone(second) ? second : Product::Lemonade).name + " has sold out.");
    }

    void aStarIsCelebratedAtOnceAndTheBarCountsUpToIt()
    {
        Town town = plainTown();
        town.scenario.programme.orderChance = 50;
        town.scenario.programme.objectives = {
            {Objective::Kind::Cups, 3}, {Objective::Kind::Takings, 90'000}, {Objective::Kind::Orders, 1}};
        OpenStand app(town);
        app.playUntil([&] { return app.business().books().sold == 2; });
        QCOMPARE(app.text("objective1"), "2 of 3");
        QVERIFY(!app.item<StarFlourish>().isVisible());
        app.playUntil([&] { return app.business().books().sold == 3; });
        QCOMPARE(app.item<StarFlourish>().text(), "Sell 3 cups");
        QVERIFY(app.shows("Sell 3 cups. You have earned this star."));
    }

    void someoneOfTheCastGreetsAndAsks()
    {
        Town town = plainTown();
        town.scenario.programme.cast = {{}};
        OpenStand app(town);
        app.playUntil([&] { return app.business().friendship({}) != nullptr; });
        const CastSpec& spec = specOf(CastMember{});
        QVERIFY(app.shows("“" + spec.greeting + "”") && app.shows("“" + spec.requests[0].asks + "”"));
    }

    void aRequestThatIsNotMetSaysWhy()
    {
        const auto milo = static_cast<CastMember>(1);
        const Request& request = specOf(milo).requests[0];
        QVERIFY(request.wish == Wish::Cheap);
        Town town = plainTown();
        town.scenario.programme.cast = {{milo}};
        OpenStand app(town);
        const Cents price = request.number + priceStep;
        must(app.stand().perform({Verb::Price, price}));
        app.playUntil([&] { return app.business().friendship(milo) != nullptr; });
        app.view().cards().clear();
        app.playUntil([&] {
            return std::ranges::any_of(app.day().walkers(),
                                       [](const Walker& walker) { return walker.cast && walker.hasCup; });
        });
        QVERIFY(app.shows("“That cost " + money(price) + ", and I asked for " + money(request.number) +
                          " or less.”"));
        must(app.stand().perform({Verb::Wait, longerThanAnyDay}));
        QVERIFY(!app.shows("toastCard"));
        QVERIFY(app.shows(specOf(milo).name + ", who will ask again. See the People tab."));
    }

    void aStarThatIsEarnedWhileSkippingIsInThePaper()
    {
        Town town = plainTown();
        town.scenario.programme.objectives = {{Objective::Kind::Cups, 3}};
        OpenStand app(town);
        app.stand().setPace(Pace::Skipping);
        app.playUntil([&] { return !app.stand().isStandOpen(); });
        QApplication::processEvents();
        QVERIFY(app.shows("You earned a star today!") && !app.item<StarFlourish>().isVisible());
    }

    void theWalkHomeIsHurried()
    {
        OpenStand app;
        app.stand().setPace(Pace::Normal);
        QCOMPARE(app.stand().ticksPerSecond(), ticksPerSecond);
        app.playUntil(
            [&] { return app.day().timeOfDay() >= 1 && app.day().customersOf(Vendor::Player) == 0; });
        QCOMPARE(app.stand().ticksPerSecond(), 5 * ticksPerSecond);
    }

    void aRecipeThatUsesUpTheStockSaysSo()
    {
        OpenStand app;
        app.press({Qt::Key_BracketRight, Qt::Key_BracketRight});
        VERIFY_CONTAINS(app.text("toast"),
                        QString("your stock makes %1 more cups").arg(app.business().cupsLeft()));
    }

    void aFinishedStoryHoldsTheDayUntilItsCardIsClosed()
    {
        OpenStand app;
        app.stand().setPace(Pace::Fast);
        Q_EMIT app.stand().ticked({{.kind = Event::Kind::Granted,
                                    .walker = Event::nobody,
                                    .amount = requestsPerStory - 1,
                                    .other = 0}});
        QVERIFY(app.view().cards().isOpen() && !app.stand().isMoving());
        QTest::keyClick(app.canvas().focusProxy(), Qt::Key_Return);
        QVERIFY(!app.view().cards().isOpen() && app.stand().pace() == Pace::Fast);
    }

    void theTimelineFollowsTheTownsHours()
    {
        Town town = plainTown();
        town.scenario.programme.twists = {Twist::Night};
        town.scenario.programme.rushes = {{"The theatre", 21, WalkerKind::Retiree, 30, Purpose::Home}};
        OpenStand app(town);
        const auto& timeline = dynamic_cast<TimelineStrip&>(widgetNamed(app.window, "Timeline"));
        QStringList tips;
        for (int x = 0; x < timeline.width(); x += 4)
            tips << timeline.toolTipAt({x, 10});
        const QString opening = QString("%1:00").arg(openingHour(town.scenario));
        for (const QString& words :
             QStringList{"The theatre, at 21:00", "Night falls", "Closing time", "between " + opening})
            VERIFY_CONTAINS(tips.join('\n'), words);
    }

    void cardsWaitTheirTurnAndAHeldKeyAnswersNone()
    {
        OpenStand app;
        Cards& cards = app.view().cards();
        QString chosen;
        cards.show({.title = "First",
                    .buttons = {{"Yes", [&] { chosen += "yes"; }}, {"No", [&] { chosen += "no"; }}}});
        cards.show({.title = "Second"});
        QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
        QApplication::sendEvent(app.canvas().focusProxy(), &held);
        QVERIFY(app.shows("First") && !app.shows("Second"));
        app.click("No");
        QVERIFY(chosen == "no" && !app.shows("First") && app.shows("Second"));
        QTest::keyClick(app.canvas().focusProxy(), Qt::Key_Escape);
        QVERIFY(!cards.isOpen() && !app.canvas().focusProxy());
    }
};

QTEST_MAIN(LemonadeDayTest)
#include "lemonade_day_test.moc"

#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/retro_standings.h"
#include "app/lemonade/words.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/kept_games.h"
#include "core/base/files.h"
#include "core/lemonade/players/plan.h"
#include "tests/support/app.h"
#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

void skipToEvening(Session& session)
{
    auto& screen = session.screen<LemonadeScreen>();
    while (screen.phase() == Phase::Day)
        screen.tick();
}

} // namespace

class LemonadeScreenTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aDayEndsTheSameAtAnyPaceAndWaitsInAHiddenTab()
    {
        App app;
        const auto playDay = [&](LemonadeScreen::Pace pace, double frameSeconds) {
            app.window.quickPlay(GameId::Lemonade);
            auto& screen = app.screen<LemonadeScreen>();
            for (const auto key : {Qt::Key_B, Qt::Key_B, Qt::Key_Return})
                app.press(key);
            screen.setPace(pace);
            app.window.showHome();
            app.services.loop.advance(1);
            const int ticksWhileHidden = screen.day()->ticks();
            app.window.cycleTabs(-1);
            while (screen.isMoving())
                app.services.loop.advance(frameSeconds);
            const std::pair result(ticksWhileHidden, screen.business().books());
            app.window.closeTab(*app.window.currentTab());
            return result;
        };
        const auto watched = playDay(LemonadeScreen::Pace::Normal, 0.013);
        QVERIFY(watched.first == 0 && watched.second.sold > 0);
        QVERIFY(watched == playDay(LemonadeScreen::Pace::Skipping, 0.2));
    }

    void aClickPicksTheWalkerUnderIt()
    {
        App app;
        app.window.quickPlay(GameId::Lemonade);
        app.press(Qt::Key_B);
        app.press(Qt::Key_Return);
        auto& screen = app.screen<LemonadeScreen>();
        while (screen.day()->walkers().size() < 3)
            screen.tick();
        const lemonade::Walker& walker = screen.day()->walkers().front();
        const auto& painter = static_cast<TownPainter&>(screen.painter());
        screen.pressPointer(app.window.currentTab()->canvas().camera().toView(
            projectMotion(walker.motion, 1) - QPointF(0, 0.18)));
        QVERIFY(painter.followed() == walker.id);
        screen.pressPointer({-500, -500});
        QVERIFY(!painter.followed());
    }

    void quittingInMidDayAndContinuingResumesThatVeryTick()
    {
        const FreshHome home;
        QByteArray before;
        const auto stateOf = [](Session& session) {
            const GameInProgress game = must(session.screen<LemonadeScreen>().gameInProgress());
            return levelToJson(game.level, game.game);
        };
        for (const auto seed : {std::optional<std::uint64_t>(), std::optional<std::uint64_t>(3)}) {
            {
                Session first(home, seed);
                first.window.quickPlay(GameId::Lemonade);
                first.press({Qt::Key_B, Qt::Key_B, Qt::Key_Return});
                for (int tick = 0; tick < 1234; ++tick)
                    first.screen<LemonadeScreen>().tick();
                first.press(Qt::Key_C);
                before = stateOf(first);
                QVERIFY(first.window.close());
            }
            Session second(home);
            second.click("Continue: Maple Street");
            QCOMPARE(second.screen<LemonadeScreen>().day()->ticks(), 1234);
            QCOMPARE(stateOf(second), before);
            QVERIFY(!second.screen<LemonadeScreen>().isMoving());
        }
    }

    void aRunningDayIsKeptEveryTwentySeconds()
    {
        const FreshHome home;
        Session session(home);
        session.window.quickPlay(GameId::Lemonade);
        session.press({Qt::Key_B, Qt::Key_Return});
        for (int tick = 0; tick < 50 * lemonade::ticksPerSecond; ++tick)
            session.screen<LemonadeScreen>().tick();
        const LoadedLevel kept = must(loadLevel(keptPathOf(session.window.currentTab()->document().level())));
        QCOMPARE(std::get<Game>(must(kept.savedGame)).day()->ticks() / lemonade::ticksPerSecond, 40);
    }

    void keysWorkFromThePanelAndEachPhaseGivesTheBoardTheFocus()
    {
        App app;
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        app.window.quickPlay(GameId::Lemonade);
        widgetNamed(app.window, "Open the stand (Enter)").setFocus();
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Space, Qt::Key_Space})
            QTest::keyClick(QApplication::focusWidget(), key);
        const auto& screen = app.screen<LemonadeScreen>();
        QVERIFY(screen.phase() == Phase::Day && screen.pace() == LemonadeScreen::Pace::Paused);
    }

    void aKeyThatCanDoNothingSaysWhy()
    {
        App app;
        app.window.quickPlay(GameId::Lemonade);
        app.press(Qt::Key_M);
        QCOMPARE(app.text("toast"), "That is for the evening.");
        app.press({Qt::Key_Comma, Qt::Key_Comma, Qt::Key_Comma});
        QCOMPARE(app.text("toast"), "A cup takes from 0 to 5 ice cubes.");
        app.press({Qt::Key_B, Qt::Key_Return, Qt::Key_P});
        QCOMPARE(app.text("toast"), "That is for the morning.");
    }

    void theMorningsButtonsStayPutWhenRentFallsDue()
    {
        App app;
        app.window.quickPlay(GameId::Lemonade);
        app.screen<LemonadeScreen>().setMorningTab(LemonadeScreen::MorningTab::Site);
        const auto place = [&] {
            QApplication::processEvents();
            return widgetNamed(app.window, "Next site (V)").mapTo(&app.window, QPoint());
        };
        const QPoint before = place();
        app.click("Next site (V)");
        QCOMPARE(app.text("Rent, signs and wages, paid"), "$1.00");
        QCOMPARE(place(), before);
    }

    void aGameFromAFileLeavesTheTownsKeptGameAlone()
    {
        const FreshHome home;
        Session session(home);
        session.window.quickPlay(GameId::Lemonade);
        session.press(Qt::Key_B);
        const GameInProgress early = must(session.screen<LemonadeScreen>().gameInProgress());
        must(saveLevel(early.level, home.filePath("early.json"), early.game));
        session.press(Qt::Key_B);
        session.window.closeTab(*session.window.currentTab());

        must(session.window.openFile(home.filePath("early.json")));
        QCOMPARE(session.text("Can sell"), "12");
        session.press({Qt::Key_B, Qt::Key_B});
        QVERIFY(session.window.saveWhatIsShown(*session.window.currentTab()));
        QCOMPARE(std::get<Game>(must(must(loadLevel(home.filePath("early.json"))).savedGame))
                     .business()
                     .cupsLeft(),
                 36);
        session.window.closeTab(*session.window.currentTab());
        session.window.quickPlay(GameId::Lemonade);
        QCOMPARE(session.text("Can sell"), "24");
    }

    void aDamagedKeptGameIsSetAsideAndTheTownStillOpens()
    {
        const FreshHome home;
        Session session(home);
        session.window.quickPlay(GameId::Lemonade);
        session.press(Qt::Key_B);
        const QString path = keptPathOf(session.window.currentTab()->document().level());
        session.window.closeTab(*session.window.currentTab());
        const QByteArray half = must(readFile(path)).chopped(90);
        must(writeFile(path, half));
        session.window.quickPlay(GameId::Lemonade);
        VERIFY_CONTAINS(session.text("notice"), "could not be resumed");
        QCOMPARE(must(readFile(path + ".damaged")), half);
        QCOMPARE(session.text("Can sell"), "0");
    }

    void winningATownKeepsItsStarsAndLeadsToTheNext()
    {
        App app;
        app.window.quickPlay(GameId::Lemonade);
        auto& screen = app.screen<LemonadeScreen>();
        VERIFY_CONTAINS(app.text("tip"), "stock up");
        while (screen.phase() != Phase::Over) {
            Game rehearsal = screen.game();
            Seat seat(rehearsal);
            carryOut(planMorning(seat.view(), 5), seat);
            for (const lemonade::Action& action : seat.actions())
                screen.perform(action);
            app.press(Qt::Key_Return);
            skipToEvening(app);
            QCOMPARE(app.text("Cash tonight"), money(screen.business().cash()));
            app.press(Qt::Key_Return);
        }
        QVERIFY(screen.game().stars() > 0);
        QCOMPARE(Records().stars(campaignOf(GameId::Lemonade).front().recordKey), screen.game().stars());
        app.click("Next town (Enter)");
        QTRY_COMPARE(app.window.currentTab()->title(), "School Square");
        QCOMPARE(levelToPlay(GameId::Lemonade, Records()), app.window.currentTab()->path());
    }

    void sitesSignsAndUpgradesAnswerToKeysAndToThePointer()
    {
        App app;
        app.window.quickPlay(GameId::Lemonade);
        auto& screen = app.screen<LemonadeScreen>();
        const Camera& camera = app.window.currentTab()->canvas().camera();
        app.press({Qt::Key_V, Qt::Key_P, Qt::Key_Space, Qt::Key_Escape, Qt::Key_U, Qt::Key_1});
        QVERIFY(screen.business().site() == 1 && screen.business().signs().size() == 1 &&
                screen.business().has(Upgrade::Juicer));
        app.click("Sell: Juicer");
        const Site home = screen.game().atlas().sites().front();
        screen.pressPointer(camera.toView(projectCentre(home.at)));
        QCOMPARE(app.text("Site"), "Front Garden");
        QCOMPARE(app.text("Cash"), "$15.00");
        app.click("Place (P)");
        screen.pressPointer(camera.toView(projectCentre(home.door())));
        QCOMPARE(screen.business().signs(), std::vector{home.door()});
    }

    void twoPlayersTakeTurnsByThe1979Rules()
    {
        App app;
        app.window.quickPlay(GameId::Lemonade);
        app.screen<LemonadeScreen>().startRetro(2);
        app.press({Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_Return});
        for (int press = 0; press < 5; ++press)
            app.click("10 more");
        app.press({Qt::Key_BracketRight, Qt::Key_Minus, Qt::Key_Minus, Qt::Key_Return});
        skipToEvening(app);
        QCOMPARE(app.text("Cash of player 1") + app.text("Cash of player 2"), "$4.40$4.69");
    }

    void aPlayerWhoIsOutIsPassedOver()
    {
        RetroGame game(atlasOf(townFrom({"Sppp", "pppH"})), 1, 2);
        QVERIFY(!isLastToOrder(game));
        game.moveOn();
        must(game.setOrder({.glasses = 100, .price = 0}));
        QCOMPARE(cashNow(game), 0);
        while (game.phase() != Phase::Evening)
            game.moveOn();
        QVERIFY(isLeading(game, 0) && !isOutTomorrow(game, 0) && isOutTomorrow(game, 1));
        game.moveOn();
        QVERIFY(isLastToOrder(game));
    }

    void aRoutesCostIsToldInTilesOfPavement()
    {
        App app;
        app.open({townFrom({"ppgs"})});
        app.click("Route");
        QApplication::processEvents();
        Canvas& canvas = app.window.currentTab()->canvas();
        for (const Cell end : {Cell{0, 0}, {3, 0}})
            QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {},
                              canvas.camera().toView(projectCentre(end)).toPoint());
        VERIFY_CONTAINS(app.text("tip"), "On foot: 3 steps, as tiring as 6.0 tiles of pavement");
    }

    void duskDimsAllButWhatIsBrightYellow()
    {
        Backdrop backdrop;
        backdrop.update({2, 1}, {}, [](QPainter& painter, const QRect& area) {
            painter.fillRect(area, Qt::white);
            painter.fillRect(1, 0, 1, 1, QColor(0xFFD93B));
            return std::vector<Standing>();
        });
        for (const QRgb light : {qRgb(170, 160, 220), whiteLight, qRgb(90, 80, 70)}) {
            QCOMPARE(backdrop.frameWith({}, light).pixel(0, 0), light);
            QCOMPARE(backdrop.frameWith({}, light).pixel(1, 0), 0xFFFFD93B);
        }
    }

    void peopleAreHiddenBehindAHouseAndShownInFrontOfIt()
    {
        const SharedAtlas atlas =
            atlasOf(townFrom({"Spppppp", "ppppppp", "ppppppp", "pppHppp", "ppppppp", "ppppppp"}));
        const auto pictureWith = [&](std::optional<Cell> tile, QPointF pan) {
            DayPlan plan;
            if (tile) {
                Walker& walker = plan.arrivals.emplace_back().walker;
                walker.motion.placeAt(centreOfTile(*tile));
                walker.motion.travelled = 1000;
                walker.motion.follow({{}, {}});
            }
            Day day(atlas, Business(), plan);
            day.tick();
            TownPainter painter(day.town());
            painter.show(day, 1);
            QImage picture(300, 200, QImage::Format_RGB32);
            Camera camera;
            camera.setView(picture.size(), 1);
            camera.setLimits(painter.limits());
            camera.fit({}, {projectCentre({3, 3}), QSizeF(0.01, 0.01)}, 64);
            QPainter pen(&picture);
            for (const QPointF step : {pan, -pan}) {
                camera.pan(step);
                painter.paint(pen, camera);
            }
            return picture;
        };
        const QImage empty = pictureWith(std::nullopt, {});
        const auto pixelsOf = [&](Cell tile) {
            const QImage picture = pictureWith(tile, {});
            int differing = 0;
            for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel)
                differing +=
                    picture.pixel(pixel % 300, pixel / 300) != empty.pixel(pixel % 300, pixel / 300) ? 1 : 0;
            return differing;
        };
        QVERIFY(pixelsOf({4, 4}) > 80 && pixelsOf({2, 2}) < pixelsOf({4, 4}) / 2);
        QCOMPARE(pictureWith(std::nullopt, {37, -23}), empty);
    }
};

QTEST_MAIN(LemonadeScreenTest)
#include "lemonade_screen_test.moc"

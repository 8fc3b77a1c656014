#include "app/lemonade/drawing/day_items.h"
#include "app/lemonade/drawing/morning_items.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/words.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/kept_games.h"
#include "app/ui/commands/key_bindings.h"
#include "core/base/files.h"
#include "core/lemonade/players/planner.h"
#include "editor/key_caps.h"
#include "tests/support/app.h"
#include "tests/support/days.h"

#include <QMenu>
#include <QSignalSpy>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

LemonadeSession& standOf(Session& app)
{
    return app.session<LemonadeSession>();
}

const Business& businessOf(Session& app)
{
    return standOf(app).businessGame()->business();
}

Canvas& canvasOf(const Session& app)
{
    return app.window.currentTab()->canvas();
}

void skipToEvening(Session& app)
{
    while (standOf(app).isStandOpen())
        standOf(app).tick();
}

void clickAt(const Session& app, QPointF point)
{
    QTest::mouseClick(canvasOf(app).viewport(), Qt::LeftButton, {}, point.toPoint());
}

QPointF centreInView(const Session& app, Cell tile)
{
    return canvasOf(app).camera().toView(projectCentre(tile));
}

/// Returns the items of that class that are shown, from back to front.
template <typename Item>
std::vector<Item*> shownItems(const Session& app)
{
    std::vector<Item*> shown;
    for (QGraphicsItem* item : canvasOf(app).scene()->items(Qt::AscendingOrder)) {
        if (auto* wanted = dynamic_cast<Item*>(item); wanted && item->isVisible())
            shown.push_back(wanted);
    }
    return shown;
}

void rebind(Session& app, const QString& id, Qt::Key key)
{
    CommandRegistry& commands = app.services.commands;
    must(commands.bindings().bind(commands[id], 0, KeyPress(QKeyEvent(QEvent::KeyPress, key, {}))));
}

} // namespace

class LemonadeScreenTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aDayEndsTheSameAtAnyPaceAndWaitsInAHiddenTab()
    {
        App app;
        const auto playDay = [&](Pace pace, double frameSeconds) {
            app.workspace.quickPlay(GameId::Lemonade);
            LemonadeSession& stand = standOf(app);
            app.press({Qt::Key_B, Qt::Key_B, Qt::Key_Return});
            stand.setPace(pace);
            app.workspace.setCurrent(nullptr);
            app.services.loop.advance(1);
            const int ticksWhileHidden = stand.day()->ticks();
            app.workspace.continuePlaying();
            while (stand.isMoving())
                app.services.loop.advance(frameSeconds);
            const std::pair result(ticksWhileHidden, businessOf(app).books());
            app.closeLevel();
            return result;
        };
        const auto watched = playDay(Pace::Normal, 0.013);
        QVERIFY(watched.first == 0 && watched.second.sold > 0);
        QVERIFY(watched == playDay(Pace::Skipping, 0.2));
    }

    void aFrameChangesOnlyTheRunningFigures()
    {
        App app;
        app.workspace.quickPlay(GameId::Lemonade);
        app.press({Qt::Key_B, Qt::Key_B, Qt::Key_Return});
        auto& screen = app.screen<LemonadeScreen>();
        const QSignalSpy game(&screen, &LemonadeScreen::gameChanged);
        const QSignalSpy status(&screen, &Screen::statusChanged);
        const QSignalSpy hints(&screen, &Screen::hintsChanged);
        while (businessOf(app).books().sold < 2)
            app.services.loop.advance(0.1);
        QVERIFY(game.isEmpty() && status.isEmpty() && hints.isEmpty());
        QCOMPARE(app.text("Cups sold"), "2");
        QCOMPARE(app.text("Cash"), money(businessOf(app).cash()));
        VERIFY_CONTAINS(app.text("Time"),
                        clockTime(standOf(app).day()->ticks(), standOf(app).atlas().scenario()));

        app.press(Qt::Key_Plus);
        QVERIFY(!game.isEmpty() && status.isEmpty() && hints.isEmpty());
    }

    void aClickPicksTheWalkerUnderIt()
    {
        App app;
        app.workspace.quickPlay(GameId::Lemonade);
        app.run("lemonade.wholeTown");
        app.press({Qt::Key_B, Qt::Key_Return});
        auto& screen = app.screen<LemonadeScreen>();
        while (standOf(app).day()->walkers().size() < 3)
            screen.tick();
        const Walker& walker = standOf(app).day()->walkers().front();
        screen.pressPointer(
            canvasOf(app).camera().toView(projectMotion(walker.motion, 1) - QPointF(0, 0.18)));
        QVERIFY(screen.scene().followed() == walker.id && shownItems<WalkerCard>(app).size() == 1);
        screen.pressPointer({-500, -500});
        QVERIFY(!screen.scene().followed() && shownItems<WalkerCard>(app).empty());
    }

    void aBubbleFollowsTheCameraAndPicksItsWalker()
    {
        App app;
        app.workspace.quickPlay(GameId::Lemonade);
        app.press({Qt::Key_B, Qt::Key_Return});
        while (shownItems<BubbleItem>(app).empty())
            app.services.loop.advance(0.1);
        app.press(Qt::Key_Space);
        const QRectF before = shownItems<BubbleItem>(app).front()->boundingRect();
        canvasOf(app).panBy({8, 4});
        const QRectF after = shownItems<BubbleItem>(app).front()->boundingRect();
        QCOMPARE(after, before.translated(8, 4));
        clickAt(app, after.center());
        QVERIFY(app.screen<LemonadeScreen>().scene().followed());
        app.press(Qt::Key_Escape);
        QVERIFY(!app.screen<LemonadeScreen>().scene().followed());
    }

    void buttonsHintsAndMessagesNameTheKeyInForce()
    {
        App app;
        app.workspace.quickPlay(GameId::Lemonade);
        rebind(app, "lemonade.moveOn", Qt::Key_O);
        rebind(app, "lemonade.skip", Qt::Key_K);
        app.press(Qt::Key_B);
        app.click("Open the stand (O)");
        VERIFY_CONTAINS(app.screen<LemonadeScreen>().keyHints(),
                        editor::asKeyCap("K") + " skips to the evening");
        QCOMPARE(widgetNamed(app.window, "Skip").toolTip(), "Skip to the evening (K)");
        app.press(Qt::Key_O);
        QCOMPARE(app.text("toast"), "The day is not over. Press K to skip to the evening.");
    }

    void theGameButtonStartsAnotherGameWithItsOwnCommands()
    {
        App app;
        app.workspace.quickPlay(GameId::Lemonade);
        app.press(Qt::Key_G);
        auto* menu = app.window.findChild<QMenu*>("gameMenu");
        QVERIFY(menu);
        menu->findChild<QAction*>("lemonade.new1979Game.1")->trigger();
        menu->close();
        QCOMPARE(app.text("Rules"), "1979");
        QVERIFY(!app.run("lemonade.buyPitcher") && app.run("lemonade.moreGlasses"));
        QCOMPARE(app.text("Glasses"), "1");
    }

    void quittingInMidDayAndContinuingResumesThatVeryTick()
    {
        const FreshHome home;
        QByteArray before;
        const auto stateOf = [](Session& session) {
            const GameInProgress game = must(standOf(session).gameInProgress());
            return levelToJson(game.level, game.game);
        };
        for (const auto seed : {std::optional<std::uint64_t>(), std::optional<std::uint64_t>(3)}) {
            {
                Session first(home, seed);
                first.workspace.quickPlay(GameId::Lemonade);
                first.press({Qt::Key_B, Qt::Key_B, Qt::Key_Return});
                for (int tick = 0; tick < 1234; ++tick)
                    standOf(first).tick();
                must(standOf(first).perform({Verb::Price, 75}));
                before = stateOf(first);
                QVERIFY(first.window.close());
            }
            Session second(home);
            // Without a seed the game is the summer's, which is not tied to one town.
            second.click(seed ? "Continue: Maple Street" : "Continue: Lemonade Stand");
            QCOMPARE(standOf(second).day()->ticks(), 1234);
            QCOMPARE(stateOf(second), before);
            QVERIFY(!standOf(second).isMoving());
        }
    }

    void aRunningDayIsKeptEveryTwentySeconds()
    {
        const FreshHome home;
        Session session(home);
        must(session.openFile(releasedTownPath("maple-street")));
        session.press({Qt::Key_B, Qt::Key_Return});
        for (int tick = 0; tick < 50 * lemonade::ticksPerSecond; ++tick)
            standOf(session).tick();
        const LoadedLevel kept = must(loadLevel(keptPathOf(session.level().document().level())));
        QCOMPARE(std::get<Game>(must(kept.savedGame)).day()->ticks() / lemonade::ticksPerSecond, 40);
    }

    void aLargeTownIsKeptInTheBackgroundAndNeverOverALaterState()
    {
        const FreshHome home;
        Session session(home);
        Town town = townFrom({"Sppp", "pppH"});
        town.ground = {330, 330, Ground::Grass};
        session.open({town});
        const QString path = keptPathOf(Level{town});
        const auto keptGame = [&] { return std::get<Game>(must(must(loadLevel(path)).savedGame)); };
        session.press({Qt::Key_B, Qt::Key_Return});
        QCOMPARE(session.text("tip"), "The town is waking up…");
        QTRY_VERIFY(QFile::exists(path) && keptGame().day());

        session.press({Qt::Key_Space, Qt::Key_Plus});
        standOf(session).keepNow();
        session.press(Qt::Key_Plus);
        session.workspace.setCurrent(nullptr);
        jobThreads().waitForDone();
        QApplication::processEvents();
        QCOMPARE(keptGame().business().price(), 70);
    }

    void keysWorkFromThePanelAndEachPhaseGivesTheBoardTheFocus()
    {
        App app;
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        app.workspace.quickPlay(GameId::Lemonade);
        app.click("Set up the stand");
        widgetNamed(app.window, "Open the stand (Enter)").setFocus();
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Space, Qt::Key_Space})
            QTest::keyClick(QApplication::focusWidget(), key);
        QVERIFY(standOf(app).isStandOpen() && standOf(app).pace() == Pace::Paused);
    }

    void aKeyThatCanDoNothingSaysWhy()
    {
        App app;
        must(app.openFile(releasedTownPath("maple-street")));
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
        must(app.openFile(releasedTownPath("maple-street")));
        app.press(Qt::Key_S, Qt::AltModifier);
        const auto place = [&] {
            QApplication::processEvents();
            return widgetNamed(app.window, "Next site").mapTo(&app.window, QPoint());
        };
        const QPoint before = place();
        app.click("Next site");
        QCOMPARE(app.text("Rent"), "Rent today: $1.00");
        QCOMPARE(place(), before);
    }

    void aGameFromAFileLeavesTheTownsKeptGameAlone()
    {
        const FreshHome home;
        Session session(home);
        must(session.openFile(releasedTownPath("maple-street")));
        session.press(Qt::Key_B);
        const GameInProgress early = must(standOf(session).gameInProgress());
        must(saveLevel(early.level, home.filePath("early.json"), early.game));
        session.press(Qt::Key_B);
        session.closeLevel();

        must(session.openFile(home.filePath("early.json")));
        QCOMPARE(session.text("Can sell"), "12");
        session.press({Qt::Key_B, Qt::Key_B});
        QVERIFY(session.run("level.save"));
        QCOMPARE(std::get<Game>(must(must(loadLevel(home.filePath("early.json"))).savedGame))
                     .business()
                     .cupsLeft(),
                 36);
        session.closeLevel();
        must(session.openFile(releasedTownPath("maple-street")));
        QCOMPARE(session.text("Can sell"), "24");
    }

    void aDamagedKeptGameIsSetAsideAndTheTownStillOpens()
    {
        const FreshHome home;
        Session session(home);
        must(session.openFile(releasedTownPath("maple-street")));
        session.press(Qt::Key_B);
        const QString path = keptPathOf(session.level().document().level());
        session.closeLevel();
        const QByteArray half = must(readFile(path)).chopped(90);
        must(writeFile(path, half));
        must(session.openFile(releasedTownPath("maple-street")));
        VERIFY_CONTAINS(session.text("notice"), "could not be resumed");
        QCOMPARE(must(readFile(path + ".damaged")), half);
        QCOMPARE(session.text("Can sell"), "0");
    }

    void winningATownKeepsItsStarsAndLeadsToTheNext()
    {
        App app;
        app.workspace.quickPlay(GameId::Lemonade);
        LemonadeSession& stand = standOf(app);
        VERIFY_CONTAINS(app.text("tip"), "stock up");
        while (stand.phase() != Phase::Over) {
            Game rehearsal = *stand.businessGame();
            Seat seat(rehearsal);
            carryOut(planMorning(seat.view(), {.lastDay = stand.atlas().scenario().days}), seat);
            for (const lemonade::Action& action : seat.actions())
                must(stand.perform(action));
            app.press(Qt::Key_Return);
            skipToEvening(app);
            QCOMPARE(app.text("Cash tonight"), money(businessOf(app).cash()));
            app.press(Qt::Key_Return);
        }
        QVERIFY(stand.isWon());
        QCOMPARE(Records().stars(campaignOf(GameId::Lemonade).front().recordKey),
                 stand.businessGame()->stars());
        app.click("Next town");
        QTRY_COMPARE(app.level().title(), "School Square");
        QCOMPARE(levelToPlay(GameId::Lemonade, Records()), app.level().source().path);
    }

    void sitesSignsAndUpgradesAnswerToKeysAndToThePointer()
    {
        App app;
        must(app.openFile(releasedTownPath("maple-street")));
        QApplication::processEvents();
        app.press({Qt::Key_W, Qt::Key_V, Qt::Key_P});
        QVERIFY(shownItems<SiteTag>(app).empty());
        VERIFY_CONTAINS(shownItems<SignCursor>(app).at(0)->text(), "Reaches about");
        app.press({Qt::Key_Down, Qt::Key_Up, Qt::Key_Space});
        QCOMPARE(shownItems<SignCursor>(app).at(0)->text(), "Take this sign up");
        app.press({Qt::Key_Escape, Qt::Key_2, Qt::Key_U, Qt::Key_1});
        QVERIFY(businessOf(app).site() == 1 && businessOf(app).signs().size() == 1);
        QCOMPARE(businessOf(app).upgrades(), std::vector{Upgrade::Juicer});
        app.click("Sell: Juicer");

        const Site home = standOf(app).atlas().sites().front();
        const QPointF overHome = centreInView(app, home.at);
        QMouseEvent move(QEvent::MouseMove, overHome, canvasOf(app).viewport()->mapToGlobal(overHome), {}, {},
                         {});
        QApplication::sendEvent(canvasOf(app).viewport(), &move);
        QVERIFY(shownItems<SiteTag>(app).at(0)->isHovered() && !shownItems<SiteTag>(app).at(1)->isHovered());
        clickAt(app, overHome);
        QCOMPARE(app.text("Site"), "Front Garden");
        QCOMPARE(app.text("Cash"), "$15.00");
        app.click("Place (P)");
        clickAt(app, centreInView(app, home.door()));
        QCOMPARE(businessOf(app).signs(), std::vector{home.door()});
    }

    void twoPlayersTakeTurnsByThe1979Rules()
    {
        App app;
        app.workspace.quickPlay(GameId::Lemonade);
        app.run("lemonade.new1979Game.2");
        app.press({Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_Return});
        for (int press = 0; press < 5; ++press)
            app.click("10 more");
        app.press({Qt::Key_BracketRight, Qt::Key_Minus, Qt::Key_Minus, Qt::Key_Return});
        skipToEvening(app);
        QCOMPARE(app.text("Cash of player 1") + app.text("Cash of player 2"), "$4.40$4.69");
    }

    void aRoutesCostIsToldInTilesOfPavement()
    {
        App app;
        app.open({townFrom({"ppgs"})});
        app.click("Route");
        QApplication::processEvents();
        for (const Cell end : {Cell{0, 0}, {3, 0}})
            clickAt(app, centreInView(app, end));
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

#include "app/daleks/daleks_screen.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/lemonade_screen.h"
#include "app/life/life_screen.h"
#include "app/shell/main_window.h"
#include "core/base/files.h"
#include "tests/support/support.h"
#include "tests/support/widgets.h"

#include <QListWidget>
#include <QMimeData>
#include <QTabBar>
#include <QWindow>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

struct App {
    App() { window.show(); }

    template <typename GameScreen>
    GameScreen& screen()
    {
        return static_cast<GameScreen&>(window.currentTab()->gameScreen());
    }

    void open(const Level& level)
    {
        const QString path = home.filePath(QString("%1.json").arg(++opened));
        must(saveLevel(level, path));
        must(window.openFile(path));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, bool isRepeat = false) const
    {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, {}, isRepeat);
        QApplication::sendEvent(&window.currentTab()->canvas(), &event);
    }

    Rows board() { return rowsOf(screen<DaleksScreen>().game()->position().board); }

    FreshHome home;
    Services services{.soundAllowed = false, .seed = 4};
    MainWindow window{services};
    int opened = 0;
};

Level boardLevel(const Rows& rows)
{
    return {daleks::Setup{boardFrom(rows)}};
}

} // namespace

class ScreensTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theGuardRefusesAFatalStepUntilEveryStepIs()
    {
        App app;
        app.open(boardLevel({".@.D"}));
        app.press(Qt::Key_Right);
        VERIFY_CONTAINS(textOf(app.window, "toast"), "would catch");
        app.press(Qt::Key_W, Qt::ShiftModifier);
        VERIFY_CONTAINS(textOf(app.window, "toast"), "last stand");
        QCOMPARE(app.board(), Rows{".@.D"});

        // The second key lands during the first one's animation.
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Space);
        QTRY_COMPARE(app.window.findChild<QLabel*>("toast")->text(), "No step is safe now.");
        app.press(Qt::Key_Space);
        QCOMPARE(app.board(), Rows{"X..."});
        app.press(Qt::Key_T);
        app.press(Qt::Key_Right);
        QCOMPARE(app.board(), Rows{"X..."});
        QCOMPARE(textOf(app.window, "outcome"), "Pip was caught");
    }

    void aHeldKeyNeverKillsEvenWithTheGuardOff()
    {
        App app;
        app.services.preferences.set(preference::guard, false);
        app.open(boardLevel({"@......D"}));
        for (int i = 0; i < 9; ++i)
            app.press(Qt::Key_Right, {}, i > 0);
        QCOMPARE(app.board(), Rows{"...@D..."});
        app.press(Qt::Key_Space);
        QCOMPARE(app.board(), Rows{"...X...."});
    }

    void theHighScoreKeepsTheBoardHeDiedOnAndSurvivesARestart()
    {
        App app;
        app.services.preferences.set(preference::guard, false);
        app.window.quickPlay(GameId::Daleks);
        auto& screen = app.screen<DaleksScreen>();
        Random random(1);
        for (int moves = 0; screen.game()->boardNumber() < 3; ++moves) {
            QVERIFY(moves < 100'000);
            const auto ways = daleks::safeSteps(screen.game()->position());
            screen.play(ways.empty() ? daleks::Move::Teleport : daleks::stepToward(random.pick(ways)));
            screen.moveOn();
        }
        screen.play(daleks::Move::LastStand);
        QCOMPARE(screen.game()->position().outcome(), daleks::Outcome::Lost);
        const Record reached{screen.game()->position().score, 3};
        screen.moveOn();
        QCOMPARE(screen.game()->position().score, 0);
        QVERIFY(Records().best("daleks-classic") == reached);
    }

    void settingsAndATripToTheEditorLeaveAGameAsItWas()
    {
        App app;
        app.open(boardLevel({"@.......D"}));
        app.press(Qt::Key_Right);
        app.services.preferences.set(preference::theme, static_cast<int>(Theme::Dark));
        app.window.currentTab()->setEditing(true);
        app.window.currentTab()->setEditing(false);
        QCOMPARE(app.board(), Rows{".@.....D."});
    }

    void aLevelWithProblemsStaysInTheEditor()
    {
        App app;
        app.open(boardLevel({"@.."}));
        app.window.currentTab()->setEditing(false);
        QVERIFY(app.window.currentTab()->isEditing());
        VERIFY_CONTAINS(static_cast<QListWidget&>(widgetNamed(app.window, "problems")).item(0)->text(),
                        "no robots");
    }

    void classicLifeRunsStepsAndResets()
    {
        App app;
        app.window.quickPlay(GameId::Life);
        auto& screen = app.screen<LifeScreen>();
        const life::Snapshot start = screen.snapshot();
        QCOMPARE(screen.ticksPerSecond(), 100.0);
        QTRY_VERIFY(screen.snapshot().generation > 5);
        screen.reset();
        QVERIFY(screen.snapshot() == start);
        app.press(Qt::Key_Space);
        QTRY_VERIFY(app.window.windowTitle().contains("Generation 1 "));
        QVERIFY(!app.window.currentTab()->document().isModified());
        screen.setDensity(100);
        screen.fillAtRandom();
        QCOMPARE(textOf(app.window, "Population"), "544");
    }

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
            return std::pair(ticksWhileHidden, screen.business().books());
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

    void everyGameFitsTheSmallestWindow()
    {
        App app;
        for (const GameInfo& game : allGames()) {
            app.window.quickPlay(game.id);
            app.window.currentTab()->setEditing(true);
        }
        QApplication::processEvents();
        const QSize needed = app.window.minimumSizeHint();
        QVERIFY2(needed.width() <= 1024 && needed.height() <= 640, QTest::toString(needed));
    }

    void aBadFileGetsOneMessageAndChangesNothing()
    {
        App app;
        app.open(boardLevel({"@..D"}));
        const LevelTab* before = app.window.currentTab();
        const QString bad = app.home.filePath("bad.json");
        must(writeFile(bad, "{\n\"format\": }"));
        QVERIFY(!app.window.openFile(bad));
        VERIFY_CONTAINS(textOf(app.window, "notice"), bad + ": line 2, column 11: not valid JSON");
        QCOMPARE(app.window.currentTab(), before);
        QCOMPARE(app.services.preferences.recentFiles().size(), 1);
    }

    void aFailedSaveSaysSoAndTheLevelStaysUnsaved()
    {
        App app;
        app.open({});
        LevelTab& tab = *app.window.currentTab();
        app.screen<LifeScreen>().fillAtRandom();
        tab.setPath(app.home.filePath("gone/level.json"));
        QVERIFY(!app.window.save(tab));
        VERIFY_CONTAINS(textOf(app.window, "notice"), "cannot be saved");
        QVERIFY(tab.document().isModified());
    }

    void aDroppedFileOpensAndItsTitleStaysText()
    {
        App app;
        const QString path = app.home.filePath("dropped.json");
        must(saveLevel({.credits = {.title = "<b>A&B", .description = "<i>x</i>"}}, path));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(app.window.windowHandle(), &enter);
        QApplication::sendEvent(app.window.windowHandle(), &drop);
        QCOMPARE(app.window.findChild<QTabBar*>()->tabText(1), "<b>A&&B");
        QCOMPARE(app.window.findChild<QLabel*>("toast")->textFormat(), Qt::PlainText);
    }

    void version1SettingsAndRecordsOpenWhole()
    {
        const FreshHome home;
        for (const char* folder : {"config", "data"})
            runProgram("cp", {"-r", sourcePath("tests/data/formats/version-1/") + folder, home.path()});
        const Preferences preferences;
        QCOMPARE(preferences[preference::volume], 35);
        QCOMPARE(preferences[preference::theme], static_cast<int>(Theme::Dark));
        for (const auto flag : {preference::muted, preference::pauseWhenInactive, preference::reduceMotion,
                                preference::showFrameRate, preference::guard, preference::showSafeSteps})
            QCOMPARE(preferences[flag], !flag.fallback);
        QCOMPARE(preferences.recentFiles(), (QStringList{"/levels/a.life.json", "/levels/b, c.town.json"}));
        QCOMPARE(preferences.lastPlayed(), "daleks");
        QVERIFY((Records().best("daleks-classic") == Record{470, 4}));
        QVERIFY((Records().best(Records::keyOf(boardLevel({"@*D"}))) == Record{10, 1}));
    }
};

QTEST_MAIN(ScreensTest)
#include "screens_test.moc"

#include "app/model/daleks/daleks_session.h"
#include "app/model/life/life_session.h"
#include "app/ui/theme.h"
#include "core/base/files.h"
#include "tests/support/app.h"

#include <QListWidget>
#include <QMimeData>
#include <QTabBar>
#include <QWindow>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

Rows boardOf(App& app)
{
    return rowsOf(app.session<DaleksSession>().game()->position().board);
}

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
        QCOMPARE(boardOf(app), Rows{".@.D"});

        // The second key lands during the first one's animation.
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Space);
        QTRY_COMPARE(app.text("outcome"), "No step is safe");
        app.press(Qt::Key_Space);
        QCOMPARE(boardOf(app), Rows{"X..."});
        app.press(Qt::Key_T);
        app.press(Qt::Key_Right);
        QCOMPARE(boardOf(app), Rows{"X..."});
        QCOMPARE(textOf(app.window, "outcome"), "Pip was caught");
    }

    void aHeldKeyNeverKillsEvenWithTheGuardOff()
    {
        App app;
        app.services.preferences.set(preference::guard, false);
        app.open(boardLevel({"@......D"}));
        for (int i = 0; i < 9; ++i)
            app.press(Qt::Key_Right, {}, i > 0);
        QCOMPARE(boardOf(app), Rows{"...@D..."});
        app.press(Qt::Key_Space);
        QCOMPARE(boardOf(app), Rows{"...X...."});
    }

    void theHighScoreKeepsTheBoardHeDiedOnAndSurvivesARestart()
    {
        App app;
        app.services.preferences.set(preference::guard, false);
        app.workspace.quickPlay(GameId::Daleks);
        auto& played = app.session<DaleksSession>();
        Random random(1);
        for (int moves = 0; played.game()->boardNumber() < 3; ++moves) {
            QVERIFY(moves < 100'000);
            const auto ways = daleks::safeSteps(played.game()->position());
            std::ignore = played.live()->play(
                {ways.empty() ? daleks::Move::Teleport : daleks::stepToward(random.pick(ways))});
            played.moveOn();
        }
        must(played.live()->play({daleks::Move::LastStand}));
        QCOMPARE(played.game()->position().outcome(), daleks::Outcome::Lost);
        const std::int64_t reached = played.game()->position().score;
        played.moveOn();
        QCOMPARE(played.game()->position().score, 0);
        const HighScore best = readScores(daleks::classicRules()).scores.at(0);
        QVERIFY(best.score == reached && best.board == 3 &&
                best.date == QDate::currentDate().toString(Qt::ISODate));
    }

    void settingsAndATripToTheEditorLeaveAGameAsItWas()
    {
        App app;
        app.open(boardLevel({"@.......D"}));
        app.press(Qt::Key_Right);
        app.services.preferences.set(preference::theme, static_cast<int>(Theme::Dark));
        app.level().setEditing(true);
        app.level().setEditing(false);
        QCOMPARE(boardOf(app), Rows{".@.....D."});
    }

    void aLevelWithProblemsStaysInTheEditor()
    {
        App app;
        app.open(boardLevel({"@.."}));
        app.level().setEditing(false);
        QVERIFY(app.level().isEditing());
        VERIFY_CONTAINS(static_cast<QListWidget&>(widgetNamed(app.window, "problems")).item(0)->text(),
                        "no robots");
    }

    void classicLifeRunsStepsAndResets()
    {
        App app;
        app.workspace.quickPlay(GameId::Life);
        QCOMPARE(app.session<LifeSession>().playhead().ticksPerSecond(), 10.0);
        app.click("Classic");
        auto& played = app.session<LifeSession>();
        const life::Snapshot start = played.snapshot();
        QCOMPARE(played.playhead().ticksPerSecond(), 100.0);
        QTRY_VERIFY(played.snapshot().generation > 5);
        played.reset();
        QVERIFY(played.snapshot() == start);
        app.press(Qt::Key_Space);
        QTRY_VERIFY(app.window.windowTitle().contains("Generation 1 "));
        QVERIFY(!app.window.currentTab()->document().isModified());
        played.setDensity(100);
        app.run("life.random");
        QCOMPARE(textOf(app.window, "Population"), "544");
    }

    void everyGameFitsTheSmallestWindow()
    {
        App app;
        for (const GameInfo& game : allGames()) {
            app.workspace.quickPlay(game.id);
            app.level().setEditing(true);
        }
        QApplication::processEvents();
        const QSize needed = app.window.minimumSizeHint();
        QVERIFY2(needed.width() <= 1024 && needed.height() <= 640, QTest::toString(needed));
    }

    void aFirstDayDoesNotMakeTheWindowGrow()
    {
        App app;
        app.window.resize(1024, 640);
        must(app.openFile(":/levels/lemonade/school-square.town.json"));
        app.press({Qt::Key_Return, Qt::Key_B, Qt::Key_B, Qt::Key_Return});
        VERIFY_CONTAINS(app.text("Cups sold"), "0");
        QTest::qWait(400);
        QCOMPARE(app.window.size(), QSize(1024, 640));
    }

    void aBadFileGetsOneMessageAndChangesNothing()
    {
        App app;
        app.open(boardLevel({"@..D"}));
        const LevelTab* before = app.window.currentTab();
        const QString bad = app.home.filePath("bad.json");
        must(writeFile(bad, "{\n\"format\": }"));
        QVERIFY(!app.openFile(bad));
        VERIFY_CONTAINS(textOf(app.window, "notice"), bad + ": line 2, column 11: not valid JSON");
        QCOMPARE(app.window.currentTab(), before);
        QCOMPARE(app.services.preferences.recentFiles().size(), 1);
    }

    void aFailedSaveSaysSoAndTheLevelStaysUnsaved()
    {
        App app;
        app.open({});
        LevelTab& tab = *app.window.currentTab();
        app.run("life.random");
        tab.level().setSource({LevelSource::Kind::File, app.home.filePath("gone/level.json")});
        QVERIFY(!app.saver().saveLevel());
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
                                preference::showFrameRate, preference::guard, preference::showSafeSteps,
                                preference::previewSteps, preference::warnWhenLost})
            QCOMPARE(preferences[flag], !flag.fallback);
        QCOMPARE(preferences.recentFiles(), (QStringList{"/levels/a.life.json", "/levels/b, c.town.json"}));
        QCOMPARE(preferences.lastPlayed(), "daleks");
        QCOMPARE(preferences.ownFiles().last(), "/levels/old.daleks.json");
        QCOMPARE(preferences[preference::playerName], "Player two");
        QCOMPARE(preferences[preference::lifeColours], 2);
        QCOMPARE(preferences[preference::lifeFolders], QStringList{"/patterns"});
        const HighScore best = readScores(daleks::classicRules()).scores.at(0);
        QVERIFY(best.score == 470 && best.board == 4);
        QVERIFY((Records().best(Records::keyOf(boardLevel({"@*D"}))) == Record{10, 1}));
    }
};

QTEST_MAIN(ScreensTest)
#include "screens_test.moc"

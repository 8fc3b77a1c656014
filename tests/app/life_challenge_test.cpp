// Life as a newcomer meets it: the open board, challenges, the field guide and the showpieces.
#include "app/life/life_screen.h"
#include "app/model/storage/campaign.h"
#include "core/life/analysis/settling.h"
#include "core/life/soup.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QListWidget>
#include <QMenu>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

using Phase = Attempt::Phase;

Attempt& attemptOf(Session& app)
{
    return *app.session<LifeSession>().attempt();
}

void openSampleChallenge(Session& app)
{
    must(app.openFile(sourcePath("tests/data/formats/version-2/sample.life.json")));
    QApplication::processEvents();
}

void clickCells(const Session& app, std::initializer_list<Cell> cells)
{
    const Canvas& canvas = app.window.currentTab()->canvas();
    for (const Cell cell : cells)
        QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {},
                          canvas.camera().toView(cell, {0.5, 0.5}).toPoint());
}

Phase runToTheEnd(Session& app)
{
    app.press(Qt::Key_Return);
    while (attemptOf(app).phase() == Phase::Running)
        app.services.loop.advance(0.1);
    return attemptOf(app).phase();
}

bool showsCard(Session& app)
{
    return app.screen<LifeScreen>().cards().isOpen();
}

} // namespace

class LifeChallengeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void playFillsTheWindowAndClassicIsOneClickAway()
    {
        App app;
        app.workspace.quickPlay(GameId::Life);
        QApplication::processEvents();
        auto& open = app.session<LifeSession>();
        const Canvas& canvas = app.window.currentTab()->canvas();
        QVERIFY(open.isRunning() && open.playhead().ticksPerSecond() == 10 &&
                open.colours() == LifeColours::Glow);
        QVERIFY(canvas.width() == app.window.currentTab()->width());
        QVERIFY(must(open.document().lastEdit().cells.bounds()).contains(canvas.camera().visibleCells()));
        QVERIFY(!app.text("toast").contains("[["));

        app.click("Classic");
        auto& classic = app.session<LifeSession>();
        QVERIFY(classic.document().lastEdit() == life::classicSoup(4) && classic.isRunning());
        QVERIFY(classic.playhead().ticksPerSecond() == 100 && classic.colours() == LifeColours::Classic);
        classic.setColours(LifeColours::Paper);
        QVERIFY(classic.colours() == LifeColours::Paper && open.colours() == LifeColours::Glow);
    }

    void whyMarksTheBoardAndExplainsTheCellUnderThePointer()
    {
        App app;
        app.open({patternFrom("3o!")});
        QApplication::processEvents();
        auto& screen = app.screen<LifeScreen>();
        app.click("Why?");
        screen.explainer().pointAt(Cell{1, 1});
        VERIFY_CONTAINS(app.text("tip"), "a cell is born here");
        const QImage board = screen.canvas().viewport()->grab().toImage();
        const auto colourAt = [&](Cell cell) {
            return board.pixelColor(screen.canvas().camera().toView(cell, {0.22, 0.55}).toPoint());
        };
        QVERIFY(colourAt({0, 0}).red() > colourAt({0, 0}).green() &&
                colourAt({1, 0}).green() > colourAt({1, 0}).red());
        QVERIFY(colourAt({1, 1}).green() > colourAt({1, 1}).blue() &&
                colourAt({1, 2}).green() < colourAt({1, 2}).blue());
    }

    void aShapeOfHexagonsTurnsByASixth()
    {
        App app;
        Level level = must(loadLevel(sourcePath("tests/data/formats/version-2/sample.life.json"))).level;
        level.content = patternFrom("x = 1, y = 1, rule = B2/S34H\no!");
        level.challenge->shapes = {"xp2_7"};
        // The sample's solution must win under this rule too, or the level would open in the editor.
        level.challenge->cases.clear();
        level.challenge->goals = {{life::Goal::Kind::Alive}};
        level.challenge->generations = 1;
        app.open(level);
        QApplication::processEvents();
        QVERIFY(app.session<LifeSession>().attempt());
        app.press({Qt::Key_S, Qt::Key_Z, Qt::Key_Z});
        clickCells(app, {{10, 10}});
        QVERIFY(attemptOf(app).answer() == must(patternFrom("o$bo$2bo!").cells.moved({9, 9})));
    }

    void aChallengeIsDrawnRunLostAndWon()
    {
        App app;
        openSampleChallenge(app);
        clickCells(app, {{0, 10}});
        VERIFY_CONTAINS(app.text("toast"), "only inside the yellow zone");
        clickCells(app, {{14, 6}, {15, 6}, {14, 7}, {15, 7}});
        QCOMPARE(app.text("Your cells"), "4 of 8");
        QCOMPARE(runToTheEnd(app), Phase::Lost);
        VERIFY_CONTAINS(app.text("tip"), "By itself: A cell was alive in area A at generation 72.");

        app.press(Qt::Key_Return);
        QVERIFY(attemptOf(app).phase() == Phase::Drawing && attemptOf(app).cellsUsed() == 4);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down})
            app.press(key, Qt::ShiftModifier);
        for (int step = 0; step < 6; ++step)
            app.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(runToTheEnd(app), Phase::Won);
        QTRY_VERIFY(showsCard(app));
        QCOMPARE(Records().stars(attemptOf(app).recordKey()), 3);
        QVERIFY(!app.level().document().isModified());
        app.click("Back to my drawing");
        QCOMPARE(attemptOf(app).phase(), Phase::Drawing);
    }

    void theBudgetHoldsAndUndoTakesBackAStroke()
    {
        App app;
        openSampleChallenge(app);
        ChallengeControls& controls = app.screen<LifeScreen>().challenge();
        clickCells(app, {{6, 15}});
        controls.press({6, 6});
        controls.moveTo({15, 6});
        controls.release();
        QCOMPARE(attemptOf(app).cellsUsed(), 8);
        VERIFY_CONTAINS(app.text("toast"), "at most 8");
        app.run("level.undo");
        QCOMPARE(attemptOf(app).cellsUsed(), 1);
    }

    void keysAloneDrawAndPlaceAShapeAndTheDrawingIsKept()
    {
        const FreshHome home;
        {
            Session first(home);
            openSampleChallenge(first);
            first.press({Qt::Key_S, Qt::Key_Left, Qt::Key_Left, Qt::Key_Up, Qt::Key_D});
            QVERIFY(attemptOf(first).answer() == attemptOf(first).challenge().solution);
            QVERIFY(first.window.close());
        }
        Session second(home);
        openSampleChallenge(second);
        QCOMPARE(runToTheEnd(second), Phase::Won);
    }

    void hintsAreGradedAndTheAnswerEarnsOneStar()
    {
        App app;
        openSampleChallenge(app);
        app.click("Hint");
        QCOMPARE(app.text("hintText"), "Put something in its way.");
        for (const char* next : {"Another hint", "Show me where", "Show the answer, for one star"})
            app.click(next);
        must(attemptOf(app).add(*attemptOf(app).challenge().solution));
        QCOMPARE(runToTheEnd(app), Phase::Won);
        QCOMPARE(Records().stars(attemptOf(app).recordKey()), 1);
        app.closeLevel();
        openSampleChallenge(app);
        QCOMPARE(attemptOf(app).cellsUsed(), 0);
    }

    void theCampaignLeadsOnFromTheOpenBoard()
    {
        App app;
        app.workspace.quickPlay(GameId::Life);
        app.click("Challenges");
        QCOMPARE(app.level().source().path, campaignOf(GameId::Life)[0].path);
        QVERIFY(!app.run("life.random") && !app.run("life.showLibrary"));
        must(attemptOf(app).add(*attemptOf(app).challenge().solution));
        QCOMPARE(runToTheEnd(app), Phase::Won);
        QTRY_VERIFY(showsCard(app));
        app.click("Next challenge");
        QTRY_COMPARE(app.level().source().path, campaignOf(GameId::Life)[1].path);
        QCOMPARE(levelToPlay(GameId::Life, Records()), campaignOf(GameId::Life)[1].path);
        QCOMPARE(app.workspace.levels().size(), 2U);
    }

    void anyoneCanMakeAChallengeInTheEditor()
    {
        App app;
        app.open({patternFrom("bo$2bo$3o!")});
        editor::Controller& editor = app.window.currentTab()->controller();
        const auto drag = [&](Cell from, Cell to) {
            editor.press({from});
            editor.moveTo({to});
            editor.release();
        };
        const auto problem = [&] {
            return dynamic_cast<QListWidget&>(widgetNamed(app.window, "problems")).item(0)->text();
        };
        app.run("life.showGoals");
        app.click("Make this a challenge");
        drag({6, 6}, {15, 15});
        QTRY_VERIFY(app.text("readiness").contains("Before"));
        VERIFY_CONTAINS(problem(), "no goal");
        dynamic_cast<QPushButton&>(widgetNamed(app.window, "Add a goal"))
            .menu()
            ->actions()
            .front()
            ->trigger();
        QTRY_VERIFY(problem().contains("no solution"));
        app.level().setEditing(false);
        QVERIFY(app.level().isEditing());

        drag({8, 9}, {9, 9});
        drag({8, 10}, {9, 10});
        app.click("This is my solution");
        QTRY_COMPARE(app.text("readiness"), "Ready to play (F5)");
        const Level made = app.level().document().levelAsEdited();
        QVERIFY(made.challenge->par() == 4 &&
                std::get<life::Snapshot>(made.content) == patternFrom("bo$2bo$3o!"));
        app.click("Play (F5)");
        QCOMPARE(runToTheEnd(app), Phase::Lost);

        app.level().setEditing(true);
        while (app.level().document().undoStack().canUndo())
            app.run("level.undo");
        QVERIFY(!app.level().document().level().challenge &&
                widgetNamed(app.window, "Tools (F5)").isEnabled());
    }

    void theFieldGuideTakesWhatARunMakesAndNotWhatIsDrawn()
    {
        App app;
        app.open({patternFrom("4o16b2o$20b2o!")});
        auto& session = app.session<LifeSession>();
        session.goTo(5);
        QTRY_COMPARE(session.fieldGuide().found(), QStringList{"xs6_696"});
        Records later;
        QCOMPARE(FieldGuide(later).found(), QStringList{"xs6_696"});
        const auto read = [](QDialog& guide) {
            VERIFY_CONTAINS(textOf(guide, "about"), "leaves about 4 of them");
            button("Put one on the board")(guide);
        };
        QCOMPARE(answering({read}, [&] { app.click("Field guide"); }), 1);
        QVERIFY(app.window.currentTab()->controller().isPasting());
    }

    void theFieldGuideTakesNoSparkOfAGunForAnObject()
    {
        life::Snapshot pattern = std::get<life::Snapshot>(
            must(loadLevel(":/levels/life/show-gun-and-eater.life.json")).level.content);
        QSet<QString> kinds;
        for (int generation = 0; generation < 150; ++generation) {
            kinds += lastingKindsIn(pattern, false);
            pattern = life::advanced(pattern, 1, false);
        }
        QStringList found = kinds.values();
        found.sort();
        QCOMPARE(found, (QStringList{"xq4_153", "xs4_33", "xs7_178c"}));
    }

    void newsOfAFindLeavesTheGreetingInSight()
    {
        App app;
        app.window.resize(1024, 640);
        app.workspace.quickPlay(GameId::Life);
        QApplication::processEvents();
        Canvas& canvas = app.window.currentTab()->canvas();
        app.session<LifeSession>().fieldGuide().add({}, {"xs4_33"});
        const QWidget& news = widgetNamed(app.window, "toastCard");
        const int usualTop = news.y();
        canvas.say(QString("A long greeting. ").repeated(7));
        QVERIFY(canvas.captions().messageArea().right() > news.x());
        QVERIFY(!news.geometry().intersects(canvas.captions().messageArea()));
        canvas.say({});
        QVERIFY(news.y() <= usualTop && news.y() < 20);
    }

    void aScriptFindsTheMiddleOfHexagonsToo()
    {
        App app;
        app.open(
            {patternFrom("x = 81, y = 81, rule = B2/S34H\no80$80bo!"), {.description = "[[ ZOOM 12 ]]"}});
        QApplication::processEvents();
        const Cell middle = app.screen<LifeScreen>().canvas().middleCell();
        QVERIFY(Rect::around({40, 40}, 1).contains(middle));
    }

    void aScriptLeadsTheViewUntilTheUserMovesItAndThenLoops()
    {
        App app;
        app.open(
            {patternFrom("bo$2bo$3o!"),
             {.description =
                  R"(A ship [[ ZOOM 20 GPS 100 LOOP 80 "Off" T 40 X 10 Y 10 "Far" LABELTRACK 1/4 1/4 LABEL 0 -2 8 "It" ]])"}});
        QApplication::processEvents();
        auto& screen = app.screen<LifeScreen>();
        QVERIFY(screen.canvas().camera().scale() == 20 && app.text("tip") == "Off" &&
                app.text("toast") == "A ship");
        screen.session().goTo(40);
        QTRY_COMPARE(screen.session().snapshot().generation, 40);
        QVERIFY((screen.canvas().middleCell() == Cell{11, 11}) && app.text("tip") == "Far");
        QCOMPARE(screen.sandbox().tour().labels().labels().at(0).offset, QPointF(10.5, 8.5));

        screen.canvas().panBy({200, 0});
        const Cell chosen = screen.canvas().middleCell();
        std::int64_t earliest = 40;
        connect(&screen.session(), &LifeSession::generationChanged, &screen,
                [&] { earliest = std::min(earliest, screen.session().snapshot().generation); });
        screen.session().setRunning(true);
        QTRY_COMPARE(earliest, 0);
        QVERIFY(screen.session().isRunning() && screen.canvas().middleCell() == chosen);
        screen.session().disconnect(&screen);
    }

    void oneShowpieceGivesWayToTheNext()
    {
        App app;
        app.workspace.quickPlay(GameId::Life);
        for (const int index : {0, 1}) {
            app.click("Showpieces");
            auto* menu = app.window.currentTab()->findChild<QMenu*>("showpieces");
            QVERIFY(menu && menu->actions().size() >= 12);
            const QString title = menu->actions()[index]->text();
            menu->close();
            menu->actions()[index]->trigger();
            QTRY_COMPARE(app.level().title(), title);
            QVERIFY(app.session<LifeSession>().isRunning() && app.workspace.levels().size() == 2);
        }
    }
};

QTEST_MAIN(LifeChallengeTest)
#include "life_challenge_test.moc"

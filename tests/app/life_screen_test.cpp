#include "app/life/lab/film.h"
#include "app/life/life_screen.h"
#include "app/ui/commands/key_bindings.h"
#include "app/ui/widgets.h"
#include "core/base/files.h"
#include "core/level/recovery_copy.h"
#include "core/life/engines/engine.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QBuffer>
#include <QClipboard>
#include <QDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTreeWidget>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

constexpr const char* rPentomino = "b2o$2o$bo!";
constexpr const char* glider = "bo$2bo$3o!";

life::Snapshot after(const life::Snapshot& start, std::int64_t generations)
{
    const auto engine = life::makeEngine(start);
    must(engine->advance(generations, false));
    return engine->snapshot();
}

struct Bench : App {
    explicit Bench(const char* rle) : start(patternFrom(rle)) { open({start}); }

    LifeScreen& view() { return screen<LifeScreen>(); }
    LifeSession& life() { return session<LifeSession>(); }

    bool reaches(std::int64_t generation)
    {
        return QTest::qWaitFor(
            [&] { return life().snapshot().generation == generation && !life().isRunning(); }, 30'000);
    }

    template <typename Widget>
    Widget& widget(const QString& name) const
    {
        return dynamic_cast<Widget&>(widgetNamed(window, name));
    }

    life::Snapshot start;
};

} // namespace

class LifeScreenTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void gollysKeysStepAndChangeSpeed()
    {
        Bench bench(glider);
        bench.press({Qt::Key_Space, Qt::Key_Space, Qt::Key_Space});
        QVERIFY(bench.reaches(3));
        for (int i = 0; i < 31; ++i)
            bench.press(Qt::Key_Plus);
        QCOMPARE(bench.life().playhead().stride(), 1 << 30);
        bench.view().focusBoard();
        bench.press(Qt::Key_Tab);
        QVERIFY(bench.reaches(3 + (1 << 30)));
        bench.press(Qt::Key_T);
        QVERIFY(bench.view().canvas().camera().visibleCells().contains(
            must(bench.life().snapshot().cells.bounds())));
        bench.press(Qt::Key_Backspace);
        QVERIFY(bench.reaches(2 + (1 << 30)));
        QVERIFY(bench.life().snapshot() == after(bench.start, 2 + (1 << 30)));
        bench.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(bench.life().snapshot() == bench.start && !bench.life().document().isModified());
    }

    void buttonsAndHintsShowTheKeyInForce()
    {
        Bench bench(glider);
        VERIFY_CONTAINS(bench.text("hints"), "Space steps");
        const CommandRegistry& commands = bench.services.commands;
        must(commands.bindings().bind(commands["life.step"], 0,
                                      KeyPress(QKeyEvent(QEvent::KeyPress, Qt::Key_J, {}))));
        VERIFY_CONTAINS(bench.text("hints"), "J steps");
        QCOMPARE(widgetNamed(bench.window, "One generation").toolTip(), "One generation (J)");
        bench.press({Qt::Key_Space, Qt::Key_J});
        bench.click("One generation");
        QVERIFY(bench.reaches(2));
    }

    void escapeStopsThePatternAndIsOtherwiseTheEditors()
    {
        Bench bench(glider);
        bench.level().setEditing(true);
        bench.life().document().select(Region({0, 0, 5, 5}));
        bench.press({Qt::Key_Return, Qt::Key_Escape});
        QVERIFY(!bench.life().isRunning() && !bench.life().document().selection().isEmpty());
        bench.press(Qt::Key_Escape);
        QVERIFY(bench.life().document().selection().isEmpty());
    }

    void theTitleHearsOnlyOfANewGeneration()
    {
        Bench bench(glider);
        const QSignalSpy status(&bench.view(), &Screen::statusChanged);
        const QSignalSpy hints(&bench.view(), &Screen::hintsChanged);
        bench.press({Qt::Key_Plus, Qt::Key_T, Qt::Key_Space});
        QVERIFY(bench.reaches(1));
        QVERIFY(status.size() == 1 && hints.isEmpty());
    }

    void savingClosingAndRecoveryKeepTheLastEditAndNotWhatItBecame()
    {
        Bench bench("6bo$2o$bo3b3o!");
        LevelTab& tab = *bench.window.currentTab();
        const QString path = bench.level().source().path;
        // A lone cell leaves the diehard to die at generation 130.
        tab.controller().press({{50, 50}});
        tab.controller().release();
        const Level drawn = tab.document().level();
        bench.life().goTo(130);
        QVERIFY(bench.reaches(130) && bench.life().snapshot().cells.isEmpty());

        bench.window.keepEverything();
        const QFileInfo copy = QDir(dataFolder() + "/recovery").entryInfoList({"*.json"}).value(0);
        QVERIFY(must(readFile(copy.filePath()).and_then(readRecoveryCopy)).level == drawn);
        // The user is asked for a name only once, even if they give none.
        for (const int questions : {1, 0})
            QCOMPARE(answering({}, [&] { bench.run("share.copyLine"); }), questions);
        QVERIFY(must(parseLevel(QApplication::clipboard()->text().toUtf8())).level == drawn);
        QCOMPARE(answering({button("Save")}, [&] { QVERIFY(bench.window.close()); }), 1);
        QVERIFY(must(loadLevel(path)).level == drawn);
    }

    void aGenerationIsSavedToAFileOfItsOwn()
    {
        Bench bench(rPentomino);
        LevelTab& tab = *bench.window.currentTab();
        const QString path = bench.level().source().path;
        const auto saveGeneration = [&] { QVERIFY(bench.saver().saveGeneration()); };
        bench.life().goTo(50);
        QVERIFY(bench.reaches(50) && bench.saver().saveLevel());
        VERIFY_CONTAINS(bench.text("toast"), "as you last edited it");
        answering({fileName(bench.home.filePath("later"))}, saveGeneration);
        QVERIFY(must(loadLevel(bench.home.filePath("later.life.json"))).level ==
                Level{after(bench.start, 50)});
        QVERIFY(must(loadLevel(path)).level == Level{bench.start});
        QVERIFY(bench.level().source().path == path && !tab.document().isModified());

        // Once it has replaced the level's own file, what was drawn is unsaved again.
        answering({fileName(path), button("Yes")}, saveGeneration);
        QVERIFY(tab.document().isModified());
    }

    void identifyAndCensusLeaveThePatternAlone()
    {
        Bench bench(rPentomino);
        bench.run("life.showIdentify");
        bench.click("Identify");
        QTRY_VERIFY(bench.text("identity") == "R-pentomino");
        VERIFY_CONTAINS(bench.text("details"), grouped(1103));
        bench.click("Census");
        QTRY_COMPARE(bench.text("identity"), "25 objects");
        auto& list = bench.widget<QListWidget>("Objects");
        QCOMPARE(list.item(1)->text(), "6 × glider\nxq4_153");
        list.setCurrentRow(1);
        QCOMPARE(bench.view().sandbox().peek().rings().places().size(), 6);
        bench.press(Qt::Key_Escape);
        QVERIFY(bench.view().sandbox().peek().rings().places().empty() &&
                bench.life().snapshot() == bench.start);
    }

    void aSelectionIsIdentifiedAloneAndPointingNamesAnObject()
    {
        Bench bench("bo20b2o$2bo19b2o$3o!");
        bench.view().editor().moveTo({{21, 0}, {21, 0}});
        const NameTagItem& tag = bench.view().sandbox().namer().tag();
        QTRY_VERIFY(tag.isVisible() && tag.name() == "Block");
        bench.level().setEditing(true);
        bench.life().document().select(Region({0, 0, 5, 5}));
        bench.run("life.showIdentify");
        QTRY_COMPARE(bench.text("identity"), "Glider");
        VERIFY_CONTAINS(bench.text("details"), "c/4 diagonal, down and right");
    }

    void anEndlessCensusCanBeCancelled()
    {
        Bench bench("x = 2, y = 2, rule = B1/S012345678\n2o$2o!");
        bench.run("life.census");
        bench.click("Cancel");
        QCOMPARE(bench.text("identity"), "What is it?");
    }

    void aStrokeDoesNotMoveTheView()
    {
        App app;
        app.workspace.newLevel(GameId::Life);
        LevelTab& tab = *app.window.currentTab();
        QApplication::processEvents();
        const Cell middle = tab.canvas().middleCell();
        tab.controller().press({middle + Cell{-9, -7}});
        app.window.resize(app.window.size() + QSize(0, 2));
        QApplication::processEvents();
        QVERIFY(tab.canvas().middleCell() == middle);
    }

    void aLibraryPatternIsDraggedOntoTheBoard()
    {
        Bench bench("o!");
        bench.run("life.showLibrary");
        bench.widget<QLineEdit>("Search the library").setText("Glider");
        VERIFY_CONTAINS(bench.text("about"), "The smallest spaceship");
        bench.widget<QLineEdit>("Search the library").setText("gosper glider GUN");
        QWidget* list = bench.widget<QTreeWidget>("Patterns").viewport();
        QTest::qWait(10);
        const QPoint onBoard = list->mapFromGlobal(bench.view().canvas().mapToGlobal(QPoint(200, 40)));
        QTest::mousePress(list, Qt::LeftButton, {}, {20, 20});
        QMouseEvent move(QEvent::MouseMove, onBoard, list->mapToGlobal(onBoard), Qt::NoButton, Qt::LeftButton,
                         {});
        QApplication::sendEvent(list, &move);
        QTest::mouseRelease(list, Qt::LeftButton, {}, onBoard);
        QCOMPARE(populationOf(bench.life().snapshot()), 37);
        QCOMPARE(bench.life().document().undoStack().count(), 1);
    }

    void hexagonsAndIconsAreDrawnOnTheirOwnCells()
    {
        for (const QByteArray rule : {"B2/S34H", "WireWorld"}) {
            const life::Snapshot one = patternFrom("x = 1, y = 1, rule = " + rule + "\no!");
            const QImage picture = pictureOf(one.cells, one.rule, 48);
            QVERIFY2(picture.pixel(24, 24) != picture.pixel(24, 12) &&
                         picture.pixel(24, 12) == picture.pixel(24, 36),
                     rule);
            const QImage film =
                QImage::fromData(must(pngOf({.keys = {one}, .colours = coloursOf(one.rule)}, false)));
            const QPoint middle = film.rect().center();
            QVERIFY2(film.pixel(middle) != film.pixel(0, 0) &&
                         film.pixel(middle + QPoint(14, 14)) == film.pixel(0, 0),
                     rule);
        }
    }

    void aSearchListsFindsThatOpenAsTheirSoups()
    {
        Bench bench(glider);
        bench.run("life.showSearch");
        bench.widget<QSpinBox>("Soups").setValue(40);
        bench.window.activateWindow();
        bench.widget<QSpinBox>("Soups").setFocus();
        QTRY_VERIFY(bench.widget<QSpinBox>("Soups").hasFocus());
        const QWidget& start = widgetNamed(bench.window, "Start the search");
        bench.click("Start the search");
        QVERIFY(start.hasFocus());
        QTRY_COMPARE_WITH_TIMEOUT(bench.widget<QSpinBox>("First seed").value(), 41, 30'000);
        VERIFY_CONTAINS(bench.text("searchStatus"), "Life: 40 soups");
        auto& finds = bench.widget<QListWidget>("Finds");
        VERIFY_CONTAINS(finds.item(finds.count() - 1)->text(), " times, soup ");
        finds.setCurrentRow(finds.count() - 1);
        bench.run("life.copyFind");
        // In these soups the blinker is the commonest find.
        QCOMPARE(populationOf(patternFrom(QGuiApplication::clipboard()->text().toUtf8())), 3);
        bench.run("life.openSoup");
        QVERIFY(bench.level().title().startsWith("Soup ") && populationOf(bench.life().snapshot()) > 80);
        QVERIFY(widgetNamed(*bench.window.currentTab(), "Census").isVisible());
        VERIFY_CONTAINS(bench.text("toast"), "Take a census");
    }

    void theRuleMenuTakesAnyRuleAndSaysWhatItDrops()
    {
        Bench bench("x = 3, y = 1, rule = 345/2/4:T9,9\nABC!");
        QString problem;
        QTimer::singleShot(0, [&] {
            const QWidget& dialog = *QApplication::activeModalWidget();
            for (const char* typed : {"B9", "B34/S2"}) {
                problem = dialog.findChild<QLabel*>("problem")->text();
                dialog.findChild<QLineEdit*>()->setText(typed);
                QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
            }
        });
        bench.run("life.chooseRule");
        bench.click("Type another…");
        VERIFY_CONTAINS(problem, "at most 8");
        QCOMPARE(bench.life().snapshot().rule.text(), "B34/S2:T9,9");
        QVERIFY(widgetNamed(bench.window, "Rule: B34/S2").isEnabled());
        VERIFY_CONTAINS(bench.text("toast"), "lacks: 2");
    }

    void aSparsePatternsThumbnailIsMoreThanSpecks()
    {
        for (const int side : {44, 88}) {
            const QImage picture = pictureOf(patternFrom("o900$900bo!").cells, {}, side);
            int lit = 0;
            for (int pixel = 0; pixel < side * side; ++pixel)
                lit += picture.pixelColor(pixel % side, pixel / side).green() > 100 ? 1 : 0;
            QVERIFY2(lit >= 10 * side / 44, QTest::toString(lit));
        }
    }

    void anExportedAnimationShowsEachGeneration()
    {
        const life::Snapshot blinker = patternFrom("3o!");
        const Film film{{blinker, {patternFrom("o!").cells, {}, 3}}, 0, 3, {}, coloursOf({}), 70};
        QByteArray gif = must(gifOf(film, false));
        QBuffer buffer(&gif);
        QImageReader reader(&buffer, "gif");
        QString armsAlive;
        for (QImage frame = reader.read(); !frame.isNull(); frame = reader.read()) {
            QCOMPARE(frame.size(), QSize(70, 70));
            if (frame.pixelColor(45, 35).red() > 200)
                armsAlive += '-';
            else
                armsAlive += frame.pixelColor(35, 25).red() > 200 ? '|' : '.';
        }
        QCOMPARE(armsAlive, "-|-.");
        const QImage still = QImage::fromData(must(pngOf(film, false)));
        QVERIFY(still.size() == QSize(70, 50) && still.pixelColor(25, 25).red() > 200 &&
                still.pixelColor(25, 15) == Qt::black);
    }
};

QTEST_MAIN(LifeScreenTest)
#include "life_screen_test.moc"

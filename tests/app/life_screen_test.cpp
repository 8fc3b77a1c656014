#include "app/life/lab/film.h"
#include "app/life/lab/shelves.h"
#include "app/life/life_screen.h"
#include "app/life/words.h"
#include "app/ui/widgets.h"
#include "core/base/files.h"
#include "core/level/recovery_copy.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTabWidget>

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

    LifeScreen& life() { return screen<LifeScreen>(); }

    bool reaches(std::int64_t generation)
    {
        return QTest::qWaitFor(
            [&] { return life().snapshot().generation == generation && !life().isRunning(); }, 30'000);
    }

    void showPage(int index) const { widget<QTabWidget>("labPages").setCurrentIndex(index); }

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
        bench.life().focusBoard();
        bench.press(Qt::Key_Tab);
        QVERIFY(bench.reaches(3 + (1 << 30)));
        bench.press(Qt::Key_T);
        QVERIFY(bench.life().canvas().camera().visibleCells().contains(
            must(bench.life().snapshot().cells.bounds())));
        bench.press(Qt::Key_Backspace);
        QVERIFY(bench.reaches(2 + (1 << 30)));
        QVERIFY(bench.life().snapshot() == after(bench.start, 2 + (1 << 30)));
        bench.life().reset();
        QVERIFY(bench.life().snapshot() == bench.start && !bench.life().document().isModified());
    }

    void theTimelineCrossesEditsAndAnEditOfThePastDropsTheFuture()
    {
        Bench bench(rPentomino);
        LifeScreen& life = bench.life();
        const auto draw = [&](Cell cell) {
            life.editor().press({cell, cell});
            life.editor().release();
            return life.snapshot();
        };
        life.goTo(100);
        QVERIFY(bench.reaches(100));
        const life::Snapshot edited = draw(must(life.snapshot().cells.bounds()).topLeft() + Cell{20, 10});
        life.goTo(300);
        QVERIFY(bench.reaches(300));
        for (const int generation : {99, 100, 37, 250, 95, 110}) {
            life.goTo(generation);
            QVERIFY(bench.reaches(generation));
            QVERIFY(life.snapshot() ==
                    (generation < 100 ? after(bench.start, generation) : after(edited, generation - 100)));
        }
        life.goTo(60);
        QVERIFY(bench.reaches(60));
        life.setRunning(true);
        QTRY_VERIFY_WITH_TIMEOUT(life.snapshot().generation > 105, 30'000);
        QVERIFY(life.snapshot() == after(edited, life.snapshot().generation - 100));

        life.goTo(50);
        QVERIFY(bench.reaches(50));
        const life::Snapshot earlier = draw({0, 0});
        QCOMPARE(life.playhead().timeline().last(), 50);
        life.goTo(120);
        QVERIFY(bench.reaches(120) && life.snapshot() == after(earlier, 70));
    }

    void savingClosingAndRecoveryKeepTheLastEditAndNotWhatItBecame()
    {
        Bench bench("6bo$2o$bo3b3o!");
        LevelTab& tab = *bench.window.currentTab();
        const QString path = tab.path();
        // A lone cell leaves the diehard to die at generation 130.
        tab.controller().press({{50, 50}});
        tab.controller().release();
        const Level drawn = tab.document().level();
        bench.life().goTo(130);
        QVERIFY(bench.reaches(130) && bench.life().snapshot().cells.isEmpty());

        bench.window.keepEverything();
        const QFileInfo copy = QDir(dataFolder() + "/recovery").entryInfoList({"*.json"}).value(0);
        QVERIFY(must(readFile(copy.filePath()).and_then(readRecoveryCopy)).level == drawn);
        bench.window.copyAsLine(tab);
        QVERIFY(must(parseLevel(QApplication::clipboard()->text().toUtf8())).level == drawn);
        QCOMPARE(answering({button("Save")}, [&] { QVERIFY(bench.window.close()); }), 1);
        QVERIFY(must(loadLevel(path)).level == drawn);
    }

    void aGenerationIsSavedToAFileOfItsOwn()
    {
        Bench bench(rPentomino);
        LevelTab& tab = *bench.window.currentTab();
        const QString path = tab.path();
        const auto saveGeneration = [&] { QVERIFY(bench.window.saveGeneration(tab)); };
        bench.life().goTo(50);
        QVERIFY(bench.reaches(50) && bench.window.save(tab));
        VERIFY_CONTAINS(bench.text("toast"), "as you last edited it");
        answering({fileName(bench.home.filePath("later"))}, saveGeneration);
        QVERIFY(must(loadLevel(bench.home.filePath("later.life.json"))).level ==
                Level{after(bench.start, 50)});
        QVERIFY(must(loadLevel(path)).level == Level{bench.start});
        QVERIFY(tab.path() == path && !tab.document().isModified());

        // Once it has replaced the level's own file, what was drawn is unsaved again.
        answering({fileName(path), button("Yes")}, saveGeneration);
        QVERIFY(tab.document().isModified());
    }

    void aGenerationIsTypedInManyWays()
    {
        for (const auto& [text, generation] : std::map<QString, std::int64_t>{{"1,103", 1103},
                                                                              {" +100", 150},
                                                                              {"-10", 40},
                                                                              {"2^62", life::farthest},
                                                                              {"1E9", 1'000'000'000}})
            QCOMPARE(must(parseGeneration(text, 50, 20)), generation);
        for (const char* text : {"1.5", "x", "", "19", "-31", "+2^62", "9999999999999999999e99"})
            QVERIFY2(!parseGeneration(text, 50, 20), text);
    }

    void identifyAndCensusLeaveThePatternAlone()
    {
        Bench bench(rPentomino);
        bench.click("Identify");
        QTRY_VERIFY(bench.text("identity") == "R-pentomino");
        VERIFY_CONTAINS(bench.text("details"), grouped(1103));
        bench.click("Census");
        QTRY_COMPARE(bench.text("identity"), "25 objects");
        auto& list = bench.widget<QListWidget>("Objects");
        QCOMPARE(list.item(1)->text(), "6 × glider\nxq4_153");
        list.setCurrentRow(1);
        QCOMPARE(bench.life().lifePainter().marks.size(), 6);
        bench.press(Qt::Key_Escape);
        QVERIFY(bench.life().lifePainter().marks.empty() && bench.life().snapshot() == bench.start);
    }

    void aSelectionIsIdentifiedAloneAndPointingNamesAnObject()
    {
        Bench bench("bo20b2o$2bo19b2o$3o!");
        bench.life().editor().moveTo({{21, 0}, {21, 0}});
        QTRY_VERIFY(bench.life().lifePainter().tag && bench.life().lifePainter().tag->name == "Block");
        bench.window.currentTab()->setEditing(true);
        bench.life().document().select(Region({0, 0, 5, 5}));
        Q_EMIT bench.life().panelWanted();
        QTRY_COMPARE(bench.text("identity"), "Glider");
        VERIFY_CONTAINS(bench.text("details"), "c/4 diagonal, down and right");
    }

    void anEndlessCensusCanBeCancelled()
    {
        Bench bench("x = 2, y = 2, rule = B1/S012345678\n2o$2o!");
        bench.click("Census");
        bench.click("Cancel");
        QCOMPARE(bench.text("identity"), "What is it?");
    }

    void aStrokeDoesNotMoveTheView()
    {
        App app;
        app.window.newLevel(GameId::Life);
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
        bench.showPage(1);
        bench.widget<QLineEdit>("Search the library").setText("Glider");
        VERIFY_CONTAINS(bench.text("about"), "The smallest spaceship");
        bench.widget<QLineEdit>("Search the library").setText("gosper glider GUN");
        QWidget* list = bench.widget<QListWidget>("Patterns").viewport();
        QTest::qWait(10);
        const QPoint onBoard = list->mapFromGlobal(bench.life().canvas().mapToGlobal(QPoint(200, 40)));
        QTest::mousePress(list, Qt::LeftButton, {}, {20, 20});
        QMouseEvent move(QEvent::MouseMove, onBoard, list->mapToGlobal(onBoard), Qt::NoButton, Qt::LeftButton,
                         {});
        QApplication::sendEvent(list, &move);
        QTest::mouseRelease(list, Qt::LeftButton, {}, onBoard);
        QCOMPARE(populationOf(bench.life().snapshot()), 37);
        QCOMPARE(bench.life().document().undoStack().count(), 1);
    }

    void aFoldersPatternsAreListedAndTheUnreadableSayWhy()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("inner");
        must(writeFile(folder.filePath("a.RLE"), "#N <b>Mine\n3o!"));
        must(writeFile(folder.filePath("inner/b.rle"), "x = 1, y = 1, rule = WireWorld\nA!"));
        must(writeFile(folder.filePath("notes.txt"), "3o!"));
        auto items = patternsIn(folder.path(), {});
        QCOMPARE(items.size(), 2);
        for (ShelfItem& item : items)
            lookInto(item, 40);
        QVERIFY(items[0].about == "<b>Mine" && items[0].picture.pixelColor(22, 22).red() > 200);
        QVERIFY(!items[1].isReadable && items[1].about.contains("WireWorld") && items[1].caption == "inner");
    }

    void aSearchListsFindsThatOpenAsTheirSoups()
    {
        Bench bench(glider);
        bench.showPage(2);
        bench.widget<QSpinBox>("Soups").setValue(40);
        bench.click("Start the search");
        QTRY_COMPARE_WITH_TIMEOUT(bench.widget<QSpinBox>("First seed").value(), 41, 30'000);
        auto& finds = bench.widget<QListWidget>("Finds");
        VERIFY_CONTAINS(finds.item(finds.count() - 1)->text(), " times, soup ");
        Q_EMIT finds.itemClicked(finds.item(0));
        QVERIFY(bench.window.currentTab()->title().startsWith("Soup ") &&
                populationOf(bench.life().snapshot()) > 80);
    }

    void theRuleMenuKeepsTheGridAndUndoes()
    {
        Bench bench("x = 3, y = 1, rule = B3/S23:T9,9\n3o!");
        auto& menu = bench.widget<QComboBox>("Rule");
        menu.setCurrentIndex(menu.findData("B36/S23"));
        Q_EMIT menu.activated(menu.currentIndex());
        QCOMPARE(bench.life().snapshot().rule.text(), "B36/S23:T9,9");
        bench.window.currentTab()->undo();
        QCOMPARE(menu.currentData(), "B3/S23");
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
        auto& menu = bench.widget<QComboBox>("Rule");
        Q_EMIT menu.activated(menu.findText("Other…"));
        VERIFY_CONTAINS(problem, "at most 8");
        QCOMPARE(bench.life().snapshot().rule.text(), "B34/S2:T9,9");
        QCOMPARE(menu.currentText(), "B34/S2");
        VERIFY_CONTAINS(bench.text("toast"), "lacks: 2");
    }

    void aNewTabShowsTheShelfThatWasLastChosen()
    {
        Bench bench(glider);
        const QTemporaryDir folder;
        bench.life().preferences().set(preference::lifeFolders, {folder.path()});
        bench.showPage(1);
        auto& shelves = bench.widget<QComboBox>("Collection");
        shelves.setCurrentIndex(shelves.findData(folder.path()));
        Q_EMIT shelves.activated(shelves.currentIndex());
        bench.open({bench.start});
        bench.showPage(1);
        QVERIFY(&bench.widget<QComboBox>("Collection") != &shelves);
        QCOMPARE(bench.widget<QComboBox>("Collection").currentData(), folder.path());
    }

    void aSparsePatternsThumbnailIsMoreThanSpecks()
    {
        for (const int side : {44, 88}) {
            const QImage picture = pictureOf(patternFrom("o900$900bo!").cells, {}, side);
            int lit = 0;
            for (int pixel = 0; pixel < side * side; ++pixel)
                lit += picture.pixelColor(pixel % side, pixel / side).red() > 100 ? 1 : 0;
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
            armsAlive += frame.pixelColor(45, 35).red() > 200   ? "-"
                         : frame.pixelColor(35, 25).red() > 200 ? "|"
                                                                : ".";
        }
        QCOMPARE(armsAlive, "-|-.");
        const QImage still = QImage::fromData(must(pngOf(film, false)));
        QVERIFY(still.size() == QSize(70, 50) && still.pixelColor(25, 25).red() > 200 &&
                still.pixelColor(25, 15) == Qt::black);
    }
};

QTEST_MAIN(LifeScreenTest)
#include "life_screen_test.moc"

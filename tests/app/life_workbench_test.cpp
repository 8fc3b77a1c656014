// The tools that come out in Life with F5.
#include "app/life/lab/film.h"
#include "app/life/life_screen.h"
#include "core/base/files.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/settling.h"
#include "editor/tools/standard_tools.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeWidget>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

life::Cells gosperGun()
{
    return std::ranges::find(life::builtInLibrary().parts, "Gosper glider gun", &life::CircuitPart::name)
        ->cells;
}

struct Builder : App {
    explicit Builder(const Level& start)
    {
        open(start);
        level().setEditing(true);
        QApplication::processEvents();
    }

    explicit Builder(const char* rle) : Builder(Level{patternFrom(rle)}) {}

    editor::Controller& editor() const { return window.currentTab()->controller(); }
    editor::LifeDocument& document() { return session<LifeSession>().document(); }
    const life::Cells& cells() { return document().snapshot().cells; }
    const Foresight& foresight() { return screen<LifeScreen>().sandbox().aids().foresight(); }

    template <typename Widget>
    Widget& widget(const QString& name) const
    {
        return dynamic_cast<Widget&>(widgetNamed(window, name));
    }

    void takeFromLibrary(const QString& words) const
    {
        widget<QLineEdit>("Search the library").setText(words);
        QTest::keyClick(&widget<QLineEdit>("Search the library"), Qt::Key_Return);
    }

    void clickBoard(Qt::MouseButton button, Cell cell) const
    {
        const Canvas& canvas = window.currentTab()->canvas();
        QTest::mouseClick(canvas.viewport(), button, {}, canvas.camera().toView(cell, {0.5, 0.5}).toPoint());
    }

    QTreeWidgetItem* libraryRow(const QString& text) const
    {
        return widget<QTreeWidget>("Patterns")
            .findItems(text, Qt::MatchStartsWith | Qt::MatchRecursive)
            .value(0);
    }
};

Answer typing(const QString& text)
{
    return [text](QDialog& dialog) {
        dialog.findChild<QLineEdit*>()->setText(text);
        button("OK")(dialog);
    };
}

QList<QImage> framesOf(QByteArray gif)
{
    QBuffer buffer(&gif);
    QImageReader reader(&buffer, "gif");
    QList<QImage> frames;
    for (QImage frame = reader.read(); !frame.isNull(); frame = reader.read())
        frames << frame;
    return frames;
}

} // namespace

class LifeWorkbenchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void underAnotherRuleTheLibrarySaysThatItsPatternsAreConways()
    {
        Builder app("3o!");
        auto& session = app.session<LifeSession>();
        for (const QString rule : {"WireWorld", "LifeHistory", "B2/S34H", "B3/S23", "R2,C0,S6-9,B7-8,NM"}) {
            session.setRule(must(session.readRule(rule)));
            const bool isConways = rule == "LifeHistory" || rule == "B3/S23";
            const QTreeWidgetItem* outer = app.libraryRow("Spaceships")->parent();
            QCOMPARE(outer ? outer->text(0) : "", isConways ? "" : "For Conway's Life");
        }
        app.widget<QLineEdit>("Search the library").setText("glider");
        VERIFY_CONTAINS(app.libraryRow("Glider\n")->text(0), "In Life");
        VERIFY_CONTAINS(app.text("about"), "made for Conway's Life");
    }

    void aClickSelectsAGunWhosePhaseThenChangesAlone()
    {
        const life::Cells blinker = must(patternFrom("3o!").cells.moved({0, 30}));
        Builder app({life::Snapshot{must(gosperGun().combined(blinker, life::Combine::Or))}});
        app.editor().setTool(editor::standardTool<editor::SelectTool>());
        app.clickBoard(Qt::LeftButton, {0, 4});
        QVERIFY(app.document().selectedCells() == gosperGun());
        for (int step = 0; step < 7; ++step)
            app.press(Qt::Key_Space, Qt::ControlModifier);
        const life::Cells later = life::advanced({gosperGun()}, 7, false).cells;
        QVERIFY(app.cells() == must(later.combined(blinker, life::Combine::Or)) &&
                app.document().snapshot().generation == 0);

        app.press(Qt::Key_Space, Qt::ShiftModifier);
        QVERIFY(app.document().selectedCells() == later && app.cells().isAlive({1, 29}));
    }

    void aFloatingPieceAdvancesByItself()
    {
        Builder app("o!");
        app.takeFromLibrary("blinker");
        app.editor().moveTo({{10, 10}});
        const Rect before = app.editor().pieceInHand()->shape().bounds();
        app.press(Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(app.editor().pieceInHand()->shape().bounds().height(), before.width());
        QCOMPARE(populationOf(app.document().snapshot()), 1);
    }

    void nudgesPassOverOtherCellsAndAreOneStep()
    {
        Builder app("2o2bo$2o!");
        app.document().select(Region({0, 0, 1, 1}));
        for (int step = 0; step < 7; ++step)
            app.press(Qt::Key_Right, Qt::AltModifier);
        QVERIFY(app.cells() == patternFrom("4bo2b2o$7b2o!").cells && app.document().undoStack().count() == 1);
    }

    void aSelectionIsInvertedTiledAndShifted()
    {
        Builder app("2o$o!");
        app.document().select(Region({0, 0, 1, 1}));
        app.run("life.invert");
        QVERIFY(app.cells() == patternFrom("$bo!").cells);
        answering({button("OK")}, [&] { app.run("life.tile"); });
        QVERIFY(app.cells() == patternFrom("$bo3bo3bo4$bo3bo3bo4$bo3bo3bo!").cells);
        const auto fiveDown = [](QDialog& dialog) {
            dynamic_cast<QSpinBox&>(widgetNamed(dialog, "Cells down")).setValue(5);
            button("OK")(dialog);
        };
        answering({fiveDown}, [&] { app.run("life.shift"); });
        QVERIFY((app.cells().bounds() == Rect{1, 6, 9, 14}));
    }

    void textBecomesAPieceAndTheViewGoesToACell()
    {
        Builder app("o!");
        answering({typing("Hi")}, [&] { app.run("life.writeText"); });
        QVERIFY(app.editor().isPasting() && app.editor().pieceInHand()->shape().bounds().height() >= 7);
        answering({typing("(x 4000000000000, y -45)")}, [&] { app.run("life.goToCell"); });
        QCOMPARE(app.text("viewFigures"), "16 px a cell\nx 4000000000000, y -45");
    }

    void theRulerMeasuresAndChangesNothing()
    {
        Builder app("o!");
        app.press(Qt::Key_K);
        app.editor().press({{0, 0}});
        app.editor().moveTo({{5, 5}});
        app.editor().release();
        QCOMPARE(app.text("tip"), "5 across, 5 down. A glider takes 20 generations.");
        QVERIFY(!app.document().isModified());
    }

    void theRightButtonOnlyPans()
    {
        Builder app("3o!");
        const Canvas& canvas = app.window.currentTab()->canvas();
        const Cell before = canvas.middleCell();
        QTest::mousePress(canvas.viewport(), Qt::RightButton, {}, {100, 100});
        QTest::mouseMove(canvas.viewport(), {260, 100});
        QTest::mouseRelease(canvas.viewport(), Qt::RightButton, {}, {260, 100});
        QVERIFY(canvas.middleCell().x == before.x - 10 && !app.editor().pieceInHand());
    }

    void anEaterGoesOnAStreamInTwoClicks()
    {
        Builder app({life::advanced({gosperGun()}, 120, false)});
        app.takeFromLibrary("eater 1");
        app.editor().moveTo({{34, 16}});
        QTRY_VERIFY(!app.foresight().verdict().isEmpty());
        QVERIFY(app.foresight().lanes().size() == 1 && !app.foresight().marks().isEmpty());
        VERIFY_CONTAINS(app.text("tip"), "looked as far as generation");

        app.clickBoard(Qt::RightButton, {34, 16});
        QTRY_VERIFY_WITH_TIMEOUT(app.foresight().verdict().startsWith("Place 1 of"), 60'000);
        VERIFY_CONTAINS(app.text("tip"), "Gliders eaten, eater 1 survives");
        app.editor().moveTo({{5, 20}});
        app.clickBoard(Qt::LeftButton, {5, 20});
        const life::Snapshot later = life::advanced(app.document().snapshot(), 3000, false);
        QVERIFY(app.document().undoStack().count() == 1 && later.cells.population() < 70);
        QVERIFY(app.foresight().ghost().path.isEmpty() && app.foresight().verdict().isEmpty());
    }

    void aSearchRanksNamesFirst()
    {
        Builder app("o!");
        for (const auto& [words, first] :
             {std::pair{"gosper", "Gosper glider gun"}, {" GLIDER ", "Glider"}, {"gun new", "New gun"}}) {
            app.widget<QLineEdit>("Search the library").setText(words);
            QCOMPARE(app.widget<QTreeWidget>("Patterns").topLevelItem(0)->text(0).section('\n', 0, 0), first);
        }
        app.widget<QLineEdit>("Search the library").setText("no such thing");
        QCOMPARE(app.text("about"), "No patterns found.");
    }

    void aFolderIsATreeWhosePatternsGetPicturesAndOpen()
    {
        Builder app("o!");
        const QTemporaryDir folder;
        QDir(folder.path()).mkpath("inner/deep");
        must(writeFile(folder.filePath("inner/deep/my-row.rle"), "3o!"));
        app.services.preferences.set(preference::lifeFolders, {folder.path()});
        app.level().setEditing(false);
        app.level().setEditing(true);
        QTRY_VERIFY(app.libraryRow("my-row.rle"));
        QTreeWidgetItem* row = app.libraryRow("my-row.rle");
        QCOMPARE(row->parent()->parent()->text(0) + '/' + row->parent()->text(0), "inner/deep");
        auto& tree = app.widget<QTreeWidget>("Patterns");
        tree.scrollToItem(row);
        QTRY_VERIFY(row->icon(0).pixmap(40).toImage().pixelColor(20, 20).green() > 200);
        tree.setCurrentItem(row->parent()->parent()->parent());
        QVERIFY(widgetNamed(app.window, "Take it off the list").isEnabled());
        tree.setCurrentItem(row);
        app.click("Open");
        QTRY_COMPARE(app.level().title(), "my-row");
    }

    void aSelectionIsKeptAsAStampInTheSameLibrary()
    {
        Builder app("3o!");
        app.document().select(Region({0, 0, 1, 0}));
        answering({typing("<b>Two/cells")}, [&] { app.run("life.keepStamp"); });
        QCOMPARE(app.libraryRow("<b>Two/cells")->parent()->text(0), "Your stamps");
        app.takeFromLibrary("two/cells");
        QTRY_VERIFY(app.editor().isPasting());
        answering({button("Delete")}, [&] { app.click("Delete"); });
        QVERIFY(QDir(dataFolder() + "/stamps/life").isEmpty() && !app.libraryRow("<b>Two"));
    }

    void aPostIsPastedEditedAndCopiedBack()
    {
        Builder app(Level{});
        QApplication::clipboard()->setText(
            "[code]\nx = 3, y = 1, rule = B36/S23\n3o!\n#C [[ THEME 7 GPS 5 ]]\nA row\n[/code]");
        app.run("editor.paste");
        app.clickBoard(Qt::LeftButton, {0, 0});
        QVERIFY(app.document().snapshot().rule.text() == "B36/S23" &&
                app.session<LifeSession>().playhead().ticksPerSecond() == 5);
        app.run("life.showNotes");
        auto& notes = app.widget<QPlainTextEdit>("The pattern's notes");
        QCOMPARE(notes.toPlainText(), "A row");
        notes.moveCursor(QTextCursor::End);
        QTest::keyClicks(&notes, " of three");
        app.click("Copy for a forum");
        QCOMPARE(QApplication::clipboard()->text(), "[code]\n#C A row of three\n#C [[ THEME 7 GPS 5 ]]\nx = "
                                                    "3, y = 1, rule = B36/S23\n3o!\n[/code]\n");

        // A board with cells on it keeps its rule.
        QApplication::clipboard()->setText("x = 1, y = 1, rule = B2/S\no!");
        app.run("editor.paste");
        QCOMPARE(app.document().snapshot().rule.text(), "B36/S23");
    }

    void theRuleMenuTogglesCountsAndKeepsTheGrid()
    {
        Builder app("x = 3, y = 1, rule = B3/S23:T9,9\n3o!");
        app.press(Qt::Key_R, Qt::AltModifier);
        auto& rules = app.widget<QListWidget>("Named rules");
        app.click("Born with 6");
        QCOMPARE(app.document().snapshot().rule.text(), "B36/S23:T9,9");
        VERIFY_CONTAINS(rules.currentItem()->data(Qt::AccessibleTextRole).toString(), "copies itself");
        rules.setCurrentRow(3);
        QVERIFY(app.document().snapshot().rule.text() == "B2/S:T9,9" &&
                !app.widget<QToolButton>("Survives with 2").isChecked());
        app.click("Done");
        app.run("level.undo");
        QCOMPARE(app.document().snapshot().rule.text(), "B36/S23:T9,9");
    }

    void historysColoursAreGollys()
    {
        const QByteArray table = must(readFile("/usr/share/golly/Rules/LifeHistory.rule"));
        const QStringList numbers =
            QString(table.mid(table.indexOf("@COLORS"))).simplified().split(' ').sliced(1);
        const QList<QRgb> ours = coloursOf(must(life::parseRule("LifeHistory")), LifeColours::Glow);
        for (int row = 0; row < 6; ++row)
            QCOMPARE(ours[numbers[4 * row].toInt()],
                     qRgb(numbers[4 * row + 1].toInt(), numbers[4 * row + 2].toInt(),
                          numbers[4 * row + 3].toInt()));
    }

    void aGunsLoopHasNoSeam()
    {
        const life::Snapshot gun{gosperGun()};
        const QList<QImage> frames =
            framesOf(must(gifOfOnePeriod({.keys = {gun}, .colours = coloursOf({})}, gun, false)));
        const auto change = [&](int from, int to) {
            int differing = 0;
            // Only ships cross the lowest third of the picture.
            for (int pixel = frames[0].width() * (frames[0].height() * 2 / 3);
                 pixel < frames[0].width() * frames[0].height(); ++pixel) {
                const QPoint at(pixel % frames[0].width(), pixel / frames[0].width());
                differing += frames[from].pixel(at) != frames[to].pixel(at) ? 1 : 0;
            }
            return differing;
        };
        QCOMPARE(frames.size(), 30);
        int largestStep = 0;
        for (int frame = 1; frame < 30; ++frame)
            largestStep = std::max(largestStep, change(frame - 1, frame));
        QVERIFY(change(29, 0) > 0 && change(29, 0) <= largestStep);
    }

    void theExportShowsWhatItWillSaveCroppedAndTimed()
    {
        Builder app("3o!");
        const QString path = app.home.filePath("blinker.gif");
        const auto choose = [](QDialog& dialog) {
            dynamic_cast<QAbstractButton&>(widgetNamed(dialog, "An animation of one period (GIF)")).click();
            dynamic_cast<QSpinBox&>(widgetNamed(dialog, "Crop the left")).setValue(2);
            auto& rate = dynamic_cast<QComboBox&>(widgetNamed(dialog, "Frame rate"));
            rate.setCurrentIndex(rate.findData(5));
            QTRY_VERIFY(widgetNamed(dialog, "Export…").isEnabled());
            QVERIFY(!dynamic_cast<QLabel&>(widgetNamed(dialog, "preview")).pixmap().isNull());
            button("Export…")(dialog);
        };
        answering({choose, fileName(path)}, [&] { app.run("life.export"); });
        QImageReader reader(path);
        QCOMPARE(reader.read().size(), QSize(5, 7) * 32);
        QVERIFY(reader.imageCount() == 2 && reader.nextImageDelay() == 200);
    }
};

QTEST_MAIN(LifeWorkbenchTest)
#include "life_workbench_test.moc"

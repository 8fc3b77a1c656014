#include "app/lemonade/drawing/ground_sprites.h"
#include "app/lemonade/drawing/object_sprites.h"
#include "app/lemonade/drawing/projection.h"
#include "app/model/storage/received.h"
#include "core/base/files.h"
#include "core/lemonade/town/town_generator.h"
#include "core/level/pack.h"
#include "core/level/sharing/export.h"
#include "core/level/sharing/sketch.h"
#include "core/level/tiled/tiled_writer.h"
#include "core/level/tiled/tileset_pictures.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

/// Won by standing still.
Level puzzle(const QString& title, const QString& lastRow = ".@.")
{
    return {daleks::Setup{boardFrom({"D.D", "...", "...", lastRow})}, {.title = title}};
}

void retitle(Session& app, const QString& title)
{
    editor::Document& document = app.window.currentTab()->document();
    Level level = document.level();
    level.credits.title = title;
    document.replace(level, "Title");
}

const Level& shownLevel(Session& app)
{
    if (!app.window.currentTab())
        throw std::runtime_error("no level is open");
    return app.window.currentTab()->document().level();
}

QStringList recoveryCopies()
{
    return QDir(dataFolder() + "/recovery").entryList({"*.json"});
}

QListWidget& listNamed(const QWidget& parent, const QString& name)
{
    return static_cast<QListWidget&>(widgetNamed(parent, name));
}

QStringList titlesOn(const QListWidget& list)
{
    QStringList titles;
    for (int row = 0; row < list.count(); ++row)
        titles << list.item(row)->text().section('\n', 0, 0);
    return titles;
}

QStringList galleryTitles(Session& app)
{
    return titlesOn(listNamed(app.window, "gallery"));
}

/// A check that fails inside a dialog must not leave the test waiting for it.
Answer orElseClose(const Answer& answer)
{
    return [answer](QDialog& dialog) {
        answer(dialog);
        if (QTest::currentTestFailed())
            dialog.done(QDialog::Rejected);
    };
}

QByteArray copiedPicture()
{
    return QApplication::clipboard()->mimeData()->data("image/png");
}

void drawGroundTile(QPainter& painter, lemonade::Ground ground)
{
    using namespace lemonade;
    Town town{.layout = Layout::Diamond, .ground = {3, 3, ground}};
    const GroundSpec& spec = specOf(ground);
    if (spec.hasWater)
        town.ground = {3, 3, Ground::Water};
    else if (carriesCars(ground))
        town.ground = {3, 3, Ground::Road};
    else if (spec.hasRails)
        town.ground = {3, 3, isPaved(ground) ? Ground::Pavement : Ground::Grass};
    // Bridges and rails show their direction by running on to both sides.
    if (spec.hasWater || spec.hasRails)
        town.ground[{0, 1}] = town.ground[{2, 1}] = ground;
    town.ground[{1, 1}] = ground;
    GroundSprites sprites;
    sprites.setTileWidth(tiled::cellWidth);
    const auto pixelOf = [](QPointF point) {
        return ((point - projectCentre({1, 1})) * tiled::cellWidth).toPoint();
    };
    const auto draw = [&](const QPixmap& sprite, QPoint middle) {
        painter.drawPixmap(middle - QPoint(sprite.width() / 2, sprite.height() / 2), sprite);
    };
    const std::array<Cell, 4> corners{{{1, 1}, {2, 1}, {2, 2}, {1, 2}}};
    QPolygon diamond;
    for (const Cell corner : corners)
        diamond << pixelOf(projectCorner(corner));
    painter.setClipRegion(diamond);
    for (const Cell corner : corners)
        draw(sprites.corner(town, corner), pixelOf(projectCorner(corner)));
    draw(sprites.marks(town, {1, 1}), {});
    if (isDeck(ground)) {
        painter.setClipping(false);
        draw(sprites.deck(deckShapeAt(town, {1, 1})), {});
        draw(sprites.nearRailings(deckShapeAt(town, {1, 1})), {});
    }
}

void drawObjectTile(QPainter& painter, lemonade::ObjectType type, lemonade::Footprint size)
{
    ObjectSprites sprites;
    sprites.setTileWidth(tiled::cellWidth);
    const lemonade::TownObject object{
        .type = type, .facing = lemonade::Facing::SouthWest, .variant = 1, .size = size};
    const ObjectSprite sprite =
        sprites.sprite({.layout = Layout::Diamond, .ground = {size.x, size.y}}, {}, object);
    const QPoint anchor((size.y - size.x) * tiled::cellWidth / 4,
                        (2 - size.x - size.y) * tiled::cellHeight / 2);
    painter.drawPixmap(anchor + sprite.offset, sprite.picture);
}

void drawSmallTile(QPainter& painter, int tile)
{
    using namespace tiled;
    if (tile < firstObjectKind)
        drawGroundTile(painter, static_cast<lemonade::Ground>(tile));
    else if (tile < kindsInPicture)
        drawObjectTile(painter, static_cast<lemonade::ObjectType>(tile - firstObjectKind), {});
    else if (tile == placeholderTile)
        drawObjectTile(painter, lemonade::ObjectType::Own, {});
}

void drawLargeTile(QPainter& painter, int tile)
{
    drawObjectTile(painter, tiled::largeTiles.at(tile).type, tiled::largeTiles.at(tile).size);
}

/// Each tile is drawn from half a cell above the middle of its bottom edge.
QImage drawTileset(const tiled::TilesetPicture& picture, void (*drawTile)(QPainter&, int))
{
    const QSize size = picture.tileSize;
    QImage sheet(picture.columns * size.width(), picture.rows * size.height(), QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    for (int tile = 0; tile < picture.columns * picture.rows; ++tile) {
        QPainter painter(&sheet);
        painter.setClipRect(picture.areaOf(tile));
        painter.translate(picture.areaOf(tile).topLeft() +
                          QPoint(size.width() / 2, size.height() - tiled::cellHeight / 2));
        drawTile(painter, tile);
    }
    return sheet;
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void closingAsksOnlyAfterAChange()
    {
        App app;
        app.open(puzzle("Saved"));
        LevelTab& saved = *app.window.currentTab();
        saved.level().setEditing(true);
        retitle(app, "Saved again");
        QVERIFY(app.saver().saveLevel());
        saved.document().select(saved.document().area());
        QVERIFY(!saved.document().selection().isEmpty());
        QCOMPARE(answering({}, [&] { QVERIFY(app.closeLevel()); }), 0);

        app.open(puzzle("Set"));
        LevelTab& set = *app.window.currentTab();
        Level level = shownLevel(app);
        std::get<daleks::Setup>(level.content).rules.pushPiles = true;
        set.document().replace(level, "Pushing");
        QCOMPARE(answering({button("Cancel")}, [&] { QVERIFY(!app.closeLevel()); }), 1);
    }

    void aSaveThatFailsDuringClosingKeepsTheLevelOpenAndUnsaved()
    {
        App app;
        app.open(puzzle("Old"));
        LevelTab& tab = *app.window.currentTab();
        retitle(app, "New");
        tab.level().setSource({LevelSource::Kind::File, app.home.filePath("gone/level.json")});
        answering({button("Save")}, [&] { QVERIFY(!app.closeLevel()); });
        answering({button("Save")}, [&] { QVERIFY(!app.window.close()); });
        VERIFY_CONTAINS(app.text("notice"), "cannot be saved");
        QVERIFY(app.window.currentTab() == &tab && tab.document().isModified());
        QTRY_COMPARE(recoveryCopies().size(), 1);
    }

    void aFileChangedOnDiskIsNotOverwrittenUnasked()
    {
        App app;
        app.open(puzzle("First"));
        LevelTab& tab = *app.window.currentTab();
        const QString path = tab.level().source().path;
        const auto titleIn = [](const QString& file) { return must(loadLevel(file)).level.credits.title; };
        const auto save = [&] { app.saver().saveLevel(); };
        retitle(app, "Mine");
        must(saveLevel(puzzle("Other"), path));
        QCOMPARE(answering({button("Cancel")}, save), 1);
        QVERIFY(titleIn(path) == "Other" && tab.document().isModified());
        answering({button("Overwrite")}, save);
        QCOMPARE(titleIn(path), "Mine");

        must(writeFile(path, must(readFile(path))));
        QCOMPARE(answering({}, save), 0);
        must(saveLevel(puzzle("Other"), path));
        answering({button("Save under another name…"), fileName(app.home.filePath("mine.json"))}, save);
        QVERIFY(titleIn(path) == "Other" && titleIn(app.home.filePath("mine.json")) == "Mine");
    }

    void aNameThatGetsItsSuffixIsNotOverwrittenUnasked()
    {
        App app;
        app.open(puzzle("Mine"));
        const QString path = app.home.filePath("mine.daleks.json");
        const auto saveAs = [&] { app.run("level.saveAs"); };
        must(writeFile(path, "precious"));
        for (const char* typed : {"mine", "mine.daleks"}) {
            QCOMPARE(answering({fileName(app.home.filePath(typed)), button("Cancel")}, saveAs), 2);
            QCOMPARE(must(readFile(path)), "precious");
        }
        answering({fileName(app.home.filePath("mine")), button("Choose another name…"),
                   fileName(app.home.filePath("version 1.2"))},
                  saveAs);
        QVERIFY(must(loadLevel(app.home.filePath("version 1.2.daleks.json"))).level == puzzle("Mine"));
        answering({fileName(app.home.filePath("mine")), button("Replace")}, saveAs);
        QVERIFY(must(loadLevel(path)).level == puzzle("Mine"));
    }

    void aRecoveryCopyFromANewerGridcadeIsLeftAlone()
    {
        App app;
        const QString path = dataFolder() + "/recovery/newer.json";
        const QByteArray copy =
            must(readFile(sourcePath("tests/data/formats/version-1/sample.recovery.json")));
        QVERIFY(QFileInfo(path).dir().mkpath("."));
        // The copy has a version, and so has the level inside it.
        const QByteArray version = R"("version": 1)";
        for (const qsizetype place : {copy.indexOf(version), copy.lastIndexOf(version)}) {
            const QByteArray newer = QByteArray(copy).insert(place + version.size(), "00");
            must(writeFile(path, newer));
            QCOMPARE(answering({}, [&] { app.workspace.offerRecovery(); }), 0);
            VERIFY_CONTAINS(app.text("notice"), "newer Gridcade");
            QCOMPARE(must(readFile(path)), newer);
        }
    }

    void aKeyOutOfPlaceInAPackGetsItsWarning()
    {
        App app;
        const QString path = app.home.filePath("mine.pack.json");
        must(writeFile(
            path, packToJson({.levels = {puzzle("One")}}).replace(R"("board")", R"("blasts": 3, "board")")));
        must(app.openFile(path));
        VERIFY_CONTAINS(app.text("notice"), "blasts");
    }

    void aWinInAPackThatHasBeenMovedKeepsItsTab()
    {
        App app;
        const QString path = app.home.filePath("mine.pack.json");
        must(writeFile(path, packToJson({.levels = {puzzle("One"), puzzle("Two", "*@.")}})));
        must(app.openFile(path + "/1"));
        QVERIFY(QFile::rename(path, path + ".moved"));
        app.press({Qt::Key_Space, Qt::Key_Return});
        QApplication::processEvents();
        VERIFY_CONTAINS(app.text("notice"), "mine.pack.json: cannot be opened");
        QCOMPARE(shownLevel(app).credits.title, "One");

        QVERIFY(QFile::rename(path + ".moved", path));
        app.press(Qt::Key_Return);
        QTRY_COMPARE(shownLevel(app).credits.title, "Two");
        app.closeLevel();
        QVERIFY(!app.window.currentTab());
    }

    void changesAreOfferedOnceTheirAppHasDiedAndNotBefore()
    {
        const FreshHome home;
        Session survivor(home);
        const auto offer = [&] { survivor.workspace.offerRecovery(); };
        {
            Session dying(home);
            dying.open(puzzle("Old"));
            retitle(dying, "New");
            QTRY_COMPARE(recoveryCopies().size(), 1);
            QCOMPARE(answering({}, offer), 0);
        }
        QCOMPARE(answering({button("Ask next time")}, offer), 1);
        answering({button("Restore")}, offer);
        QVERIFY(shownLevel(survivor) == puzzle("New"));
        LevelTab& tab = *survivor.window.currentTab();
        QVERIFY(tab.document().isModified() && recoveryCopies().size() == 1);

        must(saveLevel(puzzle("Other"), tab.level().source().path));
        QCOMPARE(answering({button("Overwrite")}, [&] { survivor.saver().saveLevel(); }), 1);
        QTRY_COMPARE(recoveryCopies().size(), 0);
    }

    void changesThatWereUndoneOrDiscardedLeaveNoCopy()
    {
        App app;
        app.open(puzzle("Old"));
        retitle(app, "New");
        QTRY_COMPARE(recoveryCopies().size(), 1);
        app.window.currentTab()->document().undoStack().undo();
        QTRY_COMPARE(recoveryCopies().size(), 0);
        retitle(app, "Newer");
        QTRY_COMPARE(recoveryCopies().size(), 1);
        answering({button("Discard")}, [&] { app.window.close(); });
        QTRY_COMPARE(recoveryCopies().size(), 0);
    }

    void aVersion1CopyIsRestoredAndADamagedOneSetAside()
    {
        App app;
        const QDir folder(dataFolder() + "/recovery");
        const QByteArray copy =
            must(readFile(sourcePath("tests/data/formats/version-1/sample.recovery.json")));
        QVERIFY(folder.mkpath("."));
        must(writeFile(folder.filePath("cut.json"), copy.left(90)));
        app.workspace.offerRecovery();
        VERIFY_CONTAINS(app.text("notice"), "cut.json.damaged");
        must(writeFile(folder.filePath("whole.json"), copy));
        answering({button("Restore")}, [&] { app.workspace.offerRecovery(); });
        QVERIFY(shownLevel(app) ==
                must(loadLevel(sourcePath("tests/data/formats/version-1/sample.town.json"))).level);
        QCOMPARE(app.level().source().path, "/levels/b, c.town.json");
    }

    void theClipboardCarriesALevelInEveryForm()
    {
        App app;
        QClipboard& clipboard = *QApplication::clipboard();
        app.open(puzzle("Sent"));
        app.run("share.copyLine");
        const QString line = clipboard.text();
        for (const QString& text : {"look: " + line + "!", QString(levelToJson(puzzle("Sent")))}) {
            app.window.showHome();
            clipboard.setText(text);
            QTest::keyClick(&widgetNamed(app.window, "gallery"), Qt::Key_V, Qt::ControlModifier);
            QVERIFY(shownLevel(app) == puzzle("Sent"));
        }
        app.open(puzzle("Drawn"));
        answering({button("Copy")}, [&] { app.run("share.picture"); });
        app.closeLevel();
        app.run("share.openClipboard");
        QVERIFY(shownLevel(app) == puzzle("Drawn"));
        clipboard.setText("x = 3, y = 1\n3o!");
        app.run("share.openClipboard");
        QCOMPARE(shownLevel(app).game(), GameId::Life);
        clipboard.setText(line.chopped(20));
        app.run("share.openClipboard");
        VERIFY_CONTAINS(app.text("notice"), "cut short");
    }

    void sharingWarnsOfWhatChatsDo()
    {
        App app;
        app.open({lemonade::generateTown({1, 60, 60, Layout::Diamond})});
        app.run("share.copyLine");
        VERIFY_CONTAINS(app.text("notice"), "many chats cut");
        answering({button("Save…"), fileName(app.home.filePath("town"))}, [&] { app.run("share.picture"); });
        VERIFY_CONTAINS(app.text("toast"), "strip the level");
        QVERIFY(must(loadLevel(app.home.filePath("town.png"))).level == shownLevel(app));
    }

    void aPictureKeepsItsLevelWhenAnotherProgramSavesIt()
    {
        for (const Level& level : {puzzle("P"), Level{patternFrom("3o!")}, blankLevel(GameId::Lemonade)}) {
            QBuffer again;
            QVERIFY(QImage::fromData(must(levelInPicture(sketchOf(level), level))).save(&again, "PNG"));
            QVERIFY(must(parseLevel(again.data())).level == level);
        }
    }

    void theUserMapsUnknownTilesAndTheMapIsNotSavedOver()
    {
        App app;
        const QString path = app.home.filePath("map.json");
        must(tiled::saveMap({townFrom({"wH"})}, path));
        must(writeFile(path, must(readFile(path)).replace("\"water\"", "\"lava\"")));
        answering({button("Cancel")}, [&] { app.openFile(path); });
        VERIFY_CONTAINS(app.text("notice"), "\"lava\"");
        const auto chooseSand = [](QDialog& dialog) {
            auto& kinds = static_cast<QListWidget&>(widgetNamed(dialog, "What they are"));
            QTest::mouseClick(kinds.viewport(), Qt::LeftButton, {},
                              kinds.visualItemRect(kinds.findItems("Sand", Qt::MatchExactly).at(0)).center());
            button("Open the town")(dialog);
        };
        answering({chooseSand}, [&] { app.openFile(path); });
        QVERIFY(std::get<lemonade::Town>(shownLevel(app).content) == townFrom({"sH"}));
        QVERIFY(app.window.currentTab()->document().isModified());
        QCOMPARE(answering({}, [&] { app.saver().saveLevel(); }), 1);
    }

    void theGuessesAboutAMapsTilesCanBeAcceptedAsTheyAre()
    {
        App app;
        const QString path = sourcePath("tests/data/tiled/everything.tmx");
        QCOMPARE(answering({button("Open the town")}, [&] { app.openFile(path); }), 1);
        QVERIFY(shownLevel(app) == must(loadLevel(path)).level);
    }

    /// With GRIDCADE_REDRAW set, it stores the pictures instead.
    void theTilesetShowsTheGamesArt()
    {
        for (const auto& [picture, drawTile] :
             {std::pair{tiled::smallPicture, &drawSmallTile}, {tiled::largePicture, &drawLargeTile}}) {
            const QString path = sourcePath("resources/tiled/") + picture.file;
            const QImage drawn = drawTileset(picture, drawTile);
            if (qEnvironmentVariableIsSet("GRIDCADE_REDRAW"))
                QVERIFY(drawn.save(path));
            const QImage stored = QImage(path).convertToFormat(drawn.format());
            QCOMPARE(stored.size(), drawn.size());
            const auto differs = [](uchar a, uchar b) { return std::abs(a - b) > 24 ? 1 : 0; };
            QVERIFY(std::transform_reduce(drawn.bits(), drawn.bits() + drawn.sizeInBytes(), stored.bits(), 0,
                                          std::plus(), differs) < drawn.sizeInBytes() / 100);
        }
    }

    void savedLevelsStayInTheGalleryAfterTheyAreNoLongerRecent()
    {
        App app;
        app.open(puzzle("Mine"));
        const QString path = app.level().source().path;
        QVERIFY(app.saver().saveLevel());
        app.services.preferences.clearRecentFiles();
        app.window.showHome();
        QTRY_VERIFY(galleryTitles(app).contains("Mine"));
        app.services.preferences.forgetOwnFile(path);
        QVERIFY(app.services.preferences.ownFiles().isEmpty() && QFile::exists(path));
    }

    void aCroppedPictureShowsWhatWasChosenAndHoldsTheWholeLevel()
    {
        App app;
        app.open(puzzle("Cropped"));
        const auto pictureAfter = [&](const std::function<void(QDialog&, QWidget&)>& crop) {
            const auto cropAndCopy = [&](QDialog& dialog) {
                crop(dialog, widgetNamed(dialog, "Preview"));
                button("Copy")(dialog);
            };
            answering({cropAndCopy}, [&] { app.run("share.picture"); });
            return QImage::fromData(copiedPicture());
        };
        const QImage whole = pictureAfter([](QDialog&, QWidget&) {});
        QCOMPARE(whole.size(), QSize(1200, 792));
        QVERIFY(whole != pictureAfter([](QDialog&, QWidget& view) { QTest::keyClick(&view, Qt::Key_Left); }));
        QVERIFY(whole != pictureAfter([](QDialog&, QWidget& view) {
                    QTest::mousePress(&view, Qt::LeftButton, {}, {100, 100});
                    QTest::mouseMove(&view, {160, 100});
                    QTest::mouseRelease(&view, Qt::LeftButton, {}, {160, 100});
                }));
        QCOMPARE(whole, pictureAfter([](QDialog& dialog, QWidget& view) {
                     QTest::keyClick(&view, Qt::Key_Minus);
                     button("Whole level")(dialog);
                 }));

        const auto squareOfView = [](QDialog& dialog, QWidget&) {
            button("Current view")(dialog);
            button("Square")(dialog);
        };
        const QImage before = pictureAfter(squareOfView);
        QCOMPARE(before.size(), QSize(1080, 1080));
        app.run("view.panLeft");
        QVERIFY(before != pictureAfter(squareOfView));
        QVERIFY(must(parseLevel(copiedPicture())).level == puzzle("Cropped"));
    }

    void aPackIsEditedInPlaceAndSentAsAPicture()
    {
        App app;
        const QString path = app.home.filePath("mine.pack.json");
        must(writeFile(path, packToJson({.levels = {puzzle("One"), puzzle("Two", "*@.")}})));
        must(saveLevel(puzzle("Dropped", ".@*"), app.home.filePath("dropped.json")));
        must(app.openFile(path));
        const auto change = [&](QDialog& dialog) {
            QListWidget& board = listNamed(dialog, "Levels of the pack");
            QMimeData file;
            file.setUrls({QUrl::fromLocalFile(app.home.filePath("dropped.json"))});
            const QPoint start = board.visualItemRect(board.item(1)).topLeft() + QPoint(9, 9);
            QDragEnterEvent enter(start, Qt::CopyAction, &file, Qt::LeftButton, {});
            QDropEvent drop(start, Qt::CopyAction, &file, Qt::LeftButton, {});
            QApplication::sendEvent(board.viewport(), &enter);
            QApplication::sendEvent(board.viewport(), &drop);
            QTRY_COMPARE(titlesOn(board), (QStringList{"One", "Dropped", "Two"}));

            button("Rename")(dialog);
            QTest::keyClicks(board.findChild<QLineEdit*>(), "Middle");
            QTest::keyClick(board.findChild<QLineEdit*>(), Qt::Key_Return);
            QTRY_COMPARE(titlesOn(board).value(1), "Middle");
            button("Remove")(dialog);
            QCOMPARE(board.count(), 2);
            button("Undo")(dialog);
            QApplication::clipboard()->setText(must(levelToLine(puzzle("Pasted", "*@*"))));
            button("Paste")(dialog);
            QTRY_COMPARE(board.count(), 4);
            QTest::keyClicks(&widgetNamed(dialog, "Title"), "Four");
            button("Export a picture…")(dialog);
            button("Edit")(dialog);
        };
        QCOMPARE(answering({orElseClose(change), button("Copy")}, [&] { app.click("Change the pack…"); }), 2);
        LevelPack wanted{
            {.title = "Four"},
            {puzzle("One"), puzzle("Middle", ".@*"), puzzle("Two", "*@."), puzzle("Pasted", "*@*")}};
        QVERIFY(must(importFile(path)).pack == wanted);
        QVERIFY(app.level().isEditing() && app.level().source().number == 4);

        app.run("share.openClipboard");
        QTRY_COMPARE(receivedFiles().size(), 1);
        QVERIFY(must(importFile(receivedFiles().first())).pack == wanted);

        must(app.openFile(path + "/4"));
        retitle(app, "Last");
        QCOMPARE(answering({}, [&] { app.run("level.save"); }), 0);
        wanted.levels.back().credits.title = "Last";
        QVERIFY(must(importFile(path)).pack == wanted);
    }

    void aPackIsOrderedOnItsBoardAndPlayedInThatOrder()
    {
        App app;
        const QString path = app.home.filePath("mine.pack.json");
        app.open(puzzle("Saved", "*@."));
        retitle(app, "Two");
        app.open(blankLevel(GameId::Daleks));
        app.open(puzzle("One"));
        app.closeLevel();
        const auto arrange = [](QDialog& dialog) {
            QListWidget& offers = listNamed(dialog, "Levels to add");
            QTRY_VERIFY(titlesOn(offers).contains("One"));
            for (const int row : {0, 1, static_cast<int>(titlesOn(offers).indexOf("One"))}) {
                offers.setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
                QTest::keyClick(&offers, Qt::Key_Return);
                QCOMPARE(textOf(dialog, "message").contains("must be playable"), row == 1);
            }
            QTest::keyClick(&listNamed(dialog, "Levels of the pack"), Qt::Key_Left, Qt::ControlModifier);
            button("Cancel")(dialog);
        };
        answering({orElseClose(arrange), button("Save"), fileName(path)}, [&] { app.run("share.makePack"); });
        QTRY_COMPARE(galleryTitles(app), (QStringList{"1. One", "2. Two"}));

        app.click("Play the pack");
        QCOMPARE(shownLevel(app).credits.title, "One");
        app.press(Qt::Key_Space);
        QTRY_VERIFY(!app.text("outcome").isEmpty() &&
                    app.services.records.stars(Records::keyOf(puzzle({}))) > 0);
        app.press(Qt::Key_Return);
        QTRY_COMPARE(shownLevel(app).credits.title, "Two");
        VERIFY_CONTAINS(app.window.windowTitle(), "2 of 2");
        app.closeLevel();
        must(app.openFile(path));
        app.click("Play the pack");
        QCOMPARE(shownLevel(app).credits.title, "Two");
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"

// Opening, saving, recovery and conflicts, with a script in place of the window.
#include "app/model/gathered_levels.h"
#include "app/model/pack_editor.h"
#include "app/model/packs.h"
#include "app/model/storage/campaign.h"
#include "core/base/files.h"
#include "core/level/sharing/pack_export.h"
#include "core/level/tiled/tiled_writer.h"
#include "tests/support/desk.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

using Kind = LevelSource::Kind;

Level puzzle(const QString& title)
{
    return {daleks::Setup{boardFrom({"D.D", "...", "...", ".@."})}, {.title = title}};
}

LevelSource fileOf(const FreshHome& home, const Level& level)
{
    const QString path = home.filePath(level.credits.title + ".json");
    must(saveLevel(level, path));
    return {Kind::File, path};
}

QString titleIn(const QString& path)
{
    return must(loadLevel(path)).level.credits.title;
}

QStringList recoveryCopies()
{
    return QDir(dataFolder() + "/recovery").entryList({"*.json"});
}

/// Each width makes another board.
Level wideBoard(const QString& title, int width)
{
    const QString floor(width, '.');
    return {daleks::Setup{boardFrom({"D.D" + floor, "..." + floor, "..." + floor, ".@." + floor})},
            {.title = title}};
}

QString packOf(const FreshHome& home, const std::vector<Level>& levels)
{
    const QString path = home.filePath("mine.pack.json");
    must(writeFile(path, packToJson({{.title = "Mine"}, levels, {{"note", "7"}}})));
    return path;
}

QStringList titlesOf(const LevelPack& pack)
{
    QStringList titles;
    for (const Level& level : pack.levels)
        titles << level.credits.title;
    return titles;
}

QString titlesInPack(const QString& path)
{
    return titlesOf(must(rereadPack(path))).join(' ');
}

Result<bool> savePack(PackEditor& editor, Desk& desk)
{
    return editor.save(PackEditor::Name::KeepIfFit, desk, [&] { return desk.ask("where", desk.path); });
}

LevelSource largePack(const FreshHome& home)
{
    const Level town{lemonade::Town{.ground = {500, 500, lemonade::Ground::Grass}}};
    const QString path = home.filePath("large.pack.json");
    must(writeFile(path, packToJson({.levels = {town, town, town}})));
    return {Kind::File, path};
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyKindOfSourceSurvivesBeingStoredAsText()
    {
        const FreshHome home;
        const LevelSource file = fileOf(home, puzzle("3"));
        for (const LevelSource& source :
             {file, LevelSource::shipped(shippedLevels().first()), LevelSource::packEntry(file.path, 3),
              LevelSource{Kind::File, home.filePath("3")},
              LevelSource{Kind::KeptGame, dataFolder() + "/games/a.json"}})
            QVERIFY2(LevelSource::fromText(source.toText()) == source, qPrintable(source.toText()));
    }

    void aFileIsOpenOnlyOnceWhateverItIsCalled()
    {
        const FreshHome home;
        Desk desk;
        const LevelSource file = fileOf(home, puzzle("One"));
        QVERIFY(QFile::link(file.path, home.filePath("link.json")));
        must(desk.workspace.open(file));
        must(desk.workspace.open(fileOf(home, puzzle("Two"))));
        must(desk.workspace.open({Kind::File, home.filePath("link.json")}));
        QCOMPARE(desk.workspace.levels().size(), 2);
        QCOMPARE(desk.level().title(), "One");
    }

    void closingBringsANeighbourToTheFront()
    {
        const FreshHome home;
        Desk desk;
        for (const char* title : {"One", "Two", "Three"})
            must(desk.workspace.open(fileOf(home, puzzle(title))));
        desk.workspace.setCurrent(desk.workspace.levels()[1].get());
        for (const char* next : {"Three", "One"}) {
            QVERIFY(desk.workspace.close(desk.level()));
            QCOMPARE(desk.level().title(), next);
        }
        QVERIFY(desk.workspace.close(desk.level()));
        QVERIFY(!desk.workspace.current() && desk.questions.isEmpty());
    }

    void unsavedChangesAreNeverDroppedUnasked()
    {
        const FreshHome home;
        Desk desk;
        const LevelSource file = fileOf(home, puzzle("Old"));
        must(desk.workspace.open(file));
        desk.retitle("New");
        QVERIFY(!desk.workspace.close(desk.level()) && !desk.workspace.prepareToQuit());
        QCOMPARE(titleIn(file.path), "Old");

        desk.unsaved = UnsavedChoice::Save;
        QVERIFY(desk.workspace.close(desk.level()));
        QCOMPARE(titleIn(file.path), "New");
        QCOMPARE(desk.questions, QStringList(3, "unsaved"));
    }

    void onlyTheUsersOwnFileIsSavedOverUnasked()
    {
        const FreshHome home;
        Desk desk;
        const QString pack = home.filePath("mine.txt");
        must(exportPack({.levels = {puzzle("One")}}, pack));
        for (const LevelSource& source :
             {LevelSource::shipped(shippedLevels().first()), LevelSource::packEntry(pack, 1)}) {
            must(desk.workspace.open(source));
            QVERIFY(!desk.saver().saveLevel());
        }
        desk.workspace.opening().receiveContents({levelToJson(puzzle("Pasted"))});
        QCOMPARE(desk.level().source().kind, Kind::Received);
        desk.path = home.filePath("pasted.json");
        QVERIFY(desk.saver().saveLevel() && desk.saver().saveLevel());
        QCOMPARE(desk.questions, QStringList(3, "where"));
        QCOMPARE(desk.level().source().kind, Kind::File);
    }

    void everyChangeToAPackIsOneUndoStep()
    {
        const FreshHome home;
        Desk desk;
        PackEditor editor(desk.workspace.storage().preferences);
        must(editor.load(packOf(home, {wideBoard("A", 0), wideBoard("B", 1), wideBoard("C", 2)})));
        const LevelPack start = editor.pack();
        const auto titles = [&] { return titlesOf(editor.pack()).join(' '); };
        QVERIFY(editor.add({wideBoard("D", 3), wideBoard("E", 4)}, 1).isEmpty());
        QCOMPARE(titles(), "A D E B C");
        QCOMPARE(editor.move({3, 0}, 5), 3);
        QCOMPARE(titles(), "D E C A B");
        editor.rename(2, " Sea ");
        editor.remove({0, 4});
        QCOMPARE(titles(), "E Sea A");
        editor.setCredit(&Credits::title, "O");
        editor.setCredit(&Credits::title, "Ours");
        editor.setCredit(&Credits::author, "Us");
        const LevelPack end = editor.pack();
        QVERIFY((end.credits == Credits{"Ours", "Us"}) && end.extras == start.extras);

        // These change nothing.
        editor.move({0}, -1);
        editor.rename(0, "E");
        QCOMPARE(editor.history().count(), 6);
        editor.history().setIndex(0);
        QVERIFY(editor.pack() == start && !editor.isModified());
        editor.history().setIndex(6);
        QVERIFY(editor.pack() == end);
    }

    void aPackSaysWhatItLeavesOut()
    {
        const FreshHome home;
        Desk desk;
        PackEditor editor(desk.workspace.storage().preferences);
        VERIFY_CONTAINS(messageOf(savePack(editor, desk)), "at least one level");
        const QStringList refusals = editor.add({puzzle("A"), blankLevel(GameId::Lemonade), puzzle("A")}, 0);
        QCOMPARE(editor.count(), 1);
        VERIFY_CONTAINS(refusals.value(0), "no stand");
        VERIFY_CONTAINS(refusals.value(1), "already in the pack");

        std::vector<Level> many(mostPackLevels, puzzle({}));
        for (std::size_t index = 0; index < many.size(); ++index)
            many[index].credits.title = QString::number(index);
        VERIFY_CONTAINS(editor.add(many, 1).join(' '), "up to 500");
        QCOMPARE(editor.entries().size(), mostPackLevels);
    }

    void levelsAreGatheredFromFilesPacksAndText()
    {
        const FreshHome home;
        const QString pattern = home.filePath("blinker.rle");
        must(writeFile(pattern, "x = 3, y = 1\n3o!"));
        const QString pack = packOf(home, {wideBoard("A", 0), wideBoard("B", 1)});
        const QString absent = home.filePath("absent.json");
        const auto files =
            GatheredLevels::ofFiles({{Kind::File, pattern}, {Kind::File, absent}, {Kind::File, pack}});
        QCOMPARE(titlesOf({.levels = files.levels}).join(' '), "blinker A B");
        VERIFY_CONTAINS(files.remarks.join(' '), "absent.json");
        QCOMPARE(titlesOf({.levels = ownLevelsAmong({pack, absent, pattern})}).join(' '), "blinker");

        QVERIFY(GatheredLevels::ofContents({"{", levelToJson(puzzle("C"))}).levels ==
                std::vector{puzzle("C")});
        VERIFY_CONTAINS(GatheredLevels::ofContents({"{"}).remarks.join(' '), "not a level");
    }

    void aPackIsSavedInPlaceUnlessItHasChangedOrIsAPicture()
    {
        const FreshHome home;
        Desk desk;
        const QString path = packOf(home, {wideBoard("A", 0), wideBoard("B", 1)});
        PackEditor editor(desk.workspace.storage().preferences);
        must(editor.load(path));
        editor.move({1}, 0);
        QVERIFY(must(savePack(editor, desk)) && desk.questions.isEmpty() && !editor.isModified());
        QCOMPARE(titlesInPack(path), "B A");

        editor.rename(0, "C");
        packOf(home, {wideBoard("X", 1), wideBoard("A", 0)});
        QVERIFY(!must(savePack(editor, desk)) && editor.isModified());
        QCOMPARE(titlesInPack(path), "X A");
        desk.changed = ChangedFileChoice::Overwrite;
        QVERIFY(must(savePack(editor, desk)));
        QCOMPARE(titlesInPack(path), "C A");

        const QString picture = home.filePath("sent.png");
        must(exportPack(editor.pack(), picture));
        must(editor.load(picture));
        editor.remove({0});
        desk.path = home.filePath("gone/copy.pack.json");
        VERIFY_CONTAINS(messageOf(savePack(editor, desk)), "cannot be saved");
        desk.path = home.filePath("copy.pack.json");
        QVERIFY(editor.isModified() && must(savePack(editor, desk)));
        QCOMPARE(titlesInPack(picture) + '|' + titlesInPack(desk.path), "C A|A");
        QCOMPARE(desk.questions.join(' '), "changed changed where where");
    }

    void progressAndOpenTabsFollowARearrangedPack()
    {
        const FreshHome home;
        Desk desk;
        Storage& storage = desk.workspace.storage();
        const QString path = packOf(home, {wideBoard("A", 0), wideBoard("B", 1), wideBoard("C", 2)});
        storage.records.offerStars(Records::keyOf(wideBoard("A", 0)), 2);
        must(desk.workspace.open(LevelSource::packEntry(path, 3)));
        const OpenLevel& removed = desk.level();
        must(desk.workspace.open(LevelSource::packEntry(path, 2)));
        OpenLevel& moved = desk.level();

        PackEditor editor(storage.preferences);
        must(editor.load(path));
        editor.remove({2});
        editor.add({wideBoard("D", 3)}, 1);
        editor.rename(0, "First");
        editor.rename(2, "Last");
        must(savePack(editor, desk));
        must(desk.workspace.open({Kind::File, path}));
        QCOMPARE(storage.records.stars(Records::keyOf(must(rereadPack(path)).levels[0])), 2);
        QCOMPARE(must(packLevelToPlay(path, storage.records)).number, 2);
        QCOMPARE(storage.preferences.lastPlayed(), path + "/3");
        QCOMPARE(removed.source().kind, Kind::New);
        QVERIFY(moved.source().number == 3 && moved.title() == "Last" && !moved.document().isModified());
        QVERIFY(desk.workspace.saverOf(moved).saveLevel() && desk.questions.isEmpty());
    }

    void aLevelGoesBackIntoItsPackWhereverItsEntryHasMoved()
    {
        const FreshHome home;
        Desk desk;
        const QString path = packOf(home, {wideBoard("A", 0), wideBoard("B", 1)});
        must(desk.workspace.open(LevelSource::packEntry(path, 2)));
        desk.level().document().replace(wideBoard("C", 2), "Edit");
        QVERIFY(desk.saver().saveLevel() && !desk.level().document().isModified());
        const LevelPack wanted{{.title = "Mine"}, {wideBoard("A", 0), wideBoard("C", 2)}, {{"note", "7"}}};
        QVERIFY(must(rereadPack(path)) == wanted);

        packOf(home, {wideBoard("C", 2), wideBoard("X", 5), wideBoard("A", 0)});
        desk.retitle("D");
        QVERIFY(desk.saver().saveLevel() && desk.questions.isEmpty());
        QCOMPARE(titlesInPack(path), "D X A");
        QCOMPARE(desk.level().source().number, 1);
    }

    void anEntryThatHasChangedOrGoneIsAskedAboutAndCostsNoOtherLevel()
    {
        const FreshHome home;
        Desk desk;
        const QString path = packOf(home, {wideBoard("A", 0), wideBoard("B", 1)});
        must(desk.workspace.open(LevelSource::packEntry(path, 1)));
        desk.retitle("Ours");
        packOf(home, {wideBoard("B", 1), wideBoard("A", 7)});
        QVERIFY(!desk.saver().saveLevel());
        QCOMPARE(titlesInPack(path), "B A");
        desk.changed = ChangedFileChoice::Overwrite;
        QVERIFY(desk.saver().saveLevel());
        QCOMPARE(titlesInPack(path), "B Ours");

        packOf(home, {wideBoard("B", 1), wideBoard("X", 5)});
        QVERIFY(desk.saver().saveLevel());
        QCOMPARE(titlesInPack(path), "B Ours X");

        must(writeFile(path, "{"));
        QVERIFY(!desk.saver().saveLevel());
        VERIFY_CONTAINS(desk.notice, "cannot go back into its pack");
        QCOMPARE(must(readFile(path)), "{");
        QCOMPARE(desk.questions.join(' '), "changed changed changed where");
    }

    void anEntryWithoutATitleGetsNoneFromBeingSaved()
    {
        const FreshHome home;
        Desk desk;
        const QString path = packOf(home, {wideBoard({}, 0)});
        must(desk.workspace.open(LevelSource::packEntry(path, 1)));
        desk.level().document().replace(wideBoard(desk.level().title(), 1), "Edit");
        QVERIFY(desk.saver().saveLevel() && desk.saver().saveLevel() && desk.questions.isEmpty());
        QVERIFY(must(rereadPack(path)).levels == std::vector{wideBoard({}, 1)});
    }

    void aFileThatHasChangedOnDiskIsAskedAbout()
    {
        const FreshHome home;
        Desk desk;
        const LevelSource file = fileOf(home, puzzle("First"));
        must(desk.workspace.open(file));
        desk.retitle("Mine");
        must(saveLevel(puzzle("Other"), file.path));
        QVERIFY(!desk.saver().saveLevel() && desk.level().document().isModified());

        desk.changed = ChangedFileChoice::SaveElsewhere;
        desk.path = home.filePath("mine.json");
        QVERIFY(desk.saver().saveLevel());
        QCOMPARE(titleIn(file.path), "Other");
        QCOMPARE(titleIn(desk.path), "Mine");
    }

    void aFileThatAnotherProgramChangesIsReloadedAsOneUndoStep()
    {
        const FreshHome home;
        Desk desk;
        const LevelSource file = fileOf(home, puzzle("First"));
        must(desk.workspace.open(file));
        for (const char* title : {"Second", "Third"}) {
            must(saveLevel(puzzle(title), file.path));
            QTRY_COMPARE(desk.level().title(), title);
        }
        QVERIFY(desk.questions.isEmpty() && !desk.level().document().isModified() &&
                !desk.level().isEditing());
        desk.level().document().undoStack().undo();
        QCOMPARE(desk.level().title(), "Second");
    }

    void reloadingAsksBeforeItReplacesUnsavedChanges()
    {
        const FreshHome home;
        Desk desk;
        const LevelSource file = fileOf(home, puzzle("First"));
        must(desk.workspace.open(file));
        desk.retitle("Mine");
        must(saveLevel(puzzle("Other"), file.path));
        QTRY_COMPARE(desk.questions, QStringList{"reload"});
        QCOMPARE(desk.level().title(), "Mine");

        desk.reloads = true;
        must(desk.workspace.open(file));
        QTRY_COMPARE(desk.level().title(), "Other");
        desk.level().document().undoStack().undo();
        QCOMPARE(desk.level().title(), "Mine");
    }

    void aChangedFileThatIsBrokenLeavesTheLevelAlone()
    {
        const FreshHome home;
        Desk desk;
        const LevelSource file = fileOf(home, puzzle("First"));
        must(desk.workspace.open(file));
        must(writeFile(file.path, "{"));
        QTRY_VERIFY(desk.notice.contains("stays as it is"));
        QCOMPARE(desk.level().title(), "First");
        QVERIFY(QFile::remove(file.path));
        QTest::qWait(400);
        must(saveLevel(puzzle("Mended"), file.path));
        QTRY_COMPARE(desk.level().title(), "Mended");
        QCOMPARE(desk.notice, "");
    }

    void aTiledMapIsReloadedAndNeverSavedOver()
    {
        const FreshHome home;
        Desk desk;
        const LevelSource map{Kind::File, home.filePath("map.json")};
        must(tiled::saveMap({townFrom({"SpH"})}, map.path));
        must(desk.workspace.open(map));
        must(tiled::saveMap({townFrom({"SppH"})}, map.path));
        must(desk.workspace.open(map));
        QCOMPARE(desk.workspace.levels().size(), 1);
        QTRY_COMPARE(std::get<lemonade::Town>(desk.level().document().level().content).ground.width(), 4);
        QVERIFY(!desk.saver().saveLevel());
        QCOMPARE(desk.questions, QStringList{"where"});
    }

    void changesAreRestoredOnceTheirAppHasDied()
    {
        const FreshHome home;
        const LevelSource file = fileOf(home, puzzle("Old"));
        Desk survivor;
        survivor.recovery = RecoveryChoice::Restore;
        {
            Desk dying;
            must(dying.workspace.open(file));
            dying.retitle("New");
            dying.workspace.keepEverything();
            survivor.workspace.offerRecovery();
            QVERIFY(survivor.questions.isEmpty());
        }
        survivor.workspace.offerRecovery();
        QCOMPARE(survivor.level().title(), "New");
        QVERIFY(survivor.level().source() == file.canonical() && survivor.level().isEditing());
        QCOMPARE(recoveryCopies().size(), 1);
        QVERIFY(survivor.saver().saveLevel());
        QTRY_COMPARE(recoveryCopies().size(), 0);
    }

    void theLabelChangesOnlyWithTheTitleOrTheUnsavedMark()
    {
        const FreshHome home;
        Desk desk;
        must(desk.workspace.open(fileOf(home, puzzle("Old"))));
        desk.retitle("New");
        const QSignalSpy changes(&desk.level(), &OpenLevel::labelChanged);
        Level described = desk.level().document().level();
        described.credits.description = "More";
        desk.level().document().replace(described, "Description");
        QCOMPARE(changes.size(), 0);
        desk.retitle("Newer");
        QCOMPARE(changes.size(), 1);
    }

    void aLargeFileIsReadInTheBackgroundAndTheRestWaitTheirTurn()
    {
        const FreshHome home;
        Desk desk;
        const QSignalSpy packs(&desk.workspace, &Workspace::packOpened);
        desk.workspace.opening().open(
            {largePack(home), {Kind::File, home.filePath("absent.json")}, fileOf(home, puzzle("Last"))});
        QVERIFY(packs.isEmpty() && desk.workspace.levels().empty());
        QTRY_COMPARE(desk.workspace.levels().size(), 1);
        QCOMPARE(packs.size(), 1);
        VERIFY_CONTAINS(desk.notice, "absent.json");
    }

    void cancelledReadingOpensNothing()
    {
        const FreshHome home;
        Desk desk;
        const QSignalSpy packs(&desk.workspace, &Workspace::packOpened);
        desk.workspace.opening().open({largePack(home), fileOf(home, puzzle("Last"))});
        desk.workspace.opening().cancel();
        jobThreads().waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(packs.isEmpty() && desk.workspace.levels().empty());
    }

    void nothingWaitsForACancelledJob()
    {
        // The work ignores its token, and cannot end until the test has got past the cancelling.
        const auto gate = std::make_shared<QSemaphore>();
        const auto stubborn = [gate](const std::stop_token&) {
            gate->acquire();
            return 1;
        };
        QList<int> results;
        const auto note = [&](int result) { results << result; };
        Job job;
        {
            Job destroyed;
            destroyed.start(stubborn, note);
        }
        job.start(stubborn, note);
        job.start([](const std::stop_token&) { return 2; }, note);
        QTRY_VERIFY(!job.isRunning());
        gate->release(2);
        jobThreads().waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(results, QList{2});
    }
};

QTEST_GUILESS_MAIN(WorkspaceTest)
#include "workspace_test.moc"

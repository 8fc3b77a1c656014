// Opening, saving, recovery and conflicts, with a script in place of the window.
#include "app/model/packs.h"
#include "app/model/storage/campaign.h"
#include "core/base/files.h"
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
        const QString pack = home.filePath("mine.pack.json");
        must(writeFile(pack, packToJson({.levels = {puzzle("One")}})));
        for (const LevelSource& source :
             {LevelSource::shipped(shippedLevels().first()), LevelSource::packEntry(pack, 1)}) {
            must(desk.workspace.open(source));
            QVERIFY(!desk.saver().saveLevel());
        }
        desk.workspace.openContents({levelToJson(puzzle("Pasted"))});
        QCOMPARE(desk.level().source().kind, Kind::Received);
        desk.path = home.filePath("pasted.json");
        QVERIFY(desk.saver().saveLevel() && desk.saver().saveLevel());
        QCOMPARE(desk.questions, QStringList(3, "where"));
        QCOMPARE(desk.level().source().kind, Kind::File);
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
        desk.workspace.openSoon(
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
        desk.workspace.openSoon({largePack(home), fileOf(home, puzzle("Last"))});
        desk.workspace.cancelOpening();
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

// Puts every kind of worker thread to work beside the window's. ./dev stress runs this under ThreadSanitizer.
#include "app/model/daleks/daleks_session.h"
#include "app/model/life/life_session.h"
#include "core/life/analysis/search.h"
#include "core/life/engines/engine.h"
#include "core/life/soup.h"
#include "tests/support/app.h"

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

constexpr int patience = 300'000;

life::Snapshot soup(int side)
{
    Random random(1);
    return {life::withSoup({}, Rect::around({}, side / 2), 1, 3, random)};
}

life::Snapshot after(const life::Snapshot& start, int generations, int threads)
{
    const auto engine = life::makeEngine(start, {life::EngineKind::Tiles, threads});
    must(engine->advance(generations, false));
    return engine->snapshot();
}

} // namespace

class ThreadsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aTeamComputesWhatOneThreadDoes() { QVERIFY(after(soup(1024), 24, 4) == after(soup(1024), 24, 1)); }

    void aSearchOnThreeThreadsFindsWhatOneDoes()
    {
        const auto search = [](int threads) {
            return must(life::searchSoups({.seeds = {0, 69}, .threads = threads}, false));
        };
        QVERIFY(search(3) == search(1));
    }

    void lifeIsEditedDrawnAndIdentifiedWhileItRuns()
    {
        App app;
        app.open({soup(64)});
        auto& session = app.session<LifeSession>();
        app.services.preferences.set(preference::pauseWhenInactive, false);
        for (int round = 0; round < 5; ++round) {
            session.setRunning(true);
            const std::int64_t start = session.snapshot().generation;
            QTRY_VERIFY_WITH_TIMEOUT(session.snapshot().generation > start + 2, patience);
            app.run("life.identify");
            app.window.grab();
            app.run("life.random");
            app.run("life.stepBack");
        }
        QTRY_VERIFY_WITH_TIMEOUT(!session.isRunning(), patience);
        const life::Snapshot start = session.snapshot();
        session.goTo(start.generation + 20);
        QTRY_VERIFY_WITH_TIMEOUT(!session.isRunning(), patience);
        QVERIFY(session.snapshot().generation == start.generation + 20);
    }

    void aLifeTabIsClosedWhileAllItsWorkGoesOn()
    {
        App app;
        app.open({soup(256)});
        app.session<LifeSession>().goTo(life::farthest);
        QVERIFY(app.run("life.census") && app.run("life.search") && app.run("life.showLibrary"));
        QTest::qWait(100);
        QVERIFY(app.closeLevel());
        QTRY_COMPARE_WITH_TIMEOUT(jobThreads().activeThreadCount(), 0, patience);
    }

    void hintsAreCancelledAndDeliveredWithSound()
    {
        App app;
        app.services.audio.setVolumes({1, 1, 1});
        must(app.openFile(":/levels/daleks/warehouse.daleks.json"));
        auto& session = app.session<DaleksSession>();
        for (int round = 0; round < 5; ++round) {
            QVERIFY(app.run("daleks.hint") && app.run("daleks.stay"));
            session.restart();
        }
        QVERIFY(app.run("daleks.hint"));
        QTRY_VERIFY_WITH_TIMEOUT(session.live()->advisor().hint() && session.verdict().solution(), patience);
    }

    void aLargeTownIsCheckedAndCopiedWhileItIsEdited()
    {
        App app;
        app.open({lemonade::Town{.ground = {300, 300, lemonade::Ground::Grass}}});
        editor::Document& document = app.window.currentTab()->document();
        for (int round = 0; round < 20; ++round) {
            Level level = document.level();
            std::get<lemonade::Town>(level.content).ground[{round, 0}] = lemonade::Ground::Sand;
            document.replace(level, "Sand");
            QTest::qWait(round % 4 * 130);
        }
        QTRY_COMPARE_WITH_TIMEOUT(QDir(dataFolder() + "/recovery").entryList({"*.json"}).size(), 1, patience);
    }

    // Last, since ThreadSanitizer lets no thread start once a QProcess has.
    void theCommandLineSharesOutItsGames()
    {
        const Run run =
            runProgram(programPath("gridcade-cli"), {"daleks", "auto", "--games", "4", "--boards", "1"});
        QCOMPARE(run.errors, "");
        QCOMPARE(run.json()["scores"].toArray().size(), 4);
    }
};

QTEST_MAIN(ThreadsTest)
#include "threads_test.moc"

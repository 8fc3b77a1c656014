// Running, changing and studying a Life pattern, without a window.
#include "app/model/life/life_model.h"
#include "app/model/life/life_session.h"
#include "app/model/life/life_words.h"
#include "app/model/life/pattern_library.h"
#include "core/base/files.h"
#include "core/life/engines/engine.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

using State = PatternAnalysis::State;

constexpr const char* rPentomino = "b2o$2o$bo!";
constexpr const char* glider = "bo$2bo$3o!";
constexpr int patience = 60'000;

life::Snapshot after(const life::Snapshot& start, std::int64_t generations)
{
    const auto engine = life::makeEngine(start);
    must(engine->advance(generations, false));
    return engine->snapshot();
}

/// A session, with a timer in place of the app's loop.
struct Dish {
    explicit Dish(const char* rle) : Dish(patternFrom(rle)) {}
    explicit Dish(const life::Snapshot& pattern, bool isQuickPlay = false)
        : start(pattern), document({start}),
          session(document, {.storage = storage, .isQuickPlay = isQuickPlay})
    {
        session.setEditing(false);
        QObject::connect(&loop, &QTimer::timeout, [this] {
            session.playhead().tick();
            session.playhead().frame();
        });
        loop.start(2);
    }

    bool reaches(std::int64_t generation) const
    {
        return QTest::qWaitFor(
            [&] { return session.snapshot().generation == generation && !session.isRunning(); }, patience);
    }

    bool goesTo(std::int64_t generation)
    {
        session.goTo(generation);
        return reaches(generation);
    }

    life::Snapshot toggle(Cell cell)
    {
        document.paint(Region(Rect::around(cell, 0)), {.value = document.at(cell, 0) == 0 ? 1 : 0});
        document.commitGesture("Draw");
        return session.snapshot();
    }

    FreshHome home;
    Storage storage;
    life::Snapshot start;
    editor::LifeDocument document;
    LifeSession session;
    QTimer loop;
};

} // namespace

class LifeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void classicRunsAtOnceAndAPatternWaits()
    {
        Dish dish(life::classicSoup(4), true);
        QCOMPARE(dish.session.playhead().ticksPerSecond(), 100.0);
        QTRY_VERIFY(dish.session.snapshot().generation > 5);
        QVERIFY(!Dish(glider).session.isRunning());
    }

    void steppingAndResettingAreNoEdits()
    {
        Dish dish(glider);
        LifeSession& session = dish.session;
        VERIFY_CONTAINS(messageOf(session.stepBack()), "Nothing is known");
        session.step();
        session.step(1 << 30);
        QVERIFY(dish.reaches(1 + (1 << 30)));
        must(session.stepBack());
        QVERIFY(dish.reaches(1 << 30) && session.snapshot() == after(dish.start, 1 << 30));
        session.reset();
        QVERIFY(session.snapshot() == dish.start && !dish.document.isModified());

        session.setRunning(true);
        session.step();
        QVERIFY(!session.isRunning() && session.snapshot() == dish.start);
    }

    void theTimelineCrossesEditsAndAnEditOfThePastDropsTheFuture()
    {
        Dish dish(rPentomino);
        LifeSession& session = dish.session;
        QVERIFY(dish.goesTo(100));
        const life::Snapshot edited =
            dish.toggle(must(session.snapshot().cells.bounds()).topLeft() + Cell{20, 10});
        QVERIFY(dish.goesTo(300));
        for (const int generation : {99, 100, 37, 250, 95, 110}) {
            QVERIFY(dish.goesTo(generation));
            QVERIFY(session.snapshot() ==
                    (generation < 100 ? after(dish.start, generation) : after(edited, generation - 100)));
        }
        QVERIFY(dish.goesTo(60));
        session.setRunning(true);
        QTRY_VERIFY_WITH_TIMEOUT(session.snapshot().generation > 105, patience);
        QVERIFY(session.snapshot() == after(edited, session.snapshot().generation - 100));

        QVERIFY(dish.goesTo(50));
        const life::Snapshot earlier = dish.toggle({0, 0});
        QCOMPARE(session.playhead().timeline().last(), 50);
        QVERIFY(dish.goesTo(120) && session.snapshot() == after(earlier, 70));
    }

    void eachSignalSaysOnlyWhatChanged()
    {
        Dish dish(glider);
        LifeSession& session = dish.session;
        QStringList heard;
        const auto listen = [&](void (LifeSession::*signal)(), const char* name) {
            connect(&session, signal, [&heard, name] { heard << name; });
        };
        listen(&LifeSession::generationChanged, "generation");
        listen(&LifeSession::runningChanged, "running");
        listen(&LifeSession::speedChanged, "speed");
        listen(&LifeSession::ruleChanged, "rule");
        listen(&LifeSession::coloursChanged, "colours");

        session.setRunning(false);
        session.playhead().setSpeed(0);
        session.playhead().setSpeed(-1);
        dish.toggle({9, 9});
        session.setRule(must(session.readRule("HighLife")));
        session.setColours(LifeColours::Age);
        dish.storage.preferences.set(preference::muted, true);
        QVERIFY(dish.goesTo(1));
        QCOMPARE(heard.join(' '), "speed rule colours running running generation");
    }

    void aRandomFillCoversTheSelectionOrASmallGridOrTheView()
    {
        const Rect view{0, 0, 9, 4};
        const auto filledCells = [&](const char* rle, const Region& selection = {}) {
            Dish dish(rle);
            dish.document.select(selection);
            dish.session.setDensity(100);
            must(dish.session.fillAtRandom(view, {5, 2}));
            return populationOf(dish.session.snapshot());
        };
        QCOMPARE(filledCells(glider), 50);
        QCOMPARE(filledCells(glider, Region({10, 10, 12, 12})), 5 + 9);
        QCOMPARE(filledCells("x = 1, y = 1, rule = B3/S23:P17,32\no!"), 17 * 32);
    }

    void whatCannotBeDoneIsRefusedWithAReason()
    {
        Dish dish("x = 1, y = 1, rule = B3/S23:P5000,5000\no!");
        LifeSession& session = dish.session;
        const Cell far{100'000, 0};
        VERIFY_CONTAINS(messageOf(session.fillAtRandom(Rect::around(far, 20), far)), "None of the grid");
        dish.document.select(Region(Rect::around({}, 2400)));
        VERIFY_CONTAINS(messageOf(session.fillAtRandom({}, {})), "too large");
        VERIFY_CONTAINS(messageOf(session.readRule("B9")), "at most 8");
        VERIFY_CONTAINS(messageOf(session.cuttingOf({life::Snapshot()})), "no cells");
        QVERIFY(!dish.document.isModified());
        must(session.clear());
        VERIFY_CONTAINS(messageOf(session.clear()), "clear already");
    }

    void aNewRuleKeepsTheGridAndSaysWhatItDrops()
    {
        Dish dish("x = 3, y = 1, rule = 345/2/4:T9,9\nABC!");
        LifeSession& session = dish.session;
        VERIFY_CONTAINS(QString(session.readRule("B3/S23:P4,4")->text()), ":P4,4");
        const QString loss = session.setRule(must(session.readRule("B34/S2 ")));
        VERIFY_CONTAINS(loss, "lacks: 2");
        QCOMPARE(session.snapshot().rule.text(), "B34/S2:T9,9");
        dish.document.undoStack().undo();
        QVERIFY(session.snapshot() == dish.start);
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

    void aSmallPatternOrSelectionIsIdentifiedUnasked()
    {
        Dish dish("2o$2o!");
        const PatternAnalysis& analysis = dish.session.analysis();
        QTRY_COMPARE(headlineOf(analysis.identity()), "Block");
        dish.document.replace({patternFrom("bo20b2o$2bo19b2o$3o!")}, "Draw");
        dish.document.select(Region({0, 0, 5, 5}));
        QTRY_COMPARE(headlineOf(analysis.identity()), "Glider");
        QVERIFY(analysis.state() == State::Identified && analysis.subject().isSelection);
    }

    void aCensusLeavesThePatternAlone()
    {
        Dish dish(rPentomino);
        PatternAnalysis& analysis = dish.session.analysis();
        analysis.takeCensus();
        QVERIFY(analysis.isBusy());
        QTRY_VERIFY_WITH_TIMEOUT(analysis.state() == State::Counted, patience);
        QCOMPARE(analysis.census().settled.generation, 1103);
        QVERIFY(dish.session.snapshot() == dish.start);
    }

    void aSearchReportsAsItGoesAndKeepsItsFindsWhenStopped()
    {
        SoupSearch search;
        search.start(must(life::parseRule("B3/S23:T9,9")), {10, 1'000'000'000});
        QTRY_VERIFY_WITH_TIMEOUT(search.results().soups() > 0, patience);
        QVERIFY(search.isRunning());
        search.stop();
        QTRY_VERIFY_WITH_TIMEOUT(!search.isRunning(), patience);
        QVERIFY(!search.results().finds().empty() && search.nextSeed() >= 10 + search.results().soups());
    }

    void workThatOutlivesItsSessionEndsByItself()
    {
        {
            Random random(1);
            Dish dish(life::Snapshot{life::withSoup({}, Rect::around({}, 512), 1, 3, random)});
            dish.session.goTo(life::farthest);
            dish.session.analysis().takeCensus();
            dish.session.search().start({}, {0, 1'000'000'000});
            QTest::qWait(400);
        }
        QVERIFY(jobThreads().waitForDone(patience));
        QCoreApplication::processEvents();
    }

    void aFoldersPatternsAreListedAndTheUnreadableSayWhy()
    {
        const FreshHome home;
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("inner");
        must(writeFile(folder.filePath("a.RLE"), "#N <b>Mine\n3o!"));
        must(writeFile(folder.filePath("inner/b.rle"), "x = 1, y = 1, rule = Marmalade\nA!"));
        must(writeFile(folder.filePath("notes.txt"), "3o!"));
        Preferences preferences;
        PatternLibrary library(preferences);
        QList<qint64> populations;
        connect(&library, &PatternLibrary::itemInspected, [&](int, const life::Snapshot* pattern) {
            populations << (pattern ? populationOf(*pattern) : -1);
        });
        library.addFolder(folder.path());
        const auto& items = library.items();
        const auto first = static_cast<int>(items.size());
        QTRY_VERIFY(std::ranges::count(items, folder.path(), &LibraryItem::folder) == 2);
        library.inspectSoon(first);
        library.inspectSoon(first + 1);
        QTRY_COMPARE(populations, (QList<qint64>{3, -1}));
        QCOMPARE(items[first].about, "<b>Mine");
        const LibraryItem& inner = items[first + 1];
        QVERIFY(!inner.isReadable && inner.about.contains("Marmalade") && inner.shelf.back() == "inner");

        const QSignalSpy failures(&library, &PatternLibrary::loadFailed);
        library.load(first + 1, [](const LoadedLevel&) { QFAIL("an unreadable file was loaded"); });
        QTRY_COMPARE(failures.size(), 1);
        library.forgetFolder(folder.path());
        QVERIFY(preferences[preference::lifeFolders].isEmpty());
        QCOMPARE(std::ranges::count(items, folder.path(), &LibraryItem::folder), 0);
    }
};

QTEST_GUILESS_MAIN(LifeTest)
#include "life_test.moc"

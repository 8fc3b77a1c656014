// Undo and redo, in every kind of document.
#include "core/life/soup.h"
#include "tests/editor/bench.h"

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::test;

namespace {

template <typename Kind>
void editAtRandom(Bench<Kind>& bench, Random& random)
{
    Controller& controller = bench.controller;
    Document& document = bench.document;
    const auto somewhere = [&] { return Cell{random.between(-2, 8), random.between(-4, 8)}; };
    const auto cutting = cutFrom(document, document.selection());
    const int choice = random.below(14);
    if (choice == 0) {
        controller.transform({random.percent(50), random.below(4)});
    } else if (choice == 1) {
        controller.erase();
    } else if (choice == 2 && cutting) {
        controller.paste(readCutting(document, document.textOf(*cutting)).value_or(*cutting));
        bench.drag(somewhere(), somewhere());
    } else if (choice == 3) {
        const Rect now = must(document.frame()).slots;
        const auto some = [&] { return random.between(-1, 2); };
        if (Level level = document.level(); document.resize(
                level, {now.left - some(), now.top - some(), now.right + some(), now.bottom + some()}))
            document.replace(level, "Resize");
    } else if (const Setting setting = random.pick(document.settings()); choice == 4 && setting.set) {
        if (Level level = document.level();
            setting.set(level, std::max(setting.least, setting.kind == Setting::Kind::Number ? 7 : 1)))
            document.replace(level, setting.label);
    } else {
        auto tools = standardTools();
        std::erase(tools, &standardTool<PanTool>());
        controller.setEntry(random.pick(document.palette()));
        controller.setTool(*random.pick(tools));
        controller.setOptions({.size = random.between(1, 3),
                               .fillsShapes = random.percent(30),
                               .scatters = random.percent(20),
                               .mirrorsAcross = random.percent(20),
                               .mirrorsDown = random.percent(20),
                               .pasteMode = static_cast<PasteMode>(random.below(4))});
        bench.drag(somewhere(), somewhere());
    }
}

template <typename Kind>
void checkUndoAndRedo(const Level& start)
{
    Bench<Kind> bench(start);
    Random random(9);
    QUndoStack& history = bench.document.undoStack();
    std::vector<QByteArray> files{levelToJson(start)};
    for (int edit = 0; edit < 400; ++edit) {
        const bool followsTurn = history.undoText() == "Turn" || history.undoText() == "Flip";
        editAtRandom(bench, random);
        // A turn may take the place of the one before it.
        if (followsTurn && history.index() < std::ssize(files))
            files.pop_back();
        if (history.index() == std::ssize(files))
            files.push_back(levelToJson(bench.document.level()));
        QCOMPARE(history.index() + 1, std::ssize(files));
        QCOMPARE(levelToJson(bench.document.level()), files.back());
    }
    const int steps = history.index();
    QVERIFY(steps > 80);
    for (int jump = 0; jump < 40; ++jump) {
        history.setIndex(jump < 2 ? jump * steps : random.below(steps + 1));
        QCOMPARE(levelToJson(bench.document.level()), files[history.index()]);
    }
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anySeriesOfEditsUndoesAndRedoesByteForByte()
    {
        checkUndoAndRedo<BoardDocument>(blankLevel(GameId::Daleks));
        checkUndoAndRedo<TownDocument>(
            must(loadLevel(sourcePath("tests/data/formats/version-1/sample.town.json"))).level);
        checkUndoAndRedo<LifeDocument>({life::Snapshot{.rule = must(life::parseRule("B3/S23:P20,20"))}});
    }

    void aStrokeThatStartsOnAMatchingTileUndoesAsOne()
    {
        Bench<BoardDocument> bench(boardLevel({"#..#."}));
        bench.choose("Wall");
        bench.controller.press({{0, 0}});
        for (int x = 1; x < 5; ++x)
            bench.controller.moveTo({{x, 0}});
        bench.controller.release();
        QCOMPARE(rowsOf(bench.document.setup().board), Rows{"#####"});
        bench.document.undoStack().undo();
        QCOMPARE(rowsOf(bench.document.setup().board), Rows{"#..#."});
    }

    void settingsThatCutSomethingOffSaySoAndUndo()
    {
        const Level start{townFrom({"ppH"})};
        Bench<TownDocument> town(start);
        VERIFY_CONTAINS(town.set("Columns", 2), "outside the new edges: 1");
        town.document.undoStack().undo();
        QVERIFY(town.document.level() == start);

        Bench<LifeDocument> life({patternFrom("9o!")});
        VERIFY_CONTAINS(life.set("Rule", "B9"), "at most 8");
        QVERIFY(!life.document.isModified());
        VERIFY_CONTAINS(life.set("Rule", "B36/S23:P6,6"), "edges: 6");
    }

    void lifesHistoryForgetsItsOldestStepsButCountsWhatTheyShareOnce()
    {
        Random random(4);
        const auto soup = [&] {
            return life::Snapshot{life::withSoup({}, Rect::around({}, 500), 30, 100, random)};
        };
        Bench<LifeDocument> bench({soup()});
        QUndoStack& history = bench.document.undoStack();
        bench.document.history().setMostBytes(bench.document.snapshot().cells.bytes() * 7 / 2);
        for (int x = 0; x < 20; ++x)
            bench.click({x, 0});
        QCOMPARE(history.count(), 20);

        std::vector<life::Snapshot> before;
        for (int edit = 0; edit < 6; ++edit) {
            bench.document.showGeneration(before.emplace_back(soup()));
            bench.click({0, 0});
            if (edit == 4)
                history.setClean();
        }
        const Level last = bench.document.level();
        QVERIFY(history.count() == 3 && history.cleanIndex() == 2);
        history.setIndex(0);
        QVERIFY(bench.document.snapshot() == before[3] && bench.document.isModified());
        history.setIndex(3);
        QVERIFY(bench.document.level() == last);
    }

    void typingATitleIsOneStep()
    {
        Bench<BoardDocument> bench(boardLevel({"."}));
        for (const char* title : {"M", "Mi", "Mine"}) {
            Level level = bench.document.level();
            level.credits.title = title;
            bench.document.replace(level, "Title", true);
        }
        bench.document.undoStack().undo();
        QVERIFY(!bench.document.isModified() && bench.document.level().credits.title.isEmpty());
        bench.document.undoStack().redo();
        QCOMPARE(bench.document.level().credits.title, "Mine");
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"

#include "core/base/files.h"
#include "core/life/engines/engine.h"
#include "core/life/soup.h"
#include "editor/documents/advice.h"
#include "tests/editor/bench.h"

#include <QKeyEvent>

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::test;

namespace {

Level boardLevel(const Rows& rows)
{
    return {daleks::Setup{boardFrom(rows)}};
}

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
        controller.setEntry(random.pick(document.palette()));
        controller.setTool(static_cast<Tool>(random.below(static_cast<int>(Tool::Pan))));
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

class EditorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anySeriesOfEditsUndoesAndRedoesByteForByte()
    {
        checkUndoAndRedo<BoardDocument>(blankLevel(GameId::Daleks));
        checkUndoAndRedo<TownDocument>(
            must(loadLevel(sourcePath("tests/data/formats/version-1/sample.town.json"))).level);
        checkUndoAndRedo<LifeDocument>({life::Snapshot{.rule = must(life::parseRule("B3/S23:P20,20"))}});
    }

    void aFastStrokeHasNoGapsAndFillStopsAtIt()
    {
        Bench<BoardDocument> bench(boardLevel({"....", "....", "...."}));
        bench.choose("Wall");
        bench.drag({0, 0}, {5, 5});
        bench.choose("Scrap");
        bench.controller.setTool(Tool::Fill);
        bench.drag({3, 0}, {3, 0});
        QCOMPARE(rowsOf(bench.document.setup().board), (Rows{"#***", ".#**", "..#*"}));
    }

    void shapesFollowThePointerAndLeaveNoTrail()
    {
        Bench<BoardDocument> bench(boardLevel(Rows(5, "..........")));
        bench.choose("Wall", Tool::Ellipse);
        bench.controller.press({{0, 0}});
        bench.controller.moveTo({{9, 4}});
        bench.controller.moveTo({{4, 4}});
        bench.controller.release();
        bench.choose("Scrap", Tool::Rectangle);
        bench.drag({9, 3}, {6, 1});
        QCOMPARE(rowsOf(bench.document.setup().board),
                 (Rows{".###......", "#...#.****", "#...#.*..*", "#...#.****", ".###......"}));
        QCOMPARE(bench.document.undoStack().count(), 2);
    }

    void mirrorsRepeatAWideBrush()
    {
        Bench<BoardDocument> bench(boardLevel(Rows(5, "......")));
        bench.choose("Wall");
        bench.controller.setOptions({.size = 2, .mirrorsAcross = true, .mirrorsDown = true});
        bench.click({0, 0});
        QCOMPARE(rowsOf(bench.document.setup().board),
                 (Rows{"##..##", "##..##", "......", "##..##", "##..##"}));
    }

    void scatteringIsNoDenserForGoingBackOverIt()
    {
        Bench<BoardDocument> bench({daleks::Setup{daleks::Board(40, 20)}});
        bench.choose("Snapper");
        bench.controller.setOptions({.size = 20, .scatters = true});
        bench.controller.press({{0, 9}});
        for (const int x : {39, 0, 39})
            bench.controller.moveTo({{x, 9}});
        const int robots = daleks::countDaleks(bench.document.setup().board);
        QVERIFY2(robots > 160 && robots < 240, QTest::toString(robots));
    }

    void selectionsAddSubtractAndMoveAndUndoBringsThemBack()
    {
        Bench<BoardDocument> bench(boardLevel({"##.#*", ".....", "....."}));
        bench.controller.setTool(Tool::Wand);
        bench.click({0, 0});
        QCOMPARE(bench.document.selection().area(), 2.0);
        bench.controller.setTool(Tool::Same);
        bench.drag({0, 0}, {0, 0}, Qt::ShiftModifier);
        bench.controller.setTool(Tool::Select);
        bench.drag({4, 0}, {4, 0}, Qt::ShiftModifier);
        bench.drag({1, 0}, {2, 2}, Qt::ControlModifier);
        QVERIFY(!bench.document.isModified());

        const Region selected = bench.document.selection();
        bench.drag({3, 0}, {3, 2});
        QCOMPARE(rowsOf(bench.document.setup().board), (Rows{".#...", ".....", "#..#*"}));
        QVERIFY(bench.document.selection() == selected.moved({0, 2}));
        bench.document.undoStack().undo();
        QVERIFY(bench.document.selection() == selected && !bench.document.isModified());
    }

    void aCapturedStampFloatsWithoutChangingTheLevelAndBringsNoSecondPip()
    {
        const Level start = boardLevel({"@#*...", "......", "......"});
        Bench<BoardDocument> bench(start);
        bench.controller.pressToCapture({{0, 0}});
        bench.controller.moveTo({{2, 0}});
        bench.controller.release();
        bench.controller.transform(turnRight);
        bench.controller.moveTo({{5, 1}});
        const Rows stamped{"@#*...", ".....#", ".....*"};
        QCOMPARE(rowsOf(bench.document.shownBoard()), stamped);
        QVERIFY(bench.document.level() == start && !bench.document.isModified());
        bench.click({5, 1});
        QCOMPARE(rowsOf(bench.document.setup().board), stamped);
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

    void lockedAndHiddenLayersAreLeftAlone()
    {
        Bench<TownDocument> bench({townFrom({"Hrg"})});
        bench.document.setLayers(0, 1 << TownDocument::GroundLayer);
        bench.click({2, 0});
        VERIFY_CONTAINS(bench.surface.said, "locked");
        bench.document.select(Region(Rect{}));
        bench.controller.setTool(Tool::Select);
        bench.drag({0, 0}, {2, 0});
        QVERIFY(bench.document.town().ground == townFrom({"prg"}).ground &&
                bench.document.town().objectAt({2, 0}));

        bench.document.setLayers(1 << TownDocument::ObjectLayer, 0);
        bench.document.select(bench.document.area());
        bench.controller.erase();
        QVERIFY(bench.document.town().ground == townFrom({"ggg"}).ground &&
                bench.document.town().objectAt({2, 0}));

        bench.document.setLayers(1 << TownDocument::ObjectLayer, 1 << TownDocument::GroundLayer);
        bench.controller.erase();
        VERIFY_CONTAINS(bench.surface.said, "Every layer");
    }

    void advicePointsAtWhatWillNotWork()
    {
        const Level level{townFrom({"SppHwH", "rgggww", "grgggg"})};
        QVERIFY(problems(level).empty());
        const auto found = advice(level);
        QCOMPARE(found.size(), 2U);
        QVERIFY(found[0].text.contains("corner") && found[0].at == (Cell{0, 1}));
        QVERIFY(found[1].text.contains("cannot reach") && found[1].at == (Cell{5, 0}));
    }

    void adviceNoticesAFloodedHouseAndALonelyStand()
    {
        const auto says = [](const lemonade::Town& town, const QString& words) {
            return std::ranges::any_of(advice({town}),
                                       [&](const Problem& found) { return found.text.contains(words); });
        };
        const QString street = QString("p").repeated(30);
        const QString lawn = QString("g").repeated(32);
        lemonade::Town busy =
            townFrom({lawn, "gH" + street.left(14) + 'S' + street.left(13) + "Hg", 'g' + street + 'g', lawn});
        QVERIFY(!says(busy, "Nobody passes") && !says(busy, "water"));
        busy.ground[{1, 1}] = lemonade::Ground::Water;
        QVERIFY(says(busy, "water"));
        QVERIFY(says(townFrom({lawn, "gHpH" + lawn.left(26) + "Sg", "gppp" + lawn.left(28), lawn}),
                     "Nobody passes"));
    }

    void formsWriteWhatAFileKeeps()
    {
        Bench<TownDocument> town({townFrom({"SpP"})});
        town.set("Rent a day", 350);
        town.set("Name", "Corner");
        town.set("First day", 5);
        const auto read =
            std::get<lemonade::Town>(must(parseLevel(levelToJson(town.document.level()))).level.content);
        QVERIFY(read.objectAt({2, 0})->rent == 350 && read.objectAt({0, 0})->name == "Corner" &&
                read.scenario.weekday == 6);

        Bench<BoardDocument> board(boardLevel({"@.D"}));
        for (const int special : {1, 2, 0}) {
            board.set("Special rule", special);
            QCOMPARE(board.document.setup().rules.teleportsAvoidDaleks, special == 1);
            QVERIFY(must(parseLevel(levelToJson(board.document.level()))).level == board.document.level());
        }
    }

    void draggingAUniquePieceMovesItAndLeavesNoTrail()
    {
        Bench<BoardDocument> bench(boardLevel({"@.D.@"}));
        bench.choose("Pip");
        bench.drag({2, 0}, {3, 0});
        QCOMPARE(rowsOf(bench.document.setup().board), Rows{"..D@."});
        QVERIFY(bench.document.problems().empty());
    }

    void theEraserTakesAnObjectBeforeTheGroundUnderIt()
    {
        Bench<TownDocument> bench({townFrom({"HpH"})});
        bench.controller.setTool(Tool::Eraser);
        bench.drag({0, 0}, {2, 0});
        QVERIFY(bench.document.town() == townFrom({"ppp"}));
        bench.drag({0, 0}, {1, 0});
        QVERIFY(bench.document.town() == townFrom({"ggp"}));
    }

    void fillingWithObjectsKeepsToOneKindOfGround()
    {
        Bench<TownDocument> bench({townFrom({"pprp"})});
        bench.choose("Tree");
        bench.controller.setTool(Tool::Fill);
        bench.drag({0, 0}, {0, 0});
        QVERIFY(bench.document.town() == townFrom({"TTrp"}));
    }

    void fillingTheEndlessPlaneIsRefused()
    {
        Bench<LifeDocument> bench({patternFrom("3o$obo$3o!")});
        bench.controller.setTool(Tool::Fill);
        bench.drag({9, 9}, {9, 9});
        VERIFY_CONTAINS(bench.surface.said, "too large");
        bench.drag({1, 1}, {1, 1});
        QCOMPARE(populationOf(bench.document.snapshot()), 9);
    }

    void theKeyboardPaintsAndErases()
    {
        Bench<BoardDocument> bench(boardLevel({"....."}));
        bench.choose("Snapper");
        for (const auto key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Space, Qt::Key_Right,
                               Qt::Key_Space, Qt::Key_Left, Qt::Key_Delete})
            QVERIFY(bench.controller.pressKey(QKeyEvent(QEvent::KeyPress, key, {})));
        QCOMPARE(rowsOf(bench.document.setup().board), Rows{".D.D."});
    }

    void theKeyboardDragsOutAShape()
    {
        Bench<BoardDocument> bench(boardLevel({"....."}));
        bench.choose("Wall", Tool::Line);
        for (const auto key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space, Qt::Key_Right})
            bench.controller.pressKey(QKeyEvent(QEvent::KeyPress, key, {}));
        QCOMPARE(rowsOf(bench.document.setup().board), Rows{".###."});
    }

    void eachPasteModeCombinesAsItsNameSays()
    {
        for (const auto& [mode, row] : {std::pair{PasteMode::Or, "5o!"},
                                        {PasteMode::Copy, "obobo!"},
                                        {PasteMode::Xor, "b4o!"},
                                        {PasteMode::And, "o3bo!"}}) {
            Bench<LifeDocument> bench({patternFrom("2ob2o!")});
            bench.controller.setOptions({.pasteMode = mode});
            bench.controller.paste({{patternFrom("obo!")}, Region({0, 0, 3, 0})});
            bench.click({1, 0});
            QVERIFY2(bench.document.snapshot().cells == patternFrom(row).cells, row);
        }
    }

    void aPatternTravelsAsRleAndAnotherRuleIsRemarkedOn()
    {
        Bench<LifeDocument> from({patternFrom("x = 3, y = 3, rule = B36/S23\nbo5bo$2bo$3o!")});
        const QByteArray text = from.document.textOf(must(cutFrom(from.document, Region({0, 0, 4, 4}))));
        VERIFY_CONTAINS(text, "x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!");

        Bench<LifeDocument> to({});
        to.controller.paste(must(readCutting(to.document, text)));
        VERIFY_CONTAINS(to.surface.said, "made for B36/S23");
        to.click({1, 1});
        QVERIFY(to.document.snapshot() == patternFrom("bo$2bo$3o!"));
        VERIFY_CONTAINS(messageOf(readCutting(to.document, levelToJson(boardLevel({"@.D"})))),
                        "another game");
    }

    void aHugePatternFarFromTheOriginIsEditedAsATree()
    {
        constexpr std::int64_t far = std::int64_t{1} << 61;
        constexpr std::int64_t side = std::int64_t{1} << 40;
        const Rect slab{far, -far, far + side - 1, -far + 3 * side - 1};
        const Level start{life::Snapshot{life::Cells::filled(slab, 1)}};
        Bench<LifeDocument> bench(start);
        const auto cells = [&] { return bench.document.snapshot().cells; };
        bench.click(slab.topLeft());
        const life::Population population = life::Population{3} * side * side - 1;
        QVERIFY(cells().population() == population);

        bench.document.select(bench.document.contentOf(bench.document.level()));
        bench.controller.transform(turnRight);
        const Rect turned = must(cells().bounds());
        QVERIFY(turned.width() == slab.height() && !cells().isAlive({turned.right, turned.top}));
        bench.controller.paste(must(
            readCutting(bench.document, bench.document.textOf({bench.document.level(), Region(turned)}))));
        bench.click({-far + 7, far - 3});
        QVERIFY(cells().population() == 2 * population);
        bench.document.undoStack().setIndex(0);
        QVERIFY(bench.document.level() == start);
    }

    void aManyStateRuleOffersEveryState()
    {
        Bench<LifeDocument> bench({});
        bench.set("Rule", "345/2/4");
        bench.choose("Fading 2");
        bench.click({0, 0});
        QCOMPARE(bench.document.at({0, 0}, 0), 3);
        VERIFY_CONTAINS(bench.set("Rule", "B3/S23"), "lacks: 1");
        QCOMPARE(bench.controller.entry().name, "Cell");
    }

    void undoingAChangeOfGridRestoresRuleAndCells()
    {
        const Level start{patternFrom("x = 9, y = 1, rule = B36/S23\n9o!")};
        Bench<LifeDocument> bench(start);
        QCOMPARE(bench.set("Grid", 2), "");
        VERIFY_CONTAINS(bench.set("Columns", 6), "edges: 6");
        bench.set("Shift across", 1);
        QCOMPARE(bench.document.snapshot().rule.text(), "B36/S23:T6+1,64");
        bench.document.undoStack().setIndex(0);
        QVERIFY(bench.document.level() == start);
    }

    void aCancelledStrokeNeverMovesLifesResetPoint()
    {
        Bench<LifeDocument> bench({patternFrom("3o!")});
        bench.document.showGeneration({patternFrom("o$o$o!").cells, {}, 35});
        bench.controller.press({{9, 9}});
        bench.controller.cancel();
        QCOMPARE(bench.document.lastEdit().generation, 0);
    }

    void runningLifeIsNoEditAndUndoGoesBackToBeforeTheLastOne()
    {
        Bench<LifeDocument> bench({patternFrom("3o!")});
        const auto engine = life::makeEngine(bench.document.snapshot());
        must(engine->advance(7, false));
        bench.document.showGeneration(engine->snapshot());
        QVERIFY(!bench.document.isModified());
        QCOMPARE(bench.document.lastEdit().generation, 0);

        bench.choose("Glider");
        bench.drag({20, 20}, {20, 20});
        QCOMPARE(populationOf(bench.document.lastEdit()), 8);
        bench.document.undoStack().undo();
        QVERIFY(bench.document.snapshot() == engine->snapshot());
        QVERIFY(bench.document.levelAsEdited() == Level{patternFrom("3o!")});
        bench.document.undoStack().redo();
        QCOMPARE(populationOf(bench.document.lastEdit()), 8);
    }

    void aTitleChangeNeverMovesLifesResetPoint()
    {
        const life::Snapshot drawn = patternFrom("3o!");
        LifeDocument document({drawn});
        document.showGeneration({patternFrom("o$o$o!").cells, {}, 35});
        Level titled = document.level();
        titled.credits.title = "Mine";
        document.replace(titled, "Title");
        QVERIFY(document.lastEdit() == drawn);
        document.showGeneration(drawn);
        document.undoStack().undo();
        QVERIFY(document.level() == Level{drawn} && document.lastEdit() == drawn);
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

    void thePaletteOffersThePatternsThatWorkInTheRule()
    {
        Bench<LifeDocument> bench({});
        const auto offeredIn = [&](const char* rule) {
            bench.set("Rule", rule);
            QStringList names;
            for (const PaletteEntry& entry : bench.document.palette()) {
                if (!entry.stamp.empty())
                    names << entry.name;
            }
            return names;
        };
        QCOMPARE(offeredIn("B3/S23:T9,9").size(), 12);
        QCOMPARE(offeredIn("LifeHistory").size(), 12);
        const QStringList inHighLife = offeredIn("HighLife");
        QVERIFY(inHighLife.contains("Glider") && !inHighLife.contains("Glider gun") &&
                !inHighLife.contains("Acorn"));
        bench.choose("Glider");
        QCOMPARE(offeredIn("B2/S"), QStringList());
        QCOMPARE(bench.controller.entry().name, "Cell");
    }

    void theBrushLosesAStateWhenTheTimelineLeavesItsRule()
    {
        Bench<LifeDocument> bench({});
        bench.set("Rule", "345/2/4");
        bench.choose("Fading 2");
        bench.document.showGeneration(patternFrom("3o!"));
        QCOMPARE(bench.controller.entry().name, "Cell");
    }

    void aRuleWithoutMarksSaysThatTheyGo()
    {
        Bench<LifeDocument> bench({patternFrom("x = 2, y = 1, rule = LifeHistory\nAC!")});
        VERIFY_CONTAINS(bench.set("Rule", "B3/S23"), "become plain");
    }

    void lifesHistoryForgetsItsOldestStepsButCountsWhatTheyShareOnce()
    {
        Random random(4);
        const auto soup = [&] {
            return life::Snapshot{life::withSoup({}, Rect::around({}, 500), 30, 100, random)};
        };
        Bench<LifeDocument> bench({soup()});
        QUndoStack& history = bench.document.undoStack();
        bench.document.setMostHistoryBytes(bench.document.snapshot().cells.bytes() * 7 / 2);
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

    void shiftAndArrowsDrawAnUnbrokenLineInLife()
    {
        Bench<LifeDocument> bench({});
        for (int step = 0; step < 5; ++step)
            bench.controller.pressKey(QKeyEvent(QEvent::KeyPress, Qt::Key_Right, Qt::ShiftModifier));
        QVERIFY(bench.document.snapshot().cells == patternFrom("b5o!").cells);
    }

    void pageUpAndPageDownGoRoundThePalette()
    {
        Bench<BoardDocument> bench(boardLevel({"."}));
        QStringList names;
        for (const auto key : {Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_PageUp}) {
            bench.controller.pressKey(QKeyEvent(QEvent::KeyPress, key, {}));
            names << bench.controller.entry().name;
        }
        QCOMPARE(names, (QStringList{"Snapper", "Pip", "Floor"}));
    }

    void aSelectionGrowsAndShrinksWithoutHoldingAKey()
    {
        Bench<BoardDocument> bench(boardLevel({"....."}));
        bench.controller.setTool(Tool::Select);
        bench.drag({0, 0}, {1, 0});
        bench.controller.setOptions({.selectMode = SelectMode::Add});
        bench.drag({1, 0}, {3, 0});
        bench.controller.setOptions({.selectMode = SelectMode::Remove});
        bench.click({0, 0});
        QVERIFY(bench.document.selection() == Region({1, 0, 3, 0}));
    }

    void aWholeBoardTurnsWithItsEdges()
    {
        Bench<BoardDocument> bench(boardLevel({"@.D", "#.."}));
        bench.document.select(bench.document.area());
        bench.controller.transform(turnRight);
        QCOMPARE(rowsOf(bench.document.setup().board), (Rows{"#@", "..", ".D"}));
        bench.controller.transform(turnRight);
        QCOMPARE(rowsOf(bench.document.setup().board), (Rows{"..#", "D.@"}));
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void aStampOfVersion1KeepsItsShapeAndLayer()
    {
        Bench<TownDocument> bench({townFrom({"sss", "sss"})});
        const QByteArray text = must(readFile(sourcePath("tests/data/formats/version-1/sample.stamp.json")));
        const Cutting stamp = must(readCutting(bench.document, text));
        QCOMPARE(bench.document.textOf(stamp), text);
        bench.controller.setStamp(stamp);
        bench.click({0, 0});
        QVERIFY(bench.document.town() == townFrom({"rrs", "wss"}));
    }
};

QTEST_GUILESS_MAIN(EditorTest)
#include "editor_test.moc"

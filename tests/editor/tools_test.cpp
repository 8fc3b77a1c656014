// The tools that paint and select, worked by the pointer.
#include "core/base/files.h"
#include "tests/editor/bench.h"

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::test;

class ToolsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aFastStrokeHasNoGapsAndFillStopsAtIt()
    {
        Bench<BoardDocument> bench(boardLevel({"....", "....", "...."}));
        bench.choose("Wall");
        bench.drag({0, 0}, {5, 5});
        bench.choose("Scrap");
        bench.controller.setTool(standardTool<FillTool>());
        bench.drag({3, 0}, {3, 0});
        QCOMPARE(rowsOf(bench.document.setup().board), (Rows{"#***", ".#**", "..#*"}));
    }

    void shapesFollowThePointerAndLeaveNoTrail()
    {
        Bench<BoardDocument> bench(boardLevel(Rows(5, "..........")));
        bench.choose("Wall", standardTool<EllipseTool>());
        bench.controller.press({{0, 0}});
        bench.controller.moveTo({{9, 4}});
        bench.controller.moveTo({{4, 4}});
        bench.controller.release();
        bench.choose("Scrap", standardTool<RectangleTool>());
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
        bench.controller.setTool(standardTool<EraserTool>());
        bench.drag({0, 0}, {2, 0});
        QVERIFY(bench.document.town() == townFrom({"ppp"}));
        bench.drag({0, 0}, {1, 0});
        QVERIFY(bench.document.town() == townFrom({"ggp"}));
    }

    void fillingWithObjectsKeepsToOneKindOfGround()
    {
        Bench<TownDocument> bench({townFrom({"pprp"})});
        bench.choose("Tree");
        bench.controller.setTool(standardTool<FillTool>());
        bench.drag({0, 0}, {0, 0});
        QVERIFY(bench.document.town() == townFrom({"TTrp"}));
    }

    void fillingTheEndlessPlaneIsRefused()
    {
        Bench<LifeDocument> bench({patternFrom("3o$obo$3o!")});
        bench.controller.setTool(standardTool<FillTool>());
        bench.drag({9, 9}, {9, 9});
        VERIFY_CONTAINS(bench.surface.said, "too large");
        bench.drag({1, 1}, {1, 1});
        QCOMPARE(populationOf(bench.document.snapshot()), 9);
    }

    void lockedAndHiddenLayersAreLeftAlone()
    {
        Bench<TownDocument> bench({townFrom({"Hrg"})});
        bench.document.setLayers(0, 1 << TownDocument::GroundLayer);
        bench.click({2, 0});
        VERIFY_CONTAINS(bench.surface.said, "locked");
        bench.document.select(Region(Rect{}));
        bench.controller.setTool(standardTool<SelectTool>());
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

    void selectionsAddSubtractAndMoveAndUndoBringsThemBack()
    {
        Bench<BoardDocument> bench(boardLevel({"##.#*", ".....", "....."}));
        bench.controller.setTool(standardTool<WandTool>());
        bench.click({0, 0});
        QCOMPARE(bench.document.selection().area(), 2.0);
        bench.controller.setTool(standardTool<SameKindTool>());
        bench.drag({0, 0}, {0, 0}, Qt::ShiftModifier);
        bench.controller.setTool(standardTool<SelectTool>());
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

    void aSelectionGrowsAndShrinksWithoutHoldingAKey()
    {
        Bench<BoardDocument> bench(boardLevel({"....."}));
        bench.controller.setTool(standardTool<SelectTool>());
        bench.drag({0, 0}, {1, 0});
        bench.controller.setOptions({.selectMode = SelectMode::Add});
        bench.drag({1, 0}, {3, 0});
        bench.controller.setOptions({.selectMode = SelectMode::Remove});
        bench.click({0, 0});
        QVERIFY(bench.document.selection() == Region({1, 0, 3, 0}));
    }

    void onlyAPlainDragFromInsideMovesTheSelection()
    {
        Bench<BoardDocument> bench(boardLevel({"##..."}));
        bench.document.select(Region({0, 0, 1, 0}));
        const auto moves = [&](const Tool& tool, const Aim& aim) {
            return tool.movesSelection(bench.controller.context(), aim);
        };
        QVERIFY(moves(standardTool<WandTool>(), {{1, 0}}) && !moves(standardTool<WandTool>(), {{2, 0}}));
        QVERIFY(!moves(standardTool<BrushTool>(), {{1, 0}}));
        QVERIFY(!moves(standardTool<SelectTool>(), {.ground = {1, 0}, .modifiers = Qt::ShiftModifier}));

        bench.controller.setTool(standardTool<SelectTool>());
        bench.drag({1, 0}, {4, 0}, Qt::ShiftModifier | Qt::ControlModifier);
        QVERIFY(bench.document.selection() == Region({1, 0, 1, 0}));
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

QTEST_GUILESS_MAIN(ToolsTest)
#include "tools_test.moc"

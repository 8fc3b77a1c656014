// What the tools make of large buildings, bridges and streets.
#include "core/grid/shapes.h"
#include "core/lemonade/town/places.h"
#include "core/lemonade/town/street_laying.h"
#include "editor/lemonade/street_tool.h"
#include "editor/tools/selection_edits.h"
#include "tests/editor/bench.h"

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

using TownBench = Bench<TownDocument>;

Town lawn(int columns, int rows)
{
    return {Layout::Diamond, {columns, rows}};
}

Town paved(Town town, const Rect& cells, Ground ground = Ground::Pavement)
{
    Region(cells).forEach([&](Cell cell) { town.ground[town.slotOf(cell)] = ground; });
    return town;
}

Town withSchoolsAt(Town town, std::initializer_list<Cell> anchors)
{
    for (const Cell anchor : anchors)
        town.objects.put(anchor, {.type = ObjectType::School, .size = {3, 2}});
    return town;
}

QString groundOf(const TownBench& bench)
{
    QString text;
    bench.document.town().ground.forEach([&](Cell slot, Ground ground) {
        if (slot.x == 0 && slot.y > 0)
            text += ' ';
        text += QChar(groundLetters[static_cast<std::size_t>(ground)]);
    });
    return text;
}

std::vector<Cell> anchorsOf(const TownBench& bench)
{
    std::vector<Cell> anchors;
    for (const auto& [anchor, object] : bench.document.town().objects)
        anchors.push_back(anchor);
    return anchors;
}

void layStreet(TownBench& bench, Cell from, Cell to)
{
    bench.controller.setTool(standardTool<StreetTool>());
    bench.drag(from, to);
}

} // namespace

class TownBrushTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aLargeBuildingTurnsItsLongSideToThePavement()
    {
        const Town ring = paved(paved(lawn(13, 13), {0, 0, 12, 12}), {1, 1, 11, 11}, Ground::Grass);
        for (const Cell way : fourWays) {
            for (const int distance : {4, 5}) {
                TownBench bench({ring});
                bench.choose("School");
                const Cell pointer = Cell{6, 6} + way * distance;
                bench.click(pointer);
                const auto& [anchor, school] = *bench.document.town().objects.covering(pointer);
                QVERIFY(school.size == (way.x == 0 ? Footprint{3, 2} : Footprint{2, 3}));
                QVERIFY(must(doorOf(bench.document.town(), anchor)).tile == Cell(6, 6) + way * 6);
            }
        }
    }

    void turningItInHandStartsFromWhatTheGhostShows()
    {
        TownBench bench({paved(lawn(9, 9), {0, 0, 0, 8})});
        bench.choose("School");
        bench.controller.moveTo({{1, 4}});
        bench.controller.transform(turnRight);
        const TownObject* ghost = bench.document.shownTown().objectAt({1, 4});
        QVERIFY(ghost && ghost->facing == Facing::NorthEast && ghost->size == Footprint(3, 2));
        QVERIFY(!bench.document.isModified());
    }

    void itReplacesWholeWhatItLandsOnAndIsRefusedAtTheEdge()
    {
        TownBench bench({withSchoolsAt(lawn(9, 9), {{3, 3}})});
        bench.choose("Tree");
        bench.click({5, 4});
        QVERIFY(anchorsOf(bench) == std::vector<Cell>({{5, 4}}));
        bench.choose("School");
        bench.click({0, 0});
        VERIFY_CONTAINS(bench.surface.said, "past the edge");
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void dragsAndFillsLayThemSideBySide()
    {
        for (const Tool* tool : {&standardTool<BrushTool>(), &standardTool<LineTool>()}) {
            TownBench bench({paved(lawn(12, 5), {0, 4, 11, 4})});
            bench.choose("School", *tool);
            bench.drag({10, 3}, {2, 3});
            QVERIFY(anchorsOf(bench) == std::vector<Cell>({{3, 2}, {6, 2}, {9, 2}}));
        }
        TownBench bench({paved(lawn(7, 5), {5, 0, 5, 4})});
        bench.choose("Hotel", standardTool<FillTool>());
        bench.click({0, 0});
        QVERIFY(anchorsOf(bench) == std::vector<Cell>({{0, 0}, {2, 0}, {0, 2}, {2, 2}}));
        bench.click({6, 0});
        VERIFY_CONTAINS(bench.surface.said, "does not fit");
    }

    void everyTileOfABuildingMeansAllOfIt()
    {
        const Town town = withSchoolsAt(lawn(9, 9), {{3, 3}});
        const Region footprint({3, 3, 5, 4});
        footprint.forEach([&](Cell cell) {
            TownBench bench({town});
            for (const Tool* tool : {&standardTool<SelectTool>(), &standardTool<WandTool>()}) {
                bench.document.select({});
                bench.controller.setTool(*tool);
                bench.click(cell);
                QVERIFY(bench.document.selection() == footprint);
            }
            bench.controller.setTool(standardTool<PickerTool>());
            bench.click(cell);
            QCOMPARE(bench.document.objectOf(bench.controller.entry().paint)->variant,
                     lookOf({3, 3}, town.objects.at({3, 3})));
            bench.controller.setTool(standardTool<EraserTool>());
            bench.click(cell);
            QVERIFY(bench.document.town() == lawn(9, 9));
        });
    }

    void overlapsAndOverhangsSurviveOtherEditsAndCanBeErased()
    {
        const Town town = withSchoolsAt(lawn(9, 9), {{1, 1}, {2, 2}, {7, 8}});
        TownBench bench({town});
        bench.choose("Road");
        bench.drag({0, 2}, {8, 2});
        QCOMPARE(bench.set("Columns", 10), "");
        QCOMPARE(bench.set("Rows", 9), "");
        QVERIFY(bench.document.town().objects == town.objects);

        bench.controller.setTool(standardTool<EraserTool>());
        bench.click({8, 8});
        bench.click({4, 3});
        QVERIFY(anchorsOf(bench) == std::vector<Cell>({{1, 1}}));
        bench.document.undoStack().setIndex(0);
        QVERIFY(bench.document.town() == town);

        bench.document.select(bench.document.area());
        bench.controller.transform(turnRight);
        QCOMPARE(bench.document.town().objects.size(), 3U);
    }

    void aTurnThatWouldLoseAnOverlappingObjectIsRefused()
    {
        Town town = withSchoolsAt(lawn(9, 9), {{3, 3}});
        town.objects.put({3, 4}, {.type = ObjectType::Tree});
        TownBench bench({town});
        bench.document.select(Region({3, 3, 5, 4}));
        bench.controller.transform(turnRight);
        VERIFY_CONTAINS(bench.surface.said, "overlap");
        QVERIFY(bench.document.town() == town);
    }

    void whatANewEdgeCutsOffIsCounted()
    {
        Town town = withSchoolsAt(lawn(9, 9), {{5, 3}});
        town.labels[{8, 0}] = {"Mill Lane"};
        QCOMPARE(TownBench({town}).set("Columns", 7),
                 "Objects outside the new edges: 1. Labels outside the new edges: 1.");

        TownBench bench({town});
        bench.controller.setTool(standardTool<SelectTool>());
        bench.drag({6, 3}, {8, 0});
        bench.drag({6, 3}, {8, 3});
        VERIFY_CONTAINS(bench.surface.said, "One object did not fit. One label did not fit.");
    }

    void aPastedOwnTypeNeverTakesAnothersPlace()
    {
        Town source = lawn(3, 3);
        source.ownTypes = {{.id = "own:hut", .name = "Mine", .picture = "AAAA"}, {.id = "own:unused"}};
        source.objects.put({1, 1}, {.type = ObjectType::Own, .ownType = "own:hut"});
        Town target = lawn(9, 9);
        target.ownTypes = {{.id = "own:hut", .name = "Yours", .picture = "BBBB"}};
        TownBench bench({target});
        bench.controller.setStamp({{source}, Region({1, 1, 1, 1})});
        bench.click({2, 2});
        bench.click({4, 4});
        const Town& town = bench.document.town();
        QCOMPARE(town.ownTypes.size(), 2U);
        QCOMPARE(town.typeNameOf(*town.objectAt({4, 4})), "Mine");

        target.ownTypes.resize(mostOwnTypes);
        TownBench full({target});
        full.controller.setStamp({{source}, Region({1, 1, 1, 1})});
        full.click({2, 2});
        VERIFY_CONTAINS(full.surface.said, "room for only");
        QVERIFY(full.document.town() == target);
    }

    void bridgesComeAndGoByThemselves()
    {
        TownBench bench({paved(paved(lawn(6, 1), {1, 0, 2, 0}, Ground::Water), {4, 0, 4, 0}, Ground::Rails)});
        bench.choose("Road");
        bench.drag({0, 0}, {5, 0});
        QCOMPARE(groundOf(bench), "rvvrxr");
        bench.choose("Water");
        bench.click({0, 0});
        QCOMPARE(groundOf(bench), "wvvrxr");

        bench.controller.setTool(standardTool<EraserTool>());
        bench.controller.press({{5, 0}});
        bench.controller.moveTo({{0, 0}});
        bench.controller.moveTo({{5, 0}});
        bench.controller.release();
        QCOMPARE(groundOf(bench), "wwwgtg");
        bench.click({0, 0});
        bench.click({4, 0});
        QCOMPARE(groundOf(bench), "gwwggg");

        bench.choose("Pavement", standardTool<FillTool>());
        bench.click({1, 0});
        QCOMPARE(groundOf(bench), "gbbggg");
        bench.document.select(Region({0, 0, 3, 0}));
        bench.controller.erase();
        QCOMPARE(groundOf(bench), "gwwggg");
    }

    void aStreetBridgesARiverAndCrossesARailwayInOneStep()
    {
        const Town town = paved(paved(lawn(12, 5), {2, 0, 3, 4}, Ground::Water), {9, 0, 9, 4}, Ground::Rails);
        TownBench bench({town});
        layStreet(bench, {1, 2}, {10, 3});
        QCOMPARE(groundOf(bench), "ggwwgggggtgg ppbbpppppypp rrvvcrrrrxrr ppbbpppppypp ggwwgggggtgg");
        bench.document.undoStack().undo();
        QVERIFY(bench.document.town() == town);
    }

    void aStreetThatEndsNearAnotherMakesAJunctionWithCrossings()
    {
        for (const int end : {0, 1, 2, 3}) {
            TownBench bench({paved(paved(lawn(7, 9), {0, 0, 6, 2}), {0, 1, 6, 1}, Ground::Road)});
            layStreet(bench, {3, 8}, {3, end + 1});
            QCOMPARE(groundOf(bench),
                     "ppppppp rcrrrcr ppprppp ggpcpgg ggprpgg ggprpgg ggprpgg ggprpgg ggprpgg");
        }
        TownBench bench({paved(paved(lawn(7, 9), {0, 2, 6, 4}), {0, 3, 6, 3}, Ground::Road)});
        layStreet(bench, {3, 8}, {3, 2});
        QVERIFY(groundOf(bench).startsWith("ggggggg ggggggg ppppppp rcrrrcr"));
    }

    void aStreetClearsItsWayButSparesTheStand()
    {
        Town town = withSchoolsAt(lawn(12, 7), {{1, 1}});
        town.objects.put({7, 4}, {.type = ObjectType::Stand});
        TownBench bench({town});
        layStreet(bench, {0, 3}, {11, 3});
        QVERIFY(anchorsOf(bench) == std::vector<Cell>({{7, 4}}));
        VERIFY_CONTAINS(bench.surface.said, "made way");
    }

    void aShakyHandDrawsStraightStreets()
    {
        Random random(1);
        std::vector<Cell> trail{{0, 0}};
        for (int x = 1; x < 20; ++x)
            trail.push_back({x, random.between(-1, 1)});
        for (int y = 2; y < 15; ++y)
            trail.push_back({20 + random.between(-1, 0), y});
        trail.push_back({20, 15});
        QVERIFY(straightened(trail) == streetBetween({0, 0}, {20, 15}));
        trail.push_back({20, 8});
        QVERIFY(straightened(trail) == streetBetween({0, 0}, {20, 8}));
    }

    void aSlantedStrokeBecomesStepsThatStayUnderIt()
    {
        for (const Cell end : {Cell{13, 13}, {20, -20}, {-30, 12}, {9, -40}, {5, 5}}) {
            const std::vector<Cell> stroke = lineBetween({0, 0}, end);
            const std::vector<Cell> street = straightened(stroke);
            QVERIFY(street.back() == end);
            QCOMPARE(std::ssize(street), std::abs(end.x) + std::abs(end.y) + 1);
            for (const Cell cell : street)
                QVERIFY(
                    std::ranges::any_of(stroke, [&](Cell near) { return stepsBetween(cell, near) <= 3; }));
        }
    }

    void brushedRailsAreStraightenedButATouchUpIsExact()
    {
        TownBench bench({lawn(6, 6)});
        bench.choose("Rails", standardTool<BrushTool>());
        bench.drag({0, 0}, {5, 5});
        QCOMPARE(groundOf(bench), "tttggg ggtggg ggtggg ggtggg ggtggg ggtttt");
        bench.drag({4, 0}, {5, 1});
        QVERIFY(groundOf(bench).startsWith("tttgtt ggtggt"));
    }

    void anyStreetsKeepTheirRoadsJoinedAndLinedWithPavement()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const Layout layout =
                std::array{Layout::ZigzagOdd, Layout::ZigzagEven, Layout::Diamond}[seed % 3];
            TownBench bench({Town{layout, {50, 80}}});
            const Town& town = bench.document.town();
            const Cell middle = town.cellOf({25, 40 + seed % 2});
            for (int street = 0; street < 4; ++street)
                layStreet(bench, middle, middle + Cell{random.between(-15, 15), random.between(-15, 15)});
            const Terrain terrain(town, Mover::Car);
            bench.document.area().forEach([&](Cell cell) {
                if (!carriesCars(town.groundAt(cell)))
                    return;
                QCOMPARE(terrain.region(cell), terrain.region(middle));
                for (const Cell way : eightWays)
                    QVERIFY(!town.contains(cell + way) || town.groundAt(cell + way) != Ground::Grass);
            });
        }
    }
};

QTEST_GUILESS_MAIN(TownBrushTest)
#include "town_brush_test.moc"

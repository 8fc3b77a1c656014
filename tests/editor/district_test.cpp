#include "core/lemonade/town/advice.h"
#include "editor/lemonade/district_tool.h"
#include "tests/editor/bench.h"

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

const DistrictTool districtTool;

Level lawnWithStreet()
{
    Town town{.layout = Layout::Diamond, .ground = {20, 20}};
    for (int x = 0; x < 20; ++x) {
        town.ground[{x, 14}] = town.ground[{x, 16}] = Ground::Pavement;
        town.ground[{x, 15}] = Ground::Road;
    }
    town.objects.put({1, 13}, {ObjectType::Stand});
    return {town};
}

} // namespace

class DistrictTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aDragShowsAtOnceAndIsOneStep()
    {
        for (const auto& [entry, type] : {std::pair("House", ObjectType::House),
                                          {"Shop", ObjectType::Shop},
                                          {"Office", ObjectType::Office},
                                          {"Tree", ObjectType::Tree}}) {
            Bench<TownDocument> bench(lawnWithStreet());
            bench.choose(entry, districtTool);
            bench.controller.press({{0, 0}});
            bench.controller.moveTo({{19, 19}});
            QVERIFY(bench.document.town().find(type).size() > 5);
            bench.controller.moveTo({{12, 15}});
            bench.controller.release();
            const Town& town = bench.document.town();
            for (const auto& [anchor, object] : town.objects)
                QVERIFY((Rect{0, 0, 12, 13}).contains(object.cellsFrom(anchor)));
            QVERIFY(problems(town).empty() && adviceOnMap(town).empty());
            QCOMPARE(bench.document.undoStack().count(), 1);
            bench.document.undoStack().undo();
            QVERIFY(bench.document.level() == lawnWithStreet());
        }
    }

    void aDragAlongAStreetBuildsOnBothSides()
    {
        Bench<TownDocument> bench(lawnWithStreet());
        bench.choose("House", districtTool);
        bench.drag({4, 15}, {18, 15});
        const std::vector<Cell> houses = bench.document.town().find(ObjectType::House);
        QVERIFY(std::ranges::count(houses, 13, &Cell::y) > 3 && std::ranges::count(houses, 17, &Cell::y) > 3);
    }

    void housesFarFromAnyStreetAreRefused()
    {
        Bench<TownDocument> bench(lawnWithStreet());
        bench.choose("House", districtTool);
        bench.drag({2, 2}, {9, 9});
        VERIFY_CONTAINS(bench.surface.said, "lay a street first");
        QCOMPARE(bench.document.undoStack().count(), 0);
    }
};

QTEST_GUILESS_MAIN(DistrictTest)
#include "district_test.moc"

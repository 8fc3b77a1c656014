// The town generator, its districts, and the advice that both must satisfy.
#include "core/lemonade/players/simulation.h"
#include "core/lemonade/town/advice.h"
#include "core/lemonade/town/generator/districts.h"
#include "core/lemonade/town/town_generator.h"
#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

constexpr std::array allStyles{TownStyle::Village, TownStyle::River, TownStyle::Seaside, TownStyle::Downtown};

QString describe(const TownPlan& plan)
{
    return QString("style %1, seed %2, %3 x %4, layout %5: ")
        .arg(static_cast<int>(plan.style))
        .arg(plan.seed)
        .arg(plan.columns)
        .arg(plan.rows)
        .arg(static_cast<int>(plan.layout));
}

QString faultsOf(const Town& town)
{
    QStringList texts;
    for (const auto& list : {problems(town), adviceOn(town)}) {
        for (const Problem& found : list)
            texts << found.text;
    }
    return texts.join(' ');
}

TownPlan usualPlan(TownStyle style, std::uint64_t seed)
{
    return {seed, usualGeneratedColumns, usualGeneratedRows, Layout::ZigzagOdd, style};
}

TownPlan randomPlan(std::uint64_t seed)
{
    Random random(seed);
    const int columns = random.between(smallestGeneratedSide, random.pick(std::array{9, 20, 40}));
    const int rows = random.between(smallestGeneratedSide, random.pick(std::array{9, 30, 70}));
    return {seed, columns, rows, static_cast<Layout>(seed % 3), allStyles[seed % 4]};
}

std::ptrdiff_t countOf(const Town& town, Ground ground)
{
    return std::ranges::count(town.ground.values(), ground);
}

std::vector<Cell> cellsIn(const Rect& rect)
{
    std::vector<Cell> cells;
    forEachCell(rect, [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

/// A lawn with one street along x, whose road is at y = 15.
Town streetTown()
{
    Town town{.layout = Layout::Diamond, .ground = {32, 32}};
    for (const Cell cell : cellsIn({0, 14, 31, 16}))
        town.ground[cell] = cell.y == 15 ? Ground::Road : Ground::Pavement;
    town.objects.put({1, 13}, {ObjectType::Stand});
    return town;
}

void layAll(Town& town, const Rect& cells, Ground ground)
{
    for (const Cell cell : cellsIn(cells))
        town.ground[cell] = ground;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyTownIsPlayableAndGetsNoAdvice()
    {
        const auto count = qEnvironmentVariable("GRIDCADE_TOWNS", "360").toULongLong();
        for (std::uint64_t seed = 0; seed < count; ++seed) {
            const TownPlan plan = randomPlan(seed);
            const Town town = generateTown(plan);
            QVERIFY2(faultsOf(town).isEmpty(), qPrintable(describe(plan) + faultsOf(town)));
            QVERIFY(town.ground.width() == plan.columns && town.ground.height() == plan.rows);
            QCOMPARE(atlasOf(town)->sites().size(), town.find(ObjectType::Pitch).size() + 1);
            for (const Cell house : town.find(ObjectType::House))
                QCOMPARE(town.groundAt(house + wayOf(must(town.objectAt(house)->facing))), Ground::Pavement);
            if (seed % 7 != 0)
                continue;
            QVERIFY(town == generateTown(plan));
            const int sold = simulate(atlasOf(town), seed, 1, {}).evenings.front().books().sold;
            QVERIFY2(sold > 0, qPrintable(describe(plan)));
        }
    }

    void theExtremeSizesWorkToo()
    {
        std::vector<TownPlan> plans{
            {1, largestTownSide, largestTownSide, Layout::ZigzagOdd, TownStyle::River}};
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const auto layout = static_cast<Layout>(seed % 3);
            plans.push_back({seed, 0, 0, layout, allStyles[seed % 4]});
            plans.push_back({seed, seed < 6 ? 0 : largestTownSide, seed < 6 ? largestTownSide : 0, layout,
                             allStyles[seed % 4]});
        }
        for (const TownPlan& plan : plans) {
            const Town town = generateTown(plan);
            QVERIFY2(faultsOf(town).isEmpty(), qPrintable(describe(plan) + faultsOf(town)));
            QCOMPARE(town.ground.width(), std::max(plan.columns, smallestGeneratedSide));
            QVERIFY2(simulate(atlasOf(town), 1, 1, {}).evenings.front().books().sold > 0,
                     qPrintable(describe(plan)));
        }
    }

    void eachStyleHasItsCharacter()
    {
        int railways = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            std::map<TownStyle, Town> towns;
            for (const TownStyle style : allStyles) {
                const Town& town = towns[style] = generateTown(usualPlan(style, seed));
                const QByteArray which = describe(usualPlan(style, seed)).toUtf8();
                for (const ObjectType type :
                     {ObjectType::House, ObjectType::Shop, ObjectType::School, ObjectType::Pitch})
                    QVERIFY2(!town.find(type).empty(), which.constData());
                QVERIFY2(town.labels.size() >= 3 && countOf(town, Ground::Crossing) > 0, which.constData());
                const TownObject& school = town.objects.at(town.find(ObjectType::School).front());
                QVERIFY(school.size.area() > 1 && !school.name.isEmpty());
                railways += countOf(town, Ground::Rails) > 0 ? 1 : 0;
            }
            QVERIFY(countOf(towns[TownStyle::Village], Ground::Field) > 40);
            QVERIFY(countOf(towns[TownStyle::River], Ground::RoadBridge) > 0);
            QVERIFY(countOf(towns[TownStyle::Seaside], Ground::Pier) > 0);
            QVERIFY(towns[TownStyle::Downtown].find(ObjectType::Office).size() > 5);
        }
        QVERIFY(railways > 12);
    }

    void twoSeedsShareFewStreets()
    {
        for (const TownStyle style : allStyles) {
            int shared = 0;
            std::ptrdiff_t roads = 0;
            for (std::uint64_t seed = 1; seed <= 6; ++seed) {
                const Town first = generateTown(usualPlan(style, seed));
                const Town second = generateTown(usualPlan(style, seed + 1));
                first.ground.forEach([&](Cell slot, Ground ground) {
                    shared += ground == Ground::Road && second.ground[slot] == ground ? 1 : 0;
                });
                roads += countOf(first, Ground::Road);
            }
            QVERIFY(3 * shared < roads);
        }
    }

    void aPartChangesNothingOutsideAndGetsNoAdvice()
    {
        for (std::uint64_t seed = 0; seed < 48; ++seed) {
            Random random(seed);
            const TownPlan plan{seed, 24, 48, static_cast<Layout>(seed % 3), allStyles[seed % 4]};
            const Town before = generateTown(plan);
            const Cell middle = before.cellOf({random.between(4, 20), random.between(8, 40)});
            const Rect part = Rect::around(middle, random.between(1, 12));
            const Town after = generatePart(before, cellsIn(part), random.pick(allStyles), seed);
            before.ground.forEach([&](Cell slot, Ground ground) {
                const Cell cell = before.cellOf(slot);
                if (part.contains(cell))
                    return;
                QCOMPARE(after.ground[slot], ground);
                const auto* old = before.objects.covering(cell);
                const auto* now = after.objects.covering(cell);
                QVERIFY(old && now ? *old == *now : old == now);
            });
            QVERIFY2(problems(after).empty() && adviceOnMap(after).empty(),
                     qPrintable(describe(plan) + faultsOf(after)));
            QVERIFY(after.scenario == before.scenario &&
                    after.find(ObjectType::Stand) == before.find(ObjectType::Stand));
            for (const Cell station : before.find(ObjectType::Station))
                QVERIFY(after.objects.at(station) == before.objects.at(station));
            for (const auto& [cell, label] : after.labels) {
                for (const auto& [oldCell, old] : before.labels)
                    QVERIFY(!part.contains(cell) || part.contains(oldCell) || label.text != old.text);
            }
        }
    }

    void aPartJoinsTheRoadsThatRunIntoIt()
    {
        Town town = streetTown();
        layAll(town, {19, 0, 19, 14}, Ground::Road);
        for (std::uint64_t seed = 0; seed < 16; ++seed) {
            const Town after = generatePart(town, cellsIn({4, 4, 27, 27}), allStyles[seed % 4], seed);
            const Terrain roads(after, Mover::Car);
            QVERIFY(roads.region({0, 15}) == roads.region({31, 15}) &&
                    roads.region({0, 15}) == roads.region({19, 0}));
            QVERIFY(after.objects.size() > 30);
        }
    }

    void aDistrictFacesTheStreetAndLeavesWhatIsThere()
    {
        Town before = streetTown();
        layAll(before, {20, 2, 23, 5}, Ground::Water);
        before.objects.put({10, 6}, {ObjectType::House});
        const std::vector<Cell> cells = cellsIn({0, 0, 31, 20});
        for (const auto& [zone, type] : {std::pair(Zone::Houses, ObjectType::House),
                                         {Zone::Shops, ObjectType::Shop},
                                         {Zone::Offices, ObjectType::Office},
                                         {Zone::Park, ObjectType::Tree},
                                         {Zone::Farmland, ObjectType::Barn}}) {
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                TownDraft draft(before, cells);
                fillDistrict(draft, cells, zone, Dice(seed));
                Town town = before;
                draft.applyTo(town);
                QVERIFY2(faultsOf(town).isEmpty(), qPrintable(faultsOf(town)));
                QVERIFY(town.find(type).size() > (zone == Zone::Farmland ? 0U : 10U));
                QVERIFY(town.objects.at({10, 6}) == before.objects.at({10, 6}));
                for (const auto& [cell, ground] : draft.newGround())
                    QVERIFY(before.groundAt(cell) == Ground::Grass && cell.y <= 20);
                for (const Lot& plot : draft.newObjects()) {
                    QVERIFY(plot.cells().bottom <= 20);
                    if (specOf(plot.object.type).role)
                        QCOMPARE(town.groundAt(must(doorOf(town, plot.anchor)).tile), Ground::Pavement);
                }
            }
        }
    }

    void adviceNamesThePlace()
    {
        Town town = streetTown();
        QCOMPARE(faultsOf(town), "");
        town.labels[{9, 15}] = {"Elm %1 Street"};
        town.labels[{14, 15}] = {"Further Road"};
        town.objects.put({8, 14}, {.type = ObjectType::School, .name = "Elm %2 School", .size = {3, 2}});
        QCOMPARE(faultsOf(town), "Elm %2 School (column 8, row 14, near Elm %1 Street) stands in the road.");
    }

    void adviceKnowsBridgesPiersAndRails()
    {
        Town town = streetTown();
        layAll(town, {0, 20, 31, 24}, Ground::Water);
        layAll(town, {5, 20, 5, 22}, Ground::Footbridge);
        QCOMPARE(faultsOf(town), "A bridge does not reach the other bank (column 5, row 20).");
        layAll(town, {5, 20, 5, 24}, Ground::Footbridge);
        layAll(town, {9, 21, 9, 22}, Ground::Pier);
        QCOMPARE(faultsOf(town), "A pier does not touch the shore (column 9, row 21).");
        town.ground[{9, 20}] = Ground::Pier;
        layAll(town, {0, 8, 31, 8}, Ground::Rails);
        VERIFY_CONTAINS(faultsOf(town), "has no station");
        town.objects.put({10, 10}, {.type = ObjectType::Station, .size = {3, 2}});
        VERIFY_CONTAINS(faultsOf(town), "No train stops at Station (column 10, row 10)");
        town.objects.erase({10, 10});
        town.objects.put({10, 9}, {.type = ObjectType::Station, .size = {3, 2}});
        QCOMPARE(faultsOf(town), "");
        town.ground[{20, 8}] = Ground::Pavement;
        VERIFY_CONTAINS(faultsOf(town), "The railway has a gap (column 20, row 8)");
        town.objects.put({3, 8}, {ObjectType::Tree});
        VERIFY_CONTAINS(faultsOf(town), "Tree (column 3, row 8) stands on the rails.");
    }

    void adviceKnowsUnknownTypesAndBrokenPictures()
    {
        Town town = streetTown();
        town.objects.put({5, 5}, {.type = ObjectType::Own, .ownType = "zoo"});
        town.objects.put({7, 5}, {.type = ObjectType::Own, .ownType = "own:shed"});
        town.ownTypes.push_back({.id = "own:shed", .name = "Shed", .picture = "nonsense"});
        VERIFY_CONTAINS(faultsOf(town), "zoo (column 5, row 5) is of an unknown type");
        VERIFY_CONTAINS(faultsOf(town), "The picture of Shed (column 7, row 5) cannot be shown");
    }
};

QTEST_GUILESS_MAIN(GeneratorTest)
#include "generator_test.moc"

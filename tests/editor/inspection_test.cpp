// The inspector's rules, a town's own types, its palette and the shipped stamps, without a window.
#include "core/base/files.h"
#include "core/lemonade/town/own_picture.h"
#include "core/level/level_file.h"
#include "editor/keyboard_editing.h"
#include "editor/lemonade/inspect_tool.h"
#include "editor/lemonade/object_edits.h"
#include "tests/editor/bench.h"

#include <QDir>
#include <QSignalSpy>

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// A school of 3 by 2 at (2, 2), with a pavement in front, a house on its right and a pitch.
Town schoolStreet()
{
    Town town = townFrom({"gggggggg", "gggggggg", "gggggggg", "gggggHgP", "pppppppp", "gggggggg"});
    town.objects.put({2, 2}, {.type = ObjectType::School, .size = {3, 2}});
    return town;
}

OwnType kioskType(const QString& name = "Kiosk")
{
    return must(ownTypeFrom("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'>"
                            "<path d='M0 3V1L2 0L4 1V3Z'/></svg>",
                            name));
}

struct Inspecting : Bench<TownDocument> {
    explicit Inspecting(const Town& town) : Bench({town}) { controller.setTool(tool); }

    const Town& town() const { return document.town(); }
    int steps() { return document.undoStack().index(); }

    InspectTool tool{document, [] { return std::optional<Cell>(); }};
    Inspection& inspection = tool.inspection();
};

} // namespace

class InspectionTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anyTileOrTheRoofMeansTheBuilding()
    {
        Inspecting bench(schoolStreet());
        Region(Rect{2, 2, 4, 3}).forEach([&](Cell cell) {
            bench.click(cell);
            QVERIFY(bench.inspection.object() && bench.inspection.anchor() == (Cell{2, 2}));
        });
        bench.click({0, 0});
        QVERIFY(bench.inspection.subject() && !bench.inspection.object());
        bench.controller.press({.ground = {4, 2}, .top = {5, 3}});
        bench.controller.release();
        QCOMPARE(bench.inspection.object()->type, ObjectType::House);
        bench.click({40, 0});
        QVERIFY(!bench.inspection.subject() && bench.steps() == 0);
    }

    void eachChangeIsOneStepAndTypingIsOne()
    {
        Inspecting bench(schoolStreet());
        bench.click({3, 3});
        for (const char* typed : {"E", "El", "Elm ", "Elm School"})
            QVERIFY(bench.inspection.setName(typed));
        QCOMPARE(bench.steps(), 1);
        QVERIFY(bench.inspection.setLook(2) && bench.inspection.setFacing(Facing::NorthWest));
        QVERIFY(!bench.inspection.setRent(100));
        bench.click({5, 3});
        QVERIFY(bench.inspection.setName("Ours"));
        bench.click({7, 3});
        QVERIFY(bench.inspection.setName("Corner") && bench.inspection.setRent(350));
        QCOMPARE(bench.steps(), 6);

        const Town read = std::get<Town>(must(parseLevel(levelToJson(bench.document.level()))).level.content);
        const TownObject& school = read.objects.at({2, 2});
        QVERIFY(school.name == "Elm School" && school.variant == 2 && school.facing == Facing::NorthWest);
        QVERIFY(read.objects.at({7, 3}).rent == 350 && read.objects.at({5, 3}).name == "Ours");
        QVERIFY(bench.inspection.remove() && !bench.town().objectAt({7, 3}));
        bench.document.undoStack().setIndex(0);
        QVERIFY(bench.town() == schoolStreet());
        QCOMPARE(bench.inspection.object()->type, ObjectType::Pitch);
    }

    void aBuildingGrowsAwayFromItsStreetAndItsNeighbours()
    {
        Inspecting bench(schoolStreet());
        bench.click({4, 3});
        const int look = lookOf({2, 2}, *bench.inspection.object());
        QVERIFY(bench.inspection.setSize({4, 3}));
        QCOMPARE(bench.inspection.anchor(), (Cell{1, 1}));
        QCOMPARE(lookOf({1, 1}, *bench.inspection.object()), look);
        QVERIFY(bench.inspection.setSize({4, 1}));
        QCOMPARE(bench.inspection.anchor(), (Cell{1, 3}));
        bench.document.undoStack().setIndex(0);
        QCOMPARE(bench.inspection.anchor(), (Cell{2, 2}));
    }

    void aSizeThatDoesNotFitIsRefusedWithTheReason()
    {
        Inspecting bench(schoolStreet());
        bench.click({2, 2});
        VERIFY_CONTAINS(bench.inspection.setSize({6, 2}).error().cause, "overlap");
        VERIFY_CONTAINS(bench.inspection.setSize({3, 5}).error().cause, "edge");
        VERIFY_CONTAINS(bench.inspection.setSize({9, 1}).error().cause, "from 1 to 8");
        bench.document.setLayers(0, 1U << TownDocument::ObjectLayer);
        VERIFY_CONTAINS(bench.inspection.remove().error().cause, "locked");
        bench.document.setLayers(0, 0);
        bench.click({7, 3});
        VERIFY_CONTAINS(bench.inspection.setSize({1, 2}).error().cause, "one tile");
        QVERIFY(bench.town() == schoolStreet() && bench.steps() == 0);
    }

    void aDragMovesABuildingWithItsLook()
    {
        Inspecting bench(schoolStreet());
        const int look = lookOf({5, 3}, bench.town().objects.at({5, 3}));
        bench.drag({5, 3}, {4, 3});
        VERIFY_CONTAINS(bench.surface.said, "the school");
        bench.drag({5, 3}, {0, 0});
        for (std::int64_t x = 1; x < 8; ++x) {
            drawStep(bench.controller, {1, 0});
            QCOMPARE(lookOf({x, 0}, bench.town().objects.at({x, 0})), look);
        }
        QCOMPARE(bench.steps(), 8);
    }

    void aLabelIsWrittenMovedAndRemoved()
    {
        Inspecting bench(schoolStreet());
        for (const auto& [cell, name] : {std::pair{Cell{1, 4}, "Mill Lane"}, {Cell{6, 4}, "The Green"}}) {
            bench.click(cell);
            QVERIFY(bench.inspection.setName("M") && bench.inspection.setName(name));
        }
        QCOMPARE(bench.steps(), 2);
        bench.drag({1, 4}, {6, 4});
        VERIFY_CONTAINS(bench.surface.said, "The Green");
        bench.drag({1, 4}, {-3, 4});
        VERIFY_CONTAINS(bench.surface.said, "inside");
        bench.drag({1, 4}, {3, 3});
        QCOMPARE(bench.town().labels.at({3, 3}).text, "Mill Lane");
        QVERIFY(bench.inspection.remove());
        bench.click({6, 4});
        QVERIFY(bench.inspection.setName("  "));
        QVERIFY(bench.town() == schoolStreet());
    }

    void ownTypesAreAddedChangedAndRemoved()
    {
        Town town = schoolStreet();
        const QString id = must(addOwnType(town, kioskType()));
        QVERIFY(must(addOwnType(town, kioskType())) != id);
        for (const Cell cell : {Cell{0, 0}, Cell{6, 3}})
            town.objects.put(cell, {.type = ObjectType::Own, .ownType = id});
        OwnType wider = town.ownTypes.front();
        wider.size = {2, 1};
        QCOMPARE(changeOwnType(town, wider), 1);
        QVERIFY(town.objectAt({1, 0}) && town.objects.at({6, 3}).size == Footprint());
        QCOMPARE(removeOwnType(town, id), 2);
        QVERIFY(town.objects == schoolStreet().objects && town.ownTypes.size() == 1);

        while (town.ownTypes.size() < mostOwnTypes)
            must(addOwnType(town, kioskType()));
        VERIFY_CONTAINS(addOwnType(town, kioskType()).error().cause, "64");
    }

    void thePaletteFollowsTheOwnTypesAndHasEachNameOnce()
    {
        Bench<TownDocument> bench({schoolStreet()});
        const QSignalSpy changes(&bench.document, &Document::paletteChanged);
        Level level = bench.document.level();
        must(addOwnType(townOf(level), kioskType("House")));
        bench.document.replace(level, "Add");
        QStringList names;
        QStringList groups;
        for (const PaletteEntry& entry : bench.document.palette()) {
            names << entry.name;
            if (!groups.endsWith(entry.group))
                groups << entry.group;
        }
        QVERIFY(names.removeDuplicates() == 0 && groups.removeDuplicates() == 0);
        QCOMPARE(names.size(), 10 + 1 + std::ssize(objectNames()));
        bench.choose("School");
        QVERIFY(bench.document.objectOf(bench.controller.entry().paint)->size == (Footprint{3, 2}));
        bench.choose("House (2)");
        bench.document.undoStack().undo();
        QVERIFY(changes.size() == 2 && bench.controller.entry().name == "Pavement");
    }

    void everyShippedStampOpensAndHasNoOverlaps()
    {
        const Bench<TownDocument> bench({schoolStreet()});
        const QFileInfoList files = QDir(":/stamps/lemonade").entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 12);
        for (const QFileInfo& file : files) {
            const Cutting stamp = must(readCutting(bench.document, must(readFile(file.filePath()))));
            const Town& town = townOf(stamp.level);
            Region covered;
            for (const auto& [anchor, object] : town.objects) {
                const Region cells(object.cellsFrom(anchor));
                const bool fits = town.containsAll(cells.bounds()) && (covered & cells).isEmpty();
                const bool isAtHome =
                    specOf(object.type).standsInWater == (town.groundAt(anchor) == Ground::Water);
                QVERIFY2(fits && isAtHome && object.type != ObjectType::Own, qPrintable(file.fileName()));
                covered = covered | cells;
            }
            QVERIFY(stamp.warnings.isEmpty() && !stamp.level.credits.title.isEmpty() && !covered.isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(InspectionTest)
#include "inspection_test.moc"

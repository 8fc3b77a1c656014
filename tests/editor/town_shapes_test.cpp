// Shapes in a town stay whole from either kind of row, under either stagger. They are compared as they stand
// on screen, worked out from the stored columns and rows alone, so that these tests do not lean on the
// lattice.
#include "core/lemonade/town/routes.h"
#include "editor/tools/selection_edits.h"
#include "tests/editor/bench.h"

#include <set>

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

using TownBench = Bench<TownDocument>;

struct Look {
    Ground ground;
    /// Its variant is the look that it shows, and its name tells it from its neighbours.
    std::optional<TownObject> object;
    QString label;
    std::optional<OwnType> ownType;

    bool operator==(const Look&) const = default;
};
/// By half tiles across and down, from the first tile that is not bare grass.
using Picture = std::map<Cell, Look>;

Picture fromFirstTile(const Picture& picture)
{
    Picture moved;
    for (const auto& [place, look] : picture)
        moved[place - picture.begin()->first] = look;
    return moved;
}

Picture pictureOf(const Town& town)
{
    Picture picture;
    town.ground.forEach([&](Cell slot, Ground ground) {
        const Cell cell = town.cellOf(slot);
        Look look{ground};
        if (const auto* found = town.objects.covering(cell)) {
            look.object = found->second;
            look.object->variant = lookOf(found->first, found->second);
            // The tiles that it covers already say what its footprint is.
            look.object->size = {};
            if (const OwnType* own = town.ownTypeOf(found->second))
                look.ownType = *own;
        }
        if (town.labels.contains(cell))
            look.label = town.labels.at(cell).text;
        const bool isShifted = (slot.y % 2 == 1) == (town.layout == Layout::ZigzagOdd);
        const Cell place = town.layout == Layout::Diamond ? Cell{slot.x - slot.y, slot.x + slot.y}
                                                          : Cell{2 * slot.x + (isShifted ? 1 : 0), slot.y};
        if (look != Look{Ground::Grass})
            picture[place] = look;
    });
    return fromFirstTile(picture);
}

/// `facings` is what each of north-east, south-east, south-west and north-west becomes.
Picture rearranged(const Picture& picture, Cell (*move)(Cell), std::array<int, 4> facings)
{
    Picture moved;
    for (auto [place, look] : picture) {
        if (look.object)
            look.object->facing =
                static_cast<Facing>(facings[static_cast<std::size_t>(must(look.object->facing))]);
        moved[move(place)] = look;
    }
    return fromFirstTile(moved);
}

Town meadow(Layout layout)
{
    return {layout, {40, 60}};
}

constexpr std::array layouts{Layout::ZigzagOdd, Layout::ZigzagEven, Layout::Diamond};

/// Calls `check` with a blank town of each layout, a cell of each kind of row, and the same random numbers.
void inEveryTown(std::uint64_t seed, const std::function<void(Town, Cell, Random)>& check)
{
    for (const Layout layout : layouts) {
        for (const int row : {30, 31})
            check(meadow(layout), toLattice(layout, {20, row}), Random(seed));
    }
}

/// Returns the part that it built on. That has buildings of all sizes, labels and maybe a type of its own.
Region buildAtRandom(Town& town, Cell corner, Random& random)
{
    const Rect plot = rectBetween(corner, corner + Cell{random.between(0, 6), random.between(0, 6)});
    Region(plot).forEach([&](Cell cell) {
        town.ground[town.slotOf(cell)] =
            static_cast<Ground>(random.between(1, static_cast<int>(groundLetters.size()) - 1));
        if (random.percent(10))
            town.labels[cell] = {QString("Street %1").arg(town.labels.size())};
        TownObject object{.type =
                              random.pick(std::array{ObjectType::Shop, ObjectType::School, ObjectType::Own}),
                          .facing = static_cast<Facing>(random.below(4)),
                          .name = QString::number(town.objects.size()),
                          .size = {static_cast<std::uint8_t>(random.between(1, 4)),
                                   static_cast<std::uint8_t>(random.between(1, 3))}};
        bool fits = random.percent(50) && plot.contains(object.cellsFrom(cell));
        Region(object.cellsFrom(cell)).forEach([&](Cell covered) { fits = fits && !town.objectAt(covered); });
        if (!fits)
            return;
        if (object.type == ObjectType::Own) {
            object.ownType = "own:kiosk";
            town.ownTypes = {{.id = "own:kiosk", .name = "Kiosk", .picture = "AAAA"}};
        }
        town.objects.put(cell, object);
    });
    // Bridges that are lifted without any open water would leave theirs behind.
    town.ground[town.slotOf(corner)] = Ground::Water;
    return Region(plot);
}

/// Returns whether every object is on the map, and none stands on another.
bool isTidy(const Town& town)
{
    std::set<Cell> covered;
    bool tidy = true;
    for (const auto& [anchor, object] : town.objects) {
        Region(object.cellsFrom(anchor)).forEach([&](Cell cell) {
            const bool isFirst = covered.insert(cell).second;
            tidy = tidy && isFirst && town.contains(cell);
        });
    }
    return tidy;
}

void editAtRandom(TownBench& bench, Random& random)
{
    const auto somewhere = [&] {
        const Town& town = bench.document.town();
        return town.cellOf(
            {random.between(0, town.ground.width() - 1), random.between(0, town.ground.height() - 1)});
    };
    const std::array tools{&standardTool<BrushTool>(),     &standardTool<LineTool>(),
                           &standardTool<RectangleTool>(), &standardTool<EllipseTool>(),
                           &standardTool<FillTool>(),      &standardTool<EraserTool>()};
    bench.controller.setOptions({.size = random.between(1, 3),
                                 .fillsShapes = random.percent(50),
                                 .scatters = random.percent(20),
                                 .mirrorsAcross = random.percent(30),
                                 .mirrorsDown = random.percent(30)});
    bench.choose(random.pick(std::array{"School", "Hotel", "Barn", "Sports ground", "Tree", "Road", "Water"}),
                 *random.pick(tools));
    const Cell from = somewhere();
    bench.drag(from, somewhere());

    bench.controller.setTool(standardTool<SelectTool>());
    bench.document.select({});
    bench.drag(from, somewhere());
    switch (random.below(5)) {
    case 0: bench.drag(from, somewhere()); break;
    case 1: bench.controller.transform({random.percent(50), random.between(0, 3)}); break;
    case 2: bench.controller.erase(); break;
    case 3:
        bench.controller.paste(must(cutFrom(bench.document, bench.document.selection())));
        bench.controller.transform(turnRight);
        bench.click(somewhere());
        break;
    default: break;
    }
    bench.document.select({});
}

constexpr int seeds = 25;

} // namespace

class TownShapesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyToolDrawsTheSameRoadFromAnyRowAndCarsCanDriveIt()
    {
        const std::array tools{&standardTool<BrushTool>(), &standardTool<LineTool>(),
                               &standardTool<RectangleTool>(), &standardTool<EllipseTool>()};
        for (int seed = 0; seed < 4 * seeds; ++seed) {
            std::vector<Picture> pictures;
            inEveryTown(seed, [&](Town town, Cell from, Random random) {
                TownBench bench({std::move(town)});
                bench.choose("Road", *tools[seed % 4]);
                bench.drag(from, from + Cell{random.between(-8, 8), random.between(-8, 8)});
                pictures.push_back(pictureOf(bench.document.town()));
                const Terrain terrain(bench.document.town(), Mover::Car);
                std::set<int> networks;
                bench.document.area().forEach([&](Cell cell) { networks.insert(terrain.region(cell)); });
                networks.erase(0);
                QCOMPARE(networks.size(), 1U);
            });
            QVERIFY(!pictures.front().empty());
            QCOMPARE(std::ranges::count(pictures, pictures.front()), 6);
        }
    }

    void aDragStraightAcrossTheScreenMakesARoad()
    {
        inEveryTown(0, [](Town town, Cell from, const Random&) {
            TownBench bench({std::move(town)});
            bench.choose("Road");
            bench.controller.press({from});
            for (int tile = 1; tile <= 6; ++tile)
                bench.controller.moveTo({from + Cell{tile, -tile}});
            QCOMPARE(Router(bench.document.town(), Mover::Car).find(from, from + Cell{6, -6}).steps.size(),
                     13U);
        });
    }

    void turningAndFlippingKeepTheShapeAndTurnTheBuildings()
    {
        for (int seed = 0; seed < seeds; ++seed) {
            inEveryTown(seed, [](Town town, Cell corner, Random random) {
                const Region plot = buildAtRandom(town, corner, random);
                const Picture before = pictureOf(town);
                TownBench bench({town});
                bench.document.select(plot);
                const auto after = [&](Symmetry symmetry, int times) {
                    bench.document.undoStack().setIndex(0);
                    while (times-- > 0)
                        bench.controller.transform(symmetry);
                    return pictureOf(bench.document.town());
                };
                QVERIFY(after(turnRight, 1) == rearranged(before,
                                                          [](Cell at) {
                                                              return Cell{-at.y, at.x};
                                                          },
                                                          {1, 2, 3, 0}));
                QVERIFY(after(flipAcross(true), 1) == rearranged(before,
                                                                 [](Cell at) {
                                                                     return Cell{-at.x, at.y};
                                                                 },
                                                                 {3, 2, 1, 0}));
                QVERIFY(after(flipDown(true), 1) == rearranged(before,
                                                               [](Cell at) {
                                                                   return Cell{at.x, -at.y};
                                                               },
                                                               {1, 0, 3, 2}));
                QVERIFY(after(turnLeft, 4) == before);
                bench.document.undoStack().setIndex(0);
                QVERIFY(bench.document.town() == town);
            });
        }
    }

    void aWholeTownTurnsAndFlipsWithNothingCutOff()
    {
        for (const Layout layout : layouts) {
            for (const int rows : {4, 7}) {
                Town town{layout, {9, rows}};
                Random random(rows);
                town.ground.forEach([&](Cell slot, Ground) {
                    town.ground[slot] = static_cast<Ground>(random.between(1, 6));
                });
                const Picture before = pictureOf(town);
                TownBench bench({town});
                bench.document.select(bench.document.area());
                const auto after = [&](Symmetry symmetry) {
                    bench.document.undoStack().setIndex(0);
                    bench.controller.transform(symmetry);
                    return pictureOf(bench.document.town());
                };
                QVERIFY(after(turnRight) == rearranged(before,
                                                       [](Cell at) {
                                                           return Cell{-at.y, at.x};
                                                       },
                                                       {}));
                QVERIFY(after(flipAcross(true)) == rearranged(before,
                                                              [](Cell at) {
                                                                  return Cell{-at.x, at.y};
                                                              },
                                                              {}));
                QCOMPARE(bench.document.area().area(), 9.0 * rows);
                QVERIFY(after(flipDown(true)) == rearranged(before,
                                                            [](Cell at) {
                                                                return Cell{at.x, -at.y};
                                                            },
                                                            {}));
                QCOMPARE(bench.document.area().area(), 9.0 * rows);
                bench.controller.transform(flipDown(true));
                QVERIFY(bench.document.town() == town);
            }
        }
    }

    void turningALongSelectionSparesWhatItSweepsOver()
    {
        const Town town = townFrom({"gSg", "rrr", "gTg"});
        TownBench bench({town});
        bench.document.select(Region({0, 1, 2, 1}));
        bench.controller.transform(turnRight);
        QVERIFY(bench.document.town().objects.empty());
        bench.controller.transform(turnRight);
        QVERIFY(bench.document.town() == town);
    }

    void aBuildingThatChoseItsOwnDoorTurnsToo()
    {
        TownBench bench({townFrom({"gHg", "gpg"})});
        bench.document.select(Region({1, 0, 1, 0}));
        bench.controller.transform(turnRight);
        QVERIFY(bench.document.town().objectAt({1, 0})->facing == Facing::NorthWest);
    }

    void movingAndPastingIntoAnyTownKeepTheShape()
    {
        for (int seed = 0; seed < seeds; ++seed) {
            inEveryTown(seed, [](Town town, Cell corner, Random random) {
                const Region plot = buildAtRandom(town, corner, random);
                const Picture before = pictureOf(town);
                TownBench bench({town});
                const QByteArray text = bench.document.textOf(must(cutFrom(bench.document, plot)));
                bench.controller.setTool(standardTool<SelectTool>());
                bench.document.select(plot);
                bench.drag(corner, corner + random.pick(fourWays));
                QVERIFY(bench.document.town() != town && pictureOf(bench.document.town()) == before);
                bench.document.undoStack().undo();
                QVERIFY(bench.document.town() == town);

                inEveryTown(0, [&](Town blank, Cell place, const Random&) {
                    TownBench other({blank});
                    other.controller.paste(must(readCutting(other.document, text)));
                    other.click(place);
                    QVERIFY(pictureOf(other.document.town()) == before);
                    other.document.undoStack().undo();
                    QVERIFY(other.document.town() == blank);
                });
            });
        }
    }

    void resizingAndCroppingOnAnySideKeepTheShape()
    {
        for (int seed = 0; seed < seeds; ++seed) {
            inEveryTown(seed, [](Town town, Cell corner, Random random) {
                const Region plot = buildAtRandom(town, corner, random);
                TownBench bench({town});
                const auto some = [&] { return random.between(-3, 3); };
                Level resized = bench.document.level();
                QCOMPARE(must(bench.document.resize(resized, {some(), some(), 39 + some(), 59 + some()})),
                         "");
                QVERIFY(pictureOf(std::get<Town>(must(parseLevel(levelToJson(resized))).level.content)) ==
                        pictureOf(town));

                bench.document.select(plot);
                must(cropToSelection(bench.document));
                QVERIFY(bench.document.town().ground.width() <= 7 &&
                        pictureOf(bench.document.town()) == pictureOf(town));
            });
        }
    }

    void aWholeTownTurnsWithItsBuildingsAndLabels()
    {
        for (int seed = 0; seed < 5; ++seed) {
            inEveryTown(seed, [](Town town, Cell corner, Random random) {
                buildAtRandom(town, corner, random);
                TownBench bench({town});
                bench.document.select(bench.document.area());
                bench.controller.transform(turnRight);
                const auto turn = [](Cell at) { return Cell{-at.y, at.x}; };
                QVERIFY(pictureOf(bench.document.town()) == rearranged(pictureOf(town), turn, {1, 2, 3, 0}));
                bench.document.undoStack().undo();
                QVERIFY(bench.document.town() == town);
            });
        }
    }

    void noEditsLeaveBuildingsOnEachOtherOrOverTheEdgeAndAllAreUndone()
    {
        for (int seed = 0; seed < seeds; ++seed) {
            const Town start{layouts[seed % 3], {14, 20 + seed % 2}};
            TownBench bench({start});
            Random random(seed);
            for (int edit = 0; edit < 12; ++edit) {
                editAtRandom(bench, random);
                QVERIFY(isTidy(bench.document.town()));
            }
            const Town end = bench.document.town();
            QUndoStack& history = bench.document.undoStack();
            history.setIndex(0);
            QVERIFY(bench.document.town() == start);
            history.setIndex(history.count());
            QVERIFY(bench.document.town() == end);
        }
    }

    void theGhostIsExactlyWhatAClickPaints()
    {
        for (int seed = 0; seed < seeds; ++seed) {
            TownBench bench({Town{layouts[seed % 3], {14, 21}}});
            Random random(seed);
            for (int edit = 0; edit < 8; ++edit) {
                editAtRandom(bench, random);
                if (random.percent(30))
                    bench.document.undoStack().undo();
                bench.choose(random.pick(std::array{"School", "Hotel", "House", "Pavement", "Stand"}));
                const Town before = bench.document.town();
                const Cell cell = before.cellOf({random.between(0, 9), random.between(0, 9)});
                bench.controller.moveTo({cell + Cell{1, 0}});
                bench.controller.moveTo({cell});
                const Town promised = bench.document.shownTown();
                QVERIFY(bench.document.town() == before);
                bench.click(cell);
                QVERIFY(bench.document.town() == promised);
            }
        }
    }

    void aMirrorTurnsLargeBuildingsToo()
    {
        inEveryTown(0, [](Town town, Cell from, const Random&) {
            TownBench bench({std::move(town)});
            const TownObject school{.type = ObjectType::School, .variant = 1, .size = {3, 2}};
            bench.controller.setEntry({.paint = bench.document.paintOf(school)});
            bench.controller.setOptions({.mirrorsAcross = true});
            bench.drag(from + Cell{2, -9}, from + Cell{8, -9});
            const Picture picture = pictureOf(bench.document.town());
            QCOMPARE(picture.size(), 36U);
            QVERIFY(picture == rearranged(picture, [](Cell at) { return Cell{-at.x, at.y}; }, {3, 2, 1, 0}));
        });
    }

    void aMirrorMakesATownSymmetricalOnScreen()
    {
        inEveryTown(0, [](Town town, Cell from, const Random&) {
            TownBench bench({std::move(town)});
            bench.controller.setEntry({.paint = bench.document.paintOf({.variant = 2})});
            bench.controller.transform(turnRight);
            bench.controller.setOptions({.mirrorsAcross = true});
            bench.drag(from + Cell{2, -9}, from + Cell{5, -12});
            const Picture picture = pictureOf(bench.document.town());
            QCOMPARE(picture.size(), 14U);
            QVERIFY(picture == rearranged(picture, [](Cell at) { return Cell{-at.x, at.y}; }, {3, 2, 1, 0}));
        });
    }
};

QTEST_GUILESS_MAIN(TownShapesTest)
#include "town_shapes_test.moc"

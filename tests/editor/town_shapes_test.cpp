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
    std::optional<TownObject> object;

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
        const TownObject* object = town.objectAt(town.cellOf(slot));
        const bool isShifted = (slot.y % 2 == 1) == (town.layout == Layout::ZigzagOdd);
        const Cell place = town.layout == Layout::Diamond ? Cell{slot.x - slot.y, slot.x + slot.y}
                                                          : Cell{2 * slot.x + (isShifted ? 1 : 0), slot.y};
        if (object || ground != Ground::Grass)
            picture[place] = {ground, object ? std::optional(*object) : std::nullopt};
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

/// Returns the part that it built on.
Region buildAtRandom(Town& town, Cell corner, Random& random)
{
    const Region plot(rectBetween(corner, corner + Cell{random.between(0, 6), random.between(0, 6)}));
    plot.forEach([&](Cell cell) {
        town.ground[town.slotOf(cell)] = static_cast<Ground>(random.between(1, 6));
        if (random.percent(30))
            town.objects[cell] = {.type = ObjectType::Shop,
                                  .facing = static_cast<Facing>(random.below(4)),
                                  .name = QString::number(random.below(99))};
    });
    return plot;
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
                after(turnLeft, 4);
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

                inEveryTown(0, [&](Town blank, Cell place, const Random&) {
                    TownBench other({std::move(blank)});
                    other.controller.paste(must(readCutting(other.document, text)));
                    other.click(place);
                    QVERIFY(pictureOf(other.document.town()) == before);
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

    void aMirrorMakesATownSymmetricalOnScreen()
    {
        inEveryTown(0, [](Town town, Cell from, const Random&) {
            TownBench bench({std::move(town)});
            bench.choose("House");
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

// Objects of several tiles, the newer grounds, and version 2 of the town format.
#include "core/base/files.h"
#include "core/lemonade/town/places.h"
#include "core/level/pack.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

QByteArray sample()
{
    return must(readFile(sourcePath("tests/data/formats/version-2/sample.town.json")));
}

Town townIn(const QByteArray& json)
{
    return std::get<Town>(must(parseLevel(json)).level.content);
}

int versionIn(const QByteArray& json)
{
    return QJsonDocument::fromJson(json).object()["version"].toInt();
}

QString problemsOf(const Town& town)
{
    QStringList texts;
    for (const Problem& problem : problems(town))
        texts << problem.text;
    return texts.join('\n');
}

} // namespace

class FootprintsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theVersion2SampleOpensWholeAndIsWrittenAsItWas()
    {
        const Town town = townIn(sample());
        QCOMPARE(town.objectAt({2, 1})->name, "Riverside School");
        QVERIFY(!town.objectAt({3, 1}));
        QVERIFY(town.roleOf(*town.objectAt({9, 1})) == Purpose::Work);
        QVERIFY(!town.roleOf(*town.objectAt({8, 4})));
        QCOMPARE(town.labels.at({3, 3}).text, "Mill Lane");
        QCOMPARE(problemsOf(town), "");
        QCOMPARE(levelToJson(must(parseLevel(sample())).level), sample());
    }

    void anUnknownTypeIsSceneryAndIsKept()
    {
        const QByteArray json = sample().replace("windmill", "observatory");
        const Town town = townIn(json);
        QCOMPARE(town.typeNameOf(*town.objectAt({8, 4})), "observatory");
        QCOMPARE(levelToJson(must(parseLevel(json)).level), json);
    }

    void onlyWhatIsNewMakesAVersion2LevelOrPack()
    {
        const Town plain = townFrom({"SpH"});
        QCOMPARE(versionIn(levelToJson({plain})), 1);
        QCOMPARE(versionIn(packToJson({.levels = {{plain}}})), 1);
        const std::array<std::function<void(Town&)>, 3> changes{
            [](Town& town) {
                town.ground[{1, 0}] = Ground::Footbridge;
            },
            [](Town& town) {
                town.objects.put({1, 0}, {.size = {2, 1}});
            },
            [](Town& town) {
                town.labels[{1, 0}] = {"Lane"};
            }};
        for (const auto& change : changes) {
            Town town = plain;
            change(town);
            QCOMPARE(versionIn(levelToJson({town})), 2);
            QCOMPARE(versionIn(packToJson({.levels = {{plain}, {town}}})), 2);
        }
    }

    void aVersion1FileKeepsItsOwnUseOfTheNewKeys()
    {
        const QByteArray old = R"({"format": "gridcade", "version": 1, "game": "lemonade", "labels": "mine",
            "ground": ["ggg"], "objects": [{"type": "house", "at": [0, 0], "size": [2, 1]}]})";
        LoadedLevel loaded = must(parseLevel(old));
        VERIFY_CONTAINS(loaded.warnings.join(' '), "only in a level with");
        QCOMPARE(versionIn(levelToJson(loaded.level)), 1);

        Town& town = std::get<Town>(loaded.level.content);
        town.ground[{2, 0}] = Ground::Field;
        const QByteArray saved = levelToJson(loaded.level);
        QVERIFY(townIn(saved).objects.begin()->second.size == Footprint());
        QVERIFY(saved.contains(R"x("labels (version 1)": "mine")x") &&
                saved.contains(R"x("size (version 1)": [2)x"));
    }

    void routesTreatBridgesAsPavementAndRoad()
    {
        const Town bridged = townFrom({"pbbp", "rvvr"});
        const Town dry = townFrom({"pppp", "rrrr"});
        for (const Mover mover : {Mover::Person, Mover::Car}) {
            for (const int row : {0, 1})
                QCOMPARE(Router(bridged, mover).find({0, row}, {3, row}).cost,
                         Router(dry, mover).find({0, row}, {3, row}).cost);
        }
    }

    void peopleWalkRoundALargeBuildingToADoorOnThePavement()
    {
        Town town = townFrom({"ggggg", "ggggg", "ggggg", "gggpg"});
        town.objects.put({1, 1}, {.type = ObjectType::School, .size = {3, 2}});
        const Door door = must(doorOf(town, {1, 1}));
        QVERIFY(door.tile == (Cell{3, 3}) && door.inside() == (Cell{3, 2}));
        for (const Cell step : Router(town, Mover::Person).find({2, 0}, door.tile).steps)
            QVERIFY(!town.objectAt(step));

        town.objects.put({1, 1}, {.type = ObjectType::School, .facing = Facing::NorthEast, .size = {3, 2}});
        QCOMPARE(must(doorOf(town, {1, 1})).tile, (Cell{2, 0}));
    }

    void overlapsAndOverhangsAreNamedAndKept()
    {
        const QByteArray overlapping = sample().replace("[3, 2]", "[5, 2]");
        VERIFY_CONTAINS(problemsOf(townIn(overlapping)), "overlaps");
        const QByteArray overhanging =
            sample().replace(R"([8, 1], "size": [2, 1])", R"([8, 1], "size": [3, 1])");
        VERIFY_CONTAINS(problemsOf(townIn(overhanging)), "Kiosk at [8, 1] reaches past the edge");
        for (const QByteArray& json : {overlapping, overhanging})
            QCOMPARE(levelToJson(must(parseLevel(json)).level), json);
    }

    void theIndexFollowsAnyChanges()
    {
        Random random(16);
        TownObjects objects;
        for (int step = 0; step < 2000; ++step) {
            const Cell cell{random.below(12), random.below(12)};
            const Footprint size{static_cast<std::uint8_t>(random.between(1, 4)),
                                 static_cast<std::uint8_t>(random.between(1, 4))};
            if (random.percent(45))
                objects.put(cell, {.size = size});
            else if (random.percent(50))
                objects.erase(cell);
            else
                objects.clearArea({cell.x, cell.y, cell.x, cell.y});

            const Cell probe{random.below(15), random.below(15)};
            const auto covers = [&](const auto& entry) {
                return entry.second.cellsFrom(entry.first).contains(probe);
            };
            const auto* found = objects.covering(probe);
            QCOMPARE(found != nullptr, std::ranges::any_of(objects, covers));
            QVERIFY(!found || covers(*found));
        }
    }
};

QTEST_GUILESS_MAIN(FootprintsTest)
#include "footprints_test.moc"

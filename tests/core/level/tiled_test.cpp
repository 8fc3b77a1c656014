#include "core/base/deflate.h"
#include "core/base/files.h"
#include "core/base/png.h"
#include "core/lemonade/town/own_picture.h"
#include "core/lemonade/town/town_generator.h"
#include "core/level/import.h"
#include "core/level/sharing/export.h"
#include "core/level/tiled/kind_names.h"
#include "core/level/tiled/tileset_pictures.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// Returns a map of two cells by two, whose tiles 1 to 3 are road, water and tree, and whose tile 4 has no
/// type.
QByteArray mapWith(const QByteArray& layers, const QByteArray& keys = R"("orientation": "staggered")")
{
    return "{" + keys +
           R"(, "width": 2, "height": 2, "tilewidth": 64, "tileheight": 32, "tilesets": [{"firstgid": 1, )"
           R"("name": "Mine", "tilewidth": 64, "tileheight": 32, "tiles": [{"id": 0, "type": "road"}, )"
           R"({"id": 1, "class": "Water"}, {"id": 2, "image": "art/tree.png"}]}], "layers": [ )" +
           layers + "]}";
}

QByteArray tileLayer(const QByteArray& data)
{
    return R"({"type": "tilelayer", "width": 2, "height": 2, "data": )" + data + "}";
}

QByteArray packedLayer(const QByteArray& bytes, const QByteArray& compression)
{
    return tileLayer('"' + bytes.toBase64() + R"(", "encoding": "base64", "compression": ")" + compression +
                     '"');
}

QByteArray objectLayer(const QByteArray& objects)
{
    return R"({"type": "objectgroup", "objects": [)" + objects + "]}";
}

Town townIn(const QByteArray& map)
{
    return std::get<Town>(must(parseLevel(map)).level.content);
}

QString warningsOf(const QByteArray& map)
{
    return must(parseLevel(map)).warnings.join('\n');
}

LoadedLevel loadCase(const QString& name)
{
    return must(loadLevel(sourcePath("tests/data/tiled/" + name)));
}

Town townOfCase(const QString& name)
{
    return std::get<Town>(loadCase(name).level.content);
}

/// Returns a diamond map of five cells by five in XML.
QByteArray xmlMapWith(const QByteArray& content)
{
    return R"(<map orientation="isometric" width="5" height="5" tilewidth="64" tileheight="32">)" + content +
           "</map>";
}

Town townWithObjects(const QByteArray& objects)
{
    return townIn(xmlMapWith("<objectgroup>" + objects + "</objectgroup>"));
}

/// Returns the rows, with a space between them and a # for each cell under an object.
QString sketched(const Town& town)
{
    QString sketch;
    town.ground.forEach([&](Cell slot, Ground ground) {
        if (slot.x == 0 && slot.y > 0)
            sketch += ' ';
        sketch += town.objectAt(town.cellOf(slot)) ? '#' : groundLetters[static_cast<std::size_t>(ground)];
    });
    return sketch;
}

/// Returns a town with every ground, every type in several sizes, labels, and own types good and broken.
Town townWithEverything(Layout layout)
{
    Town town{.layout = layout, .ground = {24, 40}};
    town.ground.forEach([&](Cell slot, Ground) {
        town.ground[slot] = static_cast<Ground>((slot.x + slot.y) % groundLetters.size());
    });
    constexpr std::array<std::uint32_t, 1> colours{0xC8603F};
    town.ownTypes = {must(ownTypeFrom(encodePng({4, 6}, colours), "Tower")),
                     must(ownTypeFrom("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'>\n"
                                      "<path d='M0 3V1L2 0L4 1V3Z'/></svg>",
                                      "Kiosk")),
                     {.id = "own:broken", .name = "Broken", .picture = "no picture"}};
    town.ownTypes[1].size = {2, 1};
    town.ownTypes[1].role = Purpose::Work;
    std::vector<TownObject> objects;
    for (const ObjectType type : objectTypesInPaletteOrder())
        objects.push_back({type});
    for (const QString& id :
         {town.ownTypes[0].id, town.ownTypes[1].id, town.ownTypes[2].id, QString("castle")})
        objects.push_back({.type = ObjectType::Own, .ownType = id});
    // Many of these overlap or overhang, which a town keeps.
    int count = 0;
    for (const Footprint size : {Footprint{1, 1}, {3, 2}, {2, 3}, {8, 1}, {4, 4}}) {
        for (TownObject object : objects) {
            object.size = size;
            object.variant = count % 3;
            object.name = count % 7 == 0 ? "<Ye \"Olde\" & Café>" : "";
            if (count % 5 != 0)
                object.facing = static_cast<Facing>(count % 4);
            town.objects.put(town.cellOf({count * 3 % 24 + count / 8 % 3, count / 8}), object);
            ++count;
        }
    }
    town.labels[town.cellOf({0, 0})] = {"Mill Lane"};
    town.labels[town.cellOf({23, 39})] = {" Rue <d'Été> ", {{"note", "[1]"}}};
    return town;
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

    QString throughTiled(const QString& from, const QString& format, const QString& to) const
    {
        const Run run = runProgram("tiled", {"--export-map", format, from, m_folder.filePath(to)});
        if (run.exitCode != 0)
            throw std::runtime_error("tiled: " + run.errors.toStdString());
        return m_folder.filePath(to);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            qputenv(name, m_folder.path().toUtf8());
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }

    void aTownComesBackFromTiledTheSame()
    {
        std::vector levels{must(loadLevel(sourcePath("tests/data/formats/version-1/sample.town.json"))).level,
                           must(loadLevel(sourcePath("tests/data/formats/version-2/sample.town.json"))).level,
                           must(loadLevel(campaignLevels("lemonade").last())).level};
        for (const Layout layout : {Layout::ZigzagOdd, Layout::ZigzagEven, Layout::Diamond}) {
            levels.emplace_back().content = generateTown({3, 13, 27, layout});
            levels.emplace_back().content = townWithEverything(layout);
        }
        for (const Level& level : levels) {
            const QString path = m_folder.filePath("town.tmj");
            must(exportLevel(level, path));
            const QString xml = throughTiled(path, "tmx", "town.tmx");
            for (const QString& map : {path, xml, throughTiled(xml, "json", "back.json")}) {
                const LoadedLevel back = must(loadLevel(map));
                QCOMPARE(back.warnings, QStringList());
                QCOMPARE(levelToJson(back.level), levelToJson(level));
            }
        }
        // Tiled counts the tiles in the pictures that it found.
        const auto map = QJsonDocument::fromJson(must(readFile(m_folder.filePath("back.json"))));
        QVERIFY(map["tilesets"][0]["tilecount"].toInt() > tiled::placeholderTile);
        QCOMPARE(map["tilesets"][1]["tilecount"].toInt(), static_cast<int>(tiled::largeTiles.size()));
        QCOMPARE(map["tilesets"][2]["tiles"][0]["imageheight"].toInt(), 6);
    }

    void aMapOfTheFirstReleaseOpensAsItDid()
    {
        const QString folder = sourcePath("tests/data/formats/version-1/");
        for (const QString& map :
             {folder + "sample.tmj", throughTiled(folder + "sample.tmj", "tmx", "old.tmx")}) {
            const LoadedLevel loaded = must(loadLevel(map));
            QVERIFY(loaded.level == must(loadLevel(folder + "sample.town.json")).level);
            QCOMPARE(loaded.warnings, QStringList());
        }
    }

    void theStoredCasesGiveTheirAnswers()
    {
        QCOMPARE(sketched(townOfCase("tiled-xml.tmx")), "ggg rrr");
        QCOMPARE(sketched(townOfCase("tiled-old-json.json")), "ggg rrr");
        QCOMPARE(sketched(townOfCase("zstd.tmj")), "#pgg gpgg gpgg gpgg");
        QCOMPARE(sketched(townOfCase("water-rectangle.tmj")), "gpww gpww gpww gpgg");
        QCOMPARE(townOfCase("hedge-polyline.tmj").find(ObjectType::Hedge).size(), 4);
        QVERIFY((townOfCase("template.tmj").objects.at({2, 1}) ==
                 TownObject{.type = ObjectType::House, .facing = Facing::NorthWest, .name = "Mill"}));
        QCOMPARE(townOfCase("tile-property.tmj").objects.at({2, 1}).facing, Facing::NorthWest);
        QCOMPARE(sketched(townOfCase("rotated.tmj")), "gpgg gp#g gpgg gpgg");
        const Town tall = townOfCase("odd-height.tmj");
        QVERIFY((tall.slotOf(tall.find(ObjectType::Boat).at(0)) == Cell{0, 38}));
        VERIFY_CONTAINS(loadCase("tiled-object-outside.tmj").warnings.join(' '),
                        "off the map: the tree at [-1, -1]");
        VERIFY_CONTAINS(loadCase("two-trees.tmj").warnings.join(' '), "on another: the flowers at [2, 0]");
        VERIFY_CONTAINS(loadCase("text-note.tmj").warnings.join(' '), "the text \"todo\"");
    }

    void xmlAndJsonMeanTheSame()
    {
        const LoadedLevel xml = loadCase("everything.tmx");
        const auto& town = std::get<Town>(xml.level.content);
        QCOMPARE(sketched(town), "###gwg ####wg rrrrvr ss##wg");
        QVERIFY((town.objects.at({0, 0}).size == Footprint{3, 2}));
        QCOMPARE(town.labels.at({1, 2}).text, "Mill Lane");
        QVERIFY((xml.level.credits == Credits{"Café & mill", "", "Two\nlines"}));
        VERIFY_CONTAINS(xml.warnings.join(' '), R"(tile 0 of "Land" as grass, tile 1 of "Land" as water)");
        const QString json = throughTiled(sourcePath("tests/data/tiled/everything.tmx"), "json", "all.json");
        QCOMPARE(levelToJson(must(loadLevel(json)).level), levelToJson(xml.level));
    }

    void olderJsonKeepsTilesAndPropertiesInObjects()
    {
        const LoadedLevel loaded = must(parseLevel(R"({"orientation": "isometric", "width": 2, "height": 1,
            "tilewidth": 64, "tileheight": 32, "properties": {"Title": "Old"},
            "tilesets": [{"firstgid": 1, "name": "Old", "terrains": [{"name": "Sea"}],
                "tiles": {"0": {"terrain": [0, 0, 0, -1]}, "1": {"type": "pitch"}}, "tileproperties": {"1": {"rent": 250}}}],
            "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}]})"));
        QCOMPARE(loaded.level.credits.title, "Old");
        QCOMPARE(sketched(std::get<Town>(loaded.level.content)), "w#");
        QCOMPARE(std::get<Town>(loaded.level.content).objects.at({1, 0}).rent, 250);
    }

    void shapesCoverTheCellsWhoseMiddlesTheyHold()
    {
        for (
            const auto& [object, sketch] : std::vector<std::pair<QByteArray, QString>>{
                {R"(<object type="water" width="160" height="160"><ellipse/></object>)",
                 "gwwwg wwwww wwwww wwwww gwwwg"},
                {R"(<object type="tree"><polygon points="0,0 100,0 0,100"/></object>)",
                 "###gg ##ggg #gggg ggggg ggggg"},
                {R"(<object type="fence" x="32" width="128" height="96"/>)", "g#### g#gg# g#### ggggg ggggg"},
                {R"(<object type="sand" x="-1e8" y="32" width="9e8" height="32"/>)",
                 "ggggg sssss ggggg ggggg ggggg"},
                {R"(<object type="sand" x="34" y="34" width="4" height="4"/>)",
                 "ggggg gsggg ggggg ggggg ggggg"},
                {R"(<object type="road" x="80" y="80" rotation="180"><polyline points="0,0 900,0"/></object>)",
                 "ggggg ggggg rrrgg ggggg ggggg"}})
            QCOMPARE(sketched(townWithObjects(object)), sketch);
    }

    void anObjectOutranksItsTemplateAndThatItsTile()
    {
        must(writeFile(m_folder.filePath("own.tsx"), R"(<tileset name="S" tilewidth="64" tileheight="32">
            <tile id="2" type="pitch"><properties><property name="facing" value="ne"/><property name="rent" value="1"/>
            <property name="variant" value="1"/></properties></tile></tileset>)"));
        must(writeFile(m_folder.filePath("pitch.tj"),
                       R"({"tileset": {"firstgid": 5, "source": "own.tsx"}, "object":
            {"gid": 7, "name": "Corner", "properties": [{"name": "rent", "value": 2}, {"name": "variant", "value": 2}]}})"));
        const QString path = m_folder.filePath("inherits.tmx");
        must(writeFile(path, xmlMapWith(R"(<objectgroup><object template="pitch.tj" x="32" y="32"><properties>
            <property name="variant" value="3"/><property name="facing" value="up"/></properties></object>
            <object template="lost.tx"/></objectgroup>)")));
        const LoadedLevel loaded = must(loadLevel(path));
        QVERIFY((std::get<Town>(loaded.level.content).objects.at({0, 0}) ==
                 TownObject{ObjectType::Pitch, Facing::NorthEast, 3, "Corner", 2}));
        VERIFY_CONTAINS(loaded.warnings.join(' '), R"("facing" holds "up")");
        VERIFY_CONTAINS(loaded.warnings.join(' '), R"(the template "lost.tx" could not be read)");
    }

    void aLargeTileThatIsPaintedStandsWhereItIsDrawn()
    {
        const auto townWith = [](const QByteArray& gid) {
            return townIn(
                xmlMapWith(R"(<tileset firstgid="1" tilewidth="256" tileheight="240"><tileoffset x="-96"/>
                <tile id="0" type="hotel"><properties><property name="size" value="3x1"/></properties></tile></tileset>
                <layer x="3" y="3" width="1" height="1"><data><tile gid=")" +
                           gid + R"("/></data></layer>)"));
        };
        QCOMPARE(sketched(townWith("1")), "ggggg ggggg ggggg gg### ggggg");
        QCOMPARE(sketched(townWith("2147483649")), "ggggg ggggg ggg#g ggg#g ggg#g");
    }

    void onlyANameThatTellsIsGuessedFrom()
    {
        for (const auto& [name, kind] :
             std::vector<std::pair<QString, std::string_view>>{{"tile_street_NE", "road"},
                                                               {"OakTrees2", "tree"},
                                                               {"road bridge 1", "road-bridge"},
                                                               {"bush_on_grass", "hedge"},
                                                               {"TownHall", "town-hall"},
                                                               {"grass_and_water", ""},
                                                               {"house_door", ""},
                                                               {"hero_stand_1", ""},
                                                               {"broadsword", ""},
                                                               {"Tile Layer 1", ""}}) {
            const auto guess = tiled::guessFromName(name);
            QVERIFY2((guess ? tiled::nameOf(*guess) : "") == kind, qPrintable(name));
        }
        const QByteArray lake = tileLayer("[4, 0, 0, 0]").replace("{", R"({"name": "Lakes", )");
        QCOMPARE(sketched(townIn(mapWith(lake))), "wg gg");
        QCOMPARE(sketched(townIn(mapWith(lake + ',' + tileLayer("[0, 4, 0, 0]")))), "gg gg");
    }

    void everyWayOfStoringTilesReadsTheSame()
    {
        const Town plain = townIn(mapWith(tileLayer("[1, 2, 2, 1]")));
        QVERIFY(
            (plain.ground.values() == std::vector{Ground::Road, Ground::Water, Ground::Water, Ground::Road}));
        const QByteArray gids = QByteArray::fromHex("01000080 02000000 020000E0 01000000");
        for (const QByteArray& layers :
             {tileLayer("[2147483649, 2, 2, 1]"), packedLayer(gids, ""), packedLayer(deflated(gids), "zlib"),
              packedLayer(must(gzip(gids)), "gzip"),
              QByteArray(tileLayer("[1, 1, 1, 1]") + ',' + tileLayer("[0, 2, 2, 0]")),
              QByteArray(R"({"type": "group", "layers": [)" + tileLayer("[1, 2, 2, 1]") + "]}")})
            QVERIFY2(townIn(mapWith(layers)) == plain, layers.data());
    }

    void anInfiniteMapKeepsItsShapeFromAnOddRow()
    {
        const Town town =
            townIn(mapWith(R"({"type": "tilelayer", "chunks": [{"x": -16, "y": -2, "width": 2, )"
                           R"("height": 3, "data": [0, 0, 1, 0, 0, 2]}]} )",
                           R"("orientation": "staggered", "infinite": true)"));
        QCOMPARE(town.layout, Layout::ZigzagEven);
        QCOMPARE(town.groundAt(town.cellOf({0, 0}) + wayOf(Facing::SouthEast)), Ground::Water);
    }

    void objectsLandOnTheCellThatTiledDrawsThemOn()
    {
        const auto slotIn = [](const QByteArray& keys, const QByteArray& layer) {
            const Town town = townIn(mapWith(layer, keys));
            return town.slotOf(town.find(ObjectType::Tree).at(0));
        };
        const QByteArray staggered = R"("orientation": "staggered", )";
        for (const auto& [keys, x, y] :
             {std::tuple{staggered + R"("staggerindex": "odd")", 96, 48},
              {staggered + R"("staggerindex": "even")", 64, 48},
              {staggered + R"("staggeraxis": "x")", 32, 80},
              {staggered + R"("staggeraxis": "x", "staggerindex": "even")", 32, 64},
              {R"("orientation": "isometric")", 64, 64}}) {
            const Cell painted = slotIn(keys, tileLayer("[0, 0, 0, 3]"));
            QVERIFY2(slotIn(keys, objectLayer(
                                      QString(R"({"gid": 3, "x": %1.5, "y": %2})").arg(x).arg(y).toUtf8())) ==
                         painted,
                     keys.data());
        }
        QVERIFY((slotIn(staggered + R"("version": 1.2)",
                        objectLayer(R"({"type": "tree", "point": true, "x": 64, "y": 32})")) == Cell{0, 1}));
    }

    void unknownTilesAreNamedUntilTheyAreMapped()
    {
        const QByteArray map =
            mapWith(tileLayer("[4, 4, 1, 1]") + ',' + objectLayer(R"({"type": "ufo", "x": 32, "y": 16})"));
        tiled::TileMapping mapping;
        VERIFY_CONTAINS(must(importBytes(map, mapping)).loaded.warnings.join(' '),
                        R"(tile 3 of "Mine", objects of type "ufo")");
        QCOMPARE(mapping.unknown.at(0).uses, 2);
        mapping.chosen = {{mapping.unknown.at(0).label, static_cast<tiled::Kind>(Ground::Sand)},
                          {mapping.unknown.at(1).label, tiled::leftOut}};
        const Town town = std::get<Town>(must(importBytes(map, mapping)).loaded.level.content);
        QVERIFY((town.ground[{1, 0}] == Ground::Sand && town.objects.empty()));
    }

    void aTilesetInAFileOfItsOwnIsFoundOrMissed()
    {
        const QString path = m_folder.filePath("apart.tmj");
        for (const auto& [name, tileset] :
             {std::pair{"set.tsx", R"(<tileset name="S"><tile id="1" type="sand"/></tileset>)"},
              {"set.tsj", R"({"name": "S", "tiles": [{"id": 1, "type": "sand"}]})"}}) {
            must(writeFile(
                path, mapWith(tileLayer("[11, 1, 1, 1]"))
                          .replace(R"("tilesets": [)", "\"tilesets\": [{\"firstgid\": 10, \"source\": \"" +
                                                           QByteArray(name) + "\"},")));
            VERIFY_CONTAINS(must(loadLevel(path)).warnings.join(' '),
                            QString("the tileset \"%1\" could not be read").arg(name));
            must(writeFile(m_folder.filePath(name), tileset));
            QCOMPARE(std::get<Town>(must(loadLevel(path)).level.content).ground.values().front(),
                     Ground::Sand);
        }
    }

    void whatATownCannotHoldIsReported()
    {
        const QString warnings = must(parseLevel(mapWith(tileLayer("[1, 0, 0, 0]") +
                                                         R"(, {"type": "imagelayer", "name": "Sky"})")))
                                     .warnings.join(' ');
        VERIFY_CONTAINS(warnings, "grass (3 of them)");
        VERIFY_CONTAINS(warnings, "the image layer \"Sky\"");
    }

    void aDamagedMapNamesTheCause()
    {
        const QByteArray layer = R"(<layer><data encoding="csv">)";
        for (const auto& [bytes, message] : std::vector<std::pair<QByteArray, QString>>{
                 {mapWith("", R"("orientation": "hexagonal")"), "this one is \"hexagonal\""},
                 {mapWith(tileLayer("[1, 1, 1]")), "has 3 tiles"},
                 {mapWith(packedLayer("x", "lzma")), "Tile Layer Format"},
                 {mapWith(packedLayer("x", "zstd")), "damaged"},
                 {"\n<?xml version=\"1.0\"?>\n<map version=\"1.8\"/>",
                  "line 3: the attribute \"tilewidth\" is missing"},
                 {xmlMapWith(layer + "1,x</data></layer>"), "\"x\" is not the number of a tile"},
                 {xmlMapWith(layer + "1,1</data></layer>"), "has 2 tiles"},
                 {xmlMapWith("<layer>"), "not valid XML"},
                 {xmlMapWith("").chopped(6), "cut short"},
                 {"<tileset/>", "open a map that uses it"}})
            VERIFY_CONTAINS(messageOf(parseLevel(bytes)), message);
        VERIFY_CONTAINS(messageOf(exportLevel({}, m_folder.filePath("life.tmj"))), "only a town");
    }

    void limitsHoldForAllThatAMapUnpacksTo()
    {
        const QByteArray vast =
            R"(<layer width="1024" height="1024"><data encoding="base64" compression="zlib">)" +
            deflated(QByteArray(4 << 20, 0)).toBase64() + "</data></layer>";
        // This Zstandard frame repeats one byte 131,072 times.
        const QByteArray run = QByteArray::fromHex("28b52ffd 0058 030010 00");
        for (const auto& [bytes, message] : std::vector<std::pair<QByteArray, QString>>{
                 {mapWith("").replace("\"width\": 2", "\"width\": 1025"), "1024 x 1024"},
                 {xmlMapWith(vast.repeated(9)), "8388608 cells"},
                 {mapWith(R"({"type": "tilelayer", "width": 99999, "height": 99999})"), "limit"},
                 {mapWith(packedLayer(deflated(QByteArray(1 << 20, ' ')), "zlib")), "limit"},
                 {mapWith(packedLayer(run, "zstd")), "more tiles than its size"},
                 {xmlMapWith(QByteArray("<group>").repeated(100)), "64 levels"},
                 {xmlMapWith(QByteArray(R"(<tileset firstgid="1"/>)").repeated(257)), "256 tilesets"},
                 {R"(<!DOCTYPE map [<!ENTITY a "b">]>)" + xmlMapWith(""), "entities"}})
            VERIFY_CONTAINS(messageOf(parseLevel(bytes)), message);

        VERIFY_CONTAINS(
            warningsOf(xmlMapWith(R"(<objectgroup><object type="hedge"><polyline points="0,0 1e9,0"/>)"
                                  "</object></objectgroup>")),
            "cells under shapes");
        const QByteArray name(3 << 20, 'a');
        VERIFY_CONTAINS(
            warningsOf(xmlMapWith(R"(<objectgroup><object type="tree" width="160" height="160" name=")" +
                                  name + R"("/></objectgroup>)")),
            "characters in names");
        const QByteArray apart =
            objectLayer(R"({"type": "tree", "x": 32, "y": 16}, {"type": "lamp", "x": 9e5, "y": 16})");
        VERIFY_CONTAINS(warningsOf(mapWith(apart, R"("orientation": "staggered", "infinite": true)")),
                        "off the map: the lamp");
    }
};

QTEST_GUILESS_MAIN(TiledTest)
#include "tiled_test.moc"

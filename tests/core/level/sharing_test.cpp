#include "core/base/deflate.h"
#include "core/base/files.h"
#include "core/lemonade/town/town_generator.h"
#include "core/level/import.h"
#include "core/level/sharing/export.h"
#include "core/level/sharing/share_line.h"
#include "core/level/sharing/sketch.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

QString samplePath(const QString& name)
{
    return sourcePath("tests/data/formats/version-1/sample." + name);
}

Level sample(const QString& name)
{
    return must(loadLevel(samplePath(name))).level;
}

QByteArray wrapped(const QByteArray& text, int width, const QByteArray& lineBreak)
{
    QByteArray lines;
    for (qsizetype at = 0; at < text.size(); at += width)
        lines += text.mid(at, width) + lineBreak;
    return lines;
}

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

} // namespace

class SharingTest : public QObject {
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

    void version1OpensWhole()
    {
        for (const char* name : {"txt", "png", "tmj"})
            QVERIFY2(sample(name) == sample("town.json"), name);
        const LevelPack pack = must(must(importFile(samplePath("pack.json"))).pack);
        QVERIFY(
            (pack.levels == std::vector{sample("daleks.json"), sample("life.json"), sample("town.json")}));
        QVERIFY((pack.credits == Credits{"Three <i>games</i>", "Gridcade", "One of each"}));
        QCOMPARE(packToJson(pack), must(readFile(samplePath("pack.json"))));
    }

    void everyGameTravelsAsALineAndAsAPicture()
    {
        for (const char* name : {"life.json", "daleks.json", "town.json"}) {
            for (const char* copy : {"copy.txt", "copy.PNG"}) {
                const Run run = runProgram(programPath("gridcade-cli"),
                                           {"convert", samplePath(name), m_folder.filePath(copy)});
                QVERIFY2(run.exitCode == 0, qPrintable(run.errors));
                QCOMPARE(run.errors.contains("strip the level"), QString(copy).endsWith("PNG"));
                QCOMPARE(levelToJson(must(loadLevel(m_folder.filePath(copy))).level),
                         must(readFile(samplePath(name))));
            }
        }
    }

    void aLineSurvivesAChat()
    {
        const Level level = sample("town.json");
        const QByteArray line = must(levelToLine(level));
        const QByteArrayList messages{"Try this: " + line + " and tell me what you think",
                                      wrapped("Bob wrote " + line, 7, "\r\n> "),
                                      wrapped(line, 72, "\n&gt; "),
                                      wrapped(line, 30, "\u200B\u00AD"),
                                      "**_" + line + "_**!",
                                      "```\n" + line + "\n```",
                                      "{Bob} “" + line + "”",
                                      "// " + line,
                                      "[12:01] <bob> " + line + "then",
                                      "> " + line.left(40) + "…\nAgain, whole: " + line,
                                      'G' + line.mid(1)};
        for (const QByteArray& message : messages)
            QVERIFY2(must(parseLevel(message)).level == level, message.data());
        QCOMPARE(must(parseLevel("#C Made with Gridcade v1\nx = 3, y = 1\n3o!")).level.game(), GameId::Life);
        const Level quoting{.credits = {.description = line}};
        QVERIFY(must(parseLevel(levelToJson(quoting))).level == quoting);
    }

    void aDamagedLineNeverOpensAsAnotherLevel()
    {
        const Level level = sample("daleks.json");
        const QByteArray line = must(levelToLine(level));
        const qsizetype start = line.indexOf('x') + 1;
        for (qsizetype at = start; at < line.size(); ++at) {
            VERIFY_CONTAINS(messageOf(parseLevel(line.left(at))), "cut short");
            for (const QByteArray& put : QByteArrayList{"", "Q", "zz"}) {
                const auto loaded = parseLevel(QByteArray(line).replace(at, 1, put) + " enjoy");
                QVERIFY(loaded ? loaded->level == level : messageOf(loaded).contains("the shared line is"));
            }
        }
        VERIFY_CONTAINS(messageOf(parseLevel("gridcade-v2x" + line.mid(start))), "newer Gridcade");
    }

    void aLongLineGetsAWarning()
    {
        const QString path = m_folder.filePath("long.txt");
        QCOMPARE(must(exportLevel(sample("town.json"), path)), QStringList());
        VERIFY_CONTAINS(must(exportLevel({generateTown({1, 60, 60, Layout::Diamond})}, path)).value(0),
                        "many chats");
    }

    void smallInputCannotTakeMuchMemory()
    {
        const QByteArray huge(largestSharedLevel + 1, ' ');
        VERIFY_CONTAINS(messageOf(toShareLine(huge)), "limit of 32 MB");
        VERIFY_CONTAINS(messageOf(loadLevel(sourcePath("tests/data/too-large-line.txt.gz"))),
                        "limit of 32 MB");
        VERIFY_CONTAINS(messageOf(parseLevel(mapWith(packedLayer(deflated(huge.left(1 << 20)), "zlib")))),
                        "limit");
        VERIFY_CONTAINS(
            messageOf(parseLevel(mapWith(R"({"type": "tilelayer", "width": 99999, "height": 99999})"))),
            "layers together pass the limit");
    }

    void aPictureWithoutItsLevelSaysWhy()
    {
        const Level level = sample("town.json");
        VERIFY_CONTAINS(messageOf(parseLevel(sketchOf(level))), "holds no level");
        VERIFY_CONTAINS(messageOf(parseLevel(must(levelInPicture(sketchOf(level), level)).left(99))),
                        "cut short");
        VERIFY_CONTAINS(messageOf(parseLevel("\xFF\xD8\xFF\xE0")), "only a PNG");
        VERIFY_CONTAINS(messageOf(parseLevel("RIFF1234WEBPVP8 ")), "only a PNG");
        QCOMPARE(must(parseLevel("!Name: sWEBPVP8\nOO\n")).level.credits.title, "sWEBPVP8");
    }

    void aTownComesBackFromTiledTheSame()
    {
        std::vector levels{sample("town.json"), must(loadLevel(campaignLevels("lemonade").last())).level};
        for (const Layout layout : {Layout::ZigzagOdd, Layout::ZigzagEven, Layout::Diamond})
            levels.emplace_back().content = generateTown({3, 13, 27, layout});
        for (const Level& level : levels) {
            const QString path = m_folder.filePath("town.tmj");
            must(exportLevel(level, path));
            const LoadedLevel back =
                must(loadLevel(throughTiled(throughTiled(path, "tmx", "town.tmx"), "json", "back.json")));
            QCOMPARE(levelToJson(back.level), levelToJson(level));
            QCOMPARE(back.warnings, QStringList());
        }
        // Tiled counts the tiles in the picture that it found.
        const auto map = QJsonDocument::fromJson(must(readFile(m_folder.filePath("back.json"))));
        QVERIFY(map["tilesets"][0]["tilecount"].toInt() >= tiled::tilesInPicture);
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
        VERIFY_CONTAINS(messageOf(importBytes(map, mapping)), R"(tile 3 of "Mine", objects of type "ufo")");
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
            VERIFY_CONTAINS(messageOf(loadLevel(path)), QString("Put the tileset \"%1\"").arg(name));
            must(writeFile(m_folder.filePath(name), tileset));
            QCOMPARE(std::get<Town>(must(loadLevel(path)).level.content).ground.values().front(),
                     Ground::Sand);
        }
    }

    void badMapsAndPacksNameTheCause()
    {
        const QByteArray pack = R"({"format": "gridcade-pack", "version": )";
        const std::vector<std::pair<QByteArray, QString>> cases{
            {mapWith("", R"("orientation": "hexagonal")"), "this one is \"hexagonal\""},
            {mapWith(tileLayer("[1, 1, 1]")), "has 3 tiles"},
            {mapWith(packedLayer("x", "zstd")), "Tile Layer Format"},
            {mapWith(objectLayer(R"({"type": "tree", "x": 900, "y": 16})")), "off the map"},
            {mapWith(tileLayer("[3, 0, 0, 0]") + ',' + objectLayer(R"({"type": "lamp", "x": 32, "y": 16})")),
             "on another"},
            {mapWith("").replace("\"width\": 2", "\"width\": 1025"), "1024 x 1024"},
            {"<?xml version=\"1.0\"?>\n<map version=\"1.8\"/>", "export the map as JSON"},
            {pack + "2}", "newer Gridcade"},
            {pack + R"(1, "levels": []})", "from 1 to 500"},
            {pack + "1, \"levels\": [\n{\"format\": \"gridcade\", \"version\": 1}]}",
             "line 2: the key \"game\""},
            {must(readFile(samplePath("pack.json"))), "a pack of levels"}};
        for (const auto& [bytes, message] : cases)
            VERIFY_CONTAINS(messageOf(parseLevel(bytes)), message);
        VERIFY_CONTAINS(messageOf(exportLevel({}, m_folder.filePath("life.tmj"))), "only a town");
    }

    void whatATownCannotHoldIsReported()
    {
        const QString warnings = must(parseLevel(mapWith(tileLayer("[1, 0, 0, 0]") +
                                                         R"(, {"type": "imagelayer", "name": "Sky"})")))
                                     .warnings.join(' ');
        VERIFY_CONTAINS(warnings, "grass (3 of them)");
        VERIFY_CONTAINS(warnings, "the image layer \"Sky\"");
    }

    void checkListsThePacksProblemsByLevel()
    {
        const QString path = m_folder.filePath("pack.json");
        must(writeFile(path, packToJson({.levels = {Level(), blankLevel(GameId::Lemonade)}})));
        const Run run = runProgram(programPath("gridcade-cli"), {"check", path});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.json()["problems"].toArray().at(0), "Level 2: The town has no stand.");
    }
};

QTEST_GUILESS_MAIN(SharingTest)
#include "sharing_test.moc"

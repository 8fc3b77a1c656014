#include "core/base/files.h"
#include "core/lemonade/town/town_generator.h"
#include "core/level/import.h"
#include "core/level/sharing/export.h"
#include "core/level/sharing/pack_export.h"
#include "core/level/sharing/share_line.h"
#include "core/level/sharing/sketch.h"
#include "tests/support/support.h"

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

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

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

    void aVersion2PackOpensWhole()
    {
        const QString folder = sourcePath("tests/data/formats/version-2/");
        const LevelPack pack = must(must(importFile(folder + "sample.pack.json")).pack);
        QVERIFY(pack.levels == std::vector{must(loadLevel(folder + "sample.town.json")).level});
        QCOMPARE(packToJson(pack), must(readFile(folder + "sample.pack.json")));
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

    void badPacksNameTheCause()
    {
        const QByteArray pack = R"({"format": "gridcade-pack", "version": )";
        const std::vector<std::pair<QByteArray, QString>> cases{
            {pack + "99}", "newer Gridcade"},
            {pack + R"(1, "levels": []})", "from 1 to 500"},
            {pack + "1, \"levels\": [\n{\"format\": \"gridcade\", \"version\": 1}]}",
             "line 2: the key \"game\""},
            {must(readFile(samplePath("pack.json"))), "a pack of levels"}};
        for (const auto& [bytes, message] : cases)
            VERIFY_CONTAINS(messageOf(parseLevel(bytes)), message);
    }

    void aPackTravelsAsAPictureAndAsALine()
    {
        const QString cli = programPath("gridcade-cli");
        const QString back = m_folder.filePath("back.json");
        for (const QString& sent : {m_folder.filePath("pack.png"), m_folder.filePath("pack.txt")}) {
            QCOMPARE(runProgram(cli, {"convert", samplePath("pack.json"), sent}).json()["levels"], 3);
            QCOMPARE(runProgram(cli, {"check", sent}).json()["game"], "pack");
            QCOMPARE(runProgram(cli, {"convert", sent, back}).exitCode, 0);
            QCOMPARE(must(readFile(back)), must(readFile(samplePath("pack.json"))));
        }
        QVERIFY(must(importFile(samplePath("pack.png"))).pack == must(importFile(back)).pack);
        const Run refused = runProgram(cli, {"convert", back, m_folder.filePath("pack.rle")});
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.errors, "a pack is saved as .json");
    }

    void aPackPictureThatIsDamagedOrTooLargeSaysSo()
    {
        QByteArray png = must(readFile(samplePath("pack.png")));
        VERIFY_CONTAINS(messageOf(parseLevel(png.left(200))), "damaged or cut short");
        png[200] = png[200] == 'a' ? 'b' : 'a';
        VERIFY_CONTAINS(messageOf(parseLevel(png)), "what the picture holds is damaged");
        const LevelPack vast{{.description = QString(largestSharedLevel, 'a')}, {Level()}};
        VERIFY_CONTAINS(messageOf(packInPicture(png, vast)), "the pack passes the limit of 32 MB");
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

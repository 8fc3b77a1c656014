#include "core/base/files.h"
#include "tests/support/support.h"

#include <QDirIterator>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::test;

namespace {

QStringList levelFiles(const QString& folder)
{
    QStringList paths;
    for (QDirIterator files(sourcePath(folder), {"*.life.json", "*.daleks.json", "*.town.json"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    return paths;
}

Level sample(const QString& name)
{
    return must(loadLevel(sourcePath("tests/data/formats/version-1/" + name))).level;
}

/// Returns a level with these keys on its second line.
QByteArray levelWith(const QString& keys)
{
    return "{\"format\": \"gridcade\", \"version\": 1,\n" + keys.toUtf8() + '}';
}

} // namespace

class LevelTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void version1OpensWhole()
    {
        const Level life = sample("sample.life.json");
        QVERIFY((life.credits == Credits{"Glider <b>&</b> café", "Gridcade", "Two lines\nof text"}));
        const auto& snapshot = std::get<life::Snapshot>(life.content);
        QCOMPARE(snapshot.generation, 9007199254740993);
        QVERIFY(snapshot.cells.isAlive({-4611686018427386999, -3}));

        const auto vast = std::get<life::Snapshot>(sample("vast.life.json").content);
        QVERIFY(vast.cells == life::Cells::filled({0, 1, 65535, 65536}, 2) && vast.rule.text() == "/2/3");

        const auto setup = std::get<daleks::Setup>(sample("sample.daleks.json").content);
        QCOMPARE(rowsOf(setup.board), (Rows{"D.F.", "#*..", "...@"}));
        QVERIFY((setup.rules == daleks::Rules{2, daleks::unlimited, 3, true, false, 10}));

        const auto town = std::get<lemonade::Town>(sample("sample.town.json").content);
        QCOMPARE(town.layout, Layout::ZigzagEven);
        QCOMPARE(town.objects.at(town.cellOf({0, 2})).name, "Rose Cottage");
        QCOMPARE(town.scenario.startCash, 1500);
    }

    void savingChangesNoByteAndKeepsUnknownKeys()
    {
        const QStringList paths = levelFiles("tests/data/formats") + levelFiles("resources/levels");
        QVERIFY(paths.size() >= 3);
        for (const QString& path : paths)
            QCOMPARE(levelToJson(must(loadLevel(path)).level), must(readFile(path)));
    }

    void shippedLevelsArePlayableAndFitTheSchema()
    {
        for (const char* game : {"life", "daleks", "lemonade"}) {
            const QStringList paths = levelFiles(QString("resources/levels/") + game);
            QVERIFY2(!paths.isEmpty(), game);
            for (const QString& path : paths) {
                const Level level = must(loadLevel(path)).level;
                QVERIFY2(nameOf(level.game()) == game && problems(level).empty() &&
                             !level.credits.title.isEmpty(),
                         qPrintable(path));
            }
        }
        const auto validate = [](const QStringList& paths) {
            QStringList arguments{"-m", "jsonschema"};
            for (const QString& path : paths)
                arguments << "-i" << path;
            return runProgram("/usr/bin/python3", arguments << sourcePath("resources/level.schema.json"));
        };
        const Run good = validate(levelFiles("resources/levels") + levelFiles("tests/data/formats"));
        QVERIFY2(good.exitCode == 0, qPrintable(good.errors));

        const QTemporaryDir folder;
        must(writeFile(
            folder.filePath("bad.json"),
            "{\"format\": \"gridcade\", \"version\": 1, \"game\": \"daleks\", \"board\": [\"?\"]}"));
        QCOMPARE(validate({folder.filePath("bad.json")}).exitCode, 1);
    }

    void looselyWrittenJsonOpensTheSame()
    {
        const QByteArray loose =
            "\xEF\xBB\xBF// mine\r\n{\"Board\": [\"d.@\"], \"RULES\": {\"blasts\": \"2\", \"pushpiles\": "
            "\"TRUE\"},\r\n"
            "\"game\": \"Daleks\", \"version\": 1.0, \"format\": \"gridcade\", \"title\": null}";
        const Level plain{daleks::Setup{boardFrom({"D.@"}), {.blasts = 2, .pushPiles = true}}};
        QVERIFY(must(parseLevel(loose)).level == plain);
    }

    void misspeltKeys_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("meant");
        const QString board = R"("game": "daleks", "board": ["@.D"], )";
        const QString town = R"("game": "lemonade", "ground": ["gg"], )";
        QTest::newRow("swapped") << board + R"("titel": "A")"
                                 << "titel"
                                 << "title";
        QTest::newRow("two slips in a long key") << board + R"("discripton": "A")"
                                                 << "discripton"
                                                 << "description";
        QTest::newRow("in the rules") << board + R"("rules": {"Blast": 2})"
                                      << "Blast"
                                      << "blasts";
        QTest::newRow("underscore") << board + R"("rules": {"push_pile": true})"
                                    << "push_pile"
                                    << "pushPiles";
        QTest::newRow("in the scenario") << town + R"("scenario": {"walkrs": 5})"
                                         << "walkrs"
                                         << "walkers";
        QTest::newRow("once for all objects")
            << town +
                   R"("objects": [{"type": "hut", "at": [0, 0], "faceing": "se"}, {"type": "hut", "at": [1, 0], "faceing": "se"}])"
            << "faceing"
            << "facing";
        QTest::newRow("Life") << R"("game": "life", "rle": "o!", "rules": "B36/S23")"
                              << "rules"
                              << "rule";
    }

    void misspeltKeys()
    {
        QFETCH(const QString, keys);
        QFETCH(const QString, written);
        QFETCH(const QString, meant);
        const auto loaded = must(parseLevel(levelWith(keys)));
        QCOMPARE(loaded.warnings,
                 QStringList{QString(R"(line 2: the unknown key "%1" has no effect; did you mean "%2"?)")
                                 .arg(written, meant)});
        VERIFY_CONTAINS(levelToJson(loaded.level), '"' + written + '"');
    }

    void aReplayWarnsOfMisspeltKeys()
    {
        const auto loaded = must(parseLevel(levelWith(
            R"("game": "daleks", "board": ["@.D"], "savedGame": {"version": 1, "mode": "replay", "seed": 0, "moves": "", "playr": "A"})")));
        VERIFY_CONTAINS(loaded.warnings.join(' '), R"(did you mean "player"?)");
    }

    void keysOfOnesOwnGetNoWarning()
    {
        const QByteArray own =
            levelWith(R"("game": "daleks", "board": ["@.D"], "title": "A", "titles": [], "name": "B")");
        QCOMPARE(must(parseLevel(own)).warnings, QStringList());
        for (const QString& path : levelFiles("tests/data/formats") + levelFiles("resources/levels"))
            QCOMPARE(must(loadLevel(path)).warnings, QStringList());
    }

    void errors_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const QString head = "{\"format\": \"gridcade\", \"version\": 1,\n";
        const QString daleks = head + "\"game\": \"daleks\",\n";
        const QString town = head + "\"game\": \"lemonade\", \"ground\": [\"gg\"], \"objects\": [\n";
        QTest::newRow("empty") << " \n"
                               << "empty";
        QTest::newRow("cut short") << daleks + "\"board\": ["
                                   << "line 3, column 10: not valid JSON";
        QTest::newRow("someone else's JSON") << "{\"a\": 1}"
                                             << "not a Gridcade level";
        QTest::newRow("a list") << "[{}]"
                                << "must hold an object";
        QTest::newRow("newer") << "{\"format\": \"gridcade\", \"version\": 2, \"game\": \"chess\"}"
                               << "newer Gridcade";
        QTest::newRow("unknown game") << head + "\"game\": \"chess\"}"
                                      << "line 2: \"game\" must hold one of life, daleks, lemonade";
        QTest::newRow("missing key") << daleks + "\"x\": 1}"
                                     << "\"board\" is missing";
        QTest::newRow("misspelt key that is needed")
            << daleks + "\"baord\": [\"@\"]}"
            << R"(line 3: the key "board" is missing; is "baord" a misspelling of it?)";
        QTest::newRow("duplicate key") << daleks + "\"game\": \"life\"}"
                                       << "line 3, column 6: the key \"game\" appears twice";
        QTest::newRow("duplicate in another case") << daleks + "\"GAME\": \"life\"}"
                                                   << "appears twice";
        QTest::newRow("short row") << daleks + "\"board\": [\"@.D\",\n\"..\"]}"
                                   << "line 4: row 1 has 2 squares, but row 0 has 3";
        QTest::newRow("unknown letter") << daleks + "\"board\": [\"@é\"]}"
                                        << "row 0, column 1: unknown letter \"é\"";
        QTest::newRow("too wide") << daleks + "\"board\": [\"" + QString(257, '.') + "\"]}"
                                  << "256 x 256";
        QTest::newRow("negative count") << daleks + "\"board\": [\"@\"], \"rules\": {\"blasts\": -1}}"
                                        << "\"blasts\" must hold a whole number";
        QTest::newRow("count that wraps")
            << daleks + "\"board\": [\"@\"], \"rules\": {\"blasts\": 18446744073709551615}}"
            << "whole number";
        QTest::newRow("deep") << daleks + "\"x\": " + QString(100'000, '[') << "limit of 64";
        QTest::newRow("off the map") << town + "{\"type\": \"tree\", \"at\": [2, 0]}]}"
                                     << "line 3: the object at [2, 0] is off the map";
        QTest::newRow("stacked")
            << town + "{\"type\": \"tree\", \"at\": [0, 0]},\n{\"type\": \"lamp\", \"at\": [0, 0]}]}"
            << "line 4: two objects";
        QTest::newRow("unknown object") << town + "{\"type\": \"ufo\", \"at\": [0, 0]}]}"
                                        << "not \"ufo\"";
        QTest::newRow("bad cell") << head + "\"game\": \"life\", \"rle\": [\"o$\",\n\"oB!\"]}"
                                  << "line 3: the cell state 2";
    }

    void errors()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(messageOf(parseLevel(text.toUtf8())), message);
    }

    void tooLittleMemoryIsAnErrorAndNoCrash()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("ASan cannot start under a cap on address space");
#endif
        const QTemporaryDir folder;
        const QString path = folder.filePath("large");
        for (const QByteArray& bytes : {levelWith("\"x\": [" + QString("{},").repeated(4'000'000) + "0]"),
                                        "x = 1, y = 1\n" + QByteArray("o32$").repeated(1'500'000)}) {
            must(writeFile(path, bytes));
            const Run run = runProgram(
                "sh", {"-c", R"(ulimit -v 200000; exec "$0" check "$1")", programPath("gridcade-cli"), path});
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.errors, "not enough memory");
        }
    }

    void damagedFilesAreRefusedOrSurviveASave()
    {
        Random random(11);
        const QStringList levels = levelFiles("tests/data/formats");
        QStringList paths = levels;
        for (const char* shared : {"png", "tmj", "pack.json"})
            paths << sourcePath("tests/data/formats/version-1/sample.") + shared;
        for (const QString& path : paths) {
            const QByteArray whole = must(readFile(path));
            for (int i = 0; i < 1500; ++i) {
                QByteArray bytes = whole;
                bytes[random.below(static_cast<int>(bytes.size()))] = random.pick(whole);
                if (const auto loaded = parseLevel(bytes))
                    QVERIFY2(must(parseLevel(levelToJson(loaded->level))).level == loaded->level,
                             bytes.data());
                else
                    QVERIFY(levels.contains(path) ? loaded.error().line > 0
                                                  : !loaded.error().cause.isEmpty());
            }
        }
    }
};

QTEST_GUILESS_MAIN(LevelTest)
#include "level_test.moc"

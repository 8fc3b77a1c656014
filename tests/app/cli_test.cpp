#include "core/base/files.h"
#include "tests/support/support.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::test;

class CliTest : public QObject {
    Q_OBJECT

    /// A word that ends in an extension names a file in the test's folder.
    Run cli(const QString& line) const
    {
        QStringList words = line.split(' ', Qt::SkipEmptyParts);
        for (QString& word : words)
            word = word.contains('.') && !word.startsWith('/') ? m_folder.filePath(word) : word;
        return runProgram(programPath("gridcade-cli"), words);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        must(writeFile(m_folder.filePath("r.rle"), "#N R\nx = 3, y = 3\nb2o$2o$bo!"));
        must(writeFile(m_folder.filePath("dies.rle"), "x = 3, y = 1, rule = B3/S23:P2,2\n3o!"));
        must(saveLevel({daleks::Setup{boardFrom({"D.D", "...", "...", ".@."})}},
                       m_folder.filePath("board.json")));
        must(saveLevel(blankLevel(GameId::Daleks), m_folder.filePath("blank.json")));
        must(saveLevel({townFrom({"pgw"})}, m_folder.filePath("town.json")));
    }

    void generatedTownsPassCheckWithoutWarnings()
    {
        for (const QString style : {"village", "river", "seaside", "downtown"}) {
            const Run made = cli("lemonade generate made.json --seed 5 --size 14,30 --style " + style);
            QCOMPARE(made.json()["game"].toString(), "lemonade");
            const QJsonObject checked = cli("check made.json").json();
            QVERIFY(checked["problems"].toArray().isEmpty() && !checked.contains("warnings"));
        }
        cli("lemonade generate one.json --seed 5 --style downtown --size 14,30");
        QCOMPARE(must(readFile(m_folder.filePath("one.json"))),
                 must(readFile(m_folder.filePath("made.json"))));
        const Level level = must(loadLevel(m_folder.filePath("one.json"))).level;
        QVERIFY(std::get<lemonade::Town>(level.content).ground.bounds() == (Rect{0, 0, 13, 29}));
    }

    void generateRefusesBadOptionsAndWritesNothing()
    {
        for (const QString options :
             {"--seed 1", "--style river", "--seed 1 --style castle", "--seed 1 --style river --size 5,30",
              "--seed 1 --style river --size 30", "--seed 1 --style river --size 30,1025"}) {
            QCOMPARE(cli("lemonade generate none.json " + options).exitCode, 2);
            QVERIFY(!QFile::exists(m_folder.filePath("none.json")));
        }
    }

    void checkPrintsAdviceAsWarnings()
    {
        must(saveLevel({townFrom({"SppHwH"})}, m_folder.filePath("island.json")));
        const Run checked = cli("check island.json");
        QCOMPARE(checked.exitCode, 0);
        QCOMPARE(checked.json()["warnings"].toArray().first().toString(),
                 "People from House (column 5, row 0) cannot reach the stand.");
    }

    void simulateKeepsItsBooksAndRepeatsItself()
    {
        const QString town = sourcePath("tests/data/release-1/towns/maple-street.town.json");
        const auto simulate = [&](const QStringList& options) {
            return runProgram(programPath("gridcade-cli"),
                              QStringList{"lemonade", "simulate", town, "--seed", "3"} + options);
        };
        for (const char* player : {"fixed", "adaptive", "active", "blind", "masher"}) {
            const QJsonObject result = simulate({"--player", player}).json();
            QCOMPARE(result["days"].toArray().size(), 5);
            QCOMPARE(result["goalMet"].toBool(), result["stars"].toInt() > 0);
            QVERIFY(result.contains("profit") && result.contains("margin") && result["bankrupt"] == false);
            int cash = result["startCash"].toInt();
            for (const auto value : result["days"].toArray()) {
                const QJsonObject day = value.toObject();
                for (const char* key : {"day", "temperature", "rain", "site", "price", "signs", "upgrades"})
                    QVERIFY2(day.contains(key), key);
                for (const char* key : {"tooDear", "gaveUpWaiting", "soldOut", "rival"})
                    QVERIFY2(day["lost"].toObject().contains(key), key);
                cash += day["revenue"].toInt() - day["costs"].toInt();
                QCOMPARE(day["cash"].toInt(), cash);
                QVERIFY(day["sold"].toInt() > 0 &&
                        day["sold"].toInt() + day["lost"].toObject()["tooDear"].toInt() <
                            day["walkers"].toInt());
            }
        }
        const Run priced = simulate({"--price", "35", "--days", "1"});
        QCOMPARE(priced.out, simulate({"--price", "35", "--days", "1"}).out);
        const QJsonObject day = priced.json()["days"].toArray().first().toObject();
        QCOMPARE(day["revenue"].toInt(), 35 * day["sold"].toInt());
        QVERIFY(!priced.json()["goalMet"].toBool());
        QCOMPARE(simulate({"--price", "501"}).exitCode, 2);
        QCOMPARE(simulate({"--days", "0"}).exitCode, 2);
        QCOMPARE(simulate({"--player", "lazy"}).exitCode, 2);
        VERIFY_CONTAINS(cli("lemonade simulate town.json --seed 1").errors, "no stand");
    }

    void rateJudgesATownsStars()
    {
        const auto rated = [&](int target) {
            lemonade::Town town = townFrom({"HHHSHHH", "ppppppp"});
            town.scenario = {.walkers = 40, .days = 1};
            town.scenario.programme.objectives.assign(3, {.target = target});
            must(saveLevel({town}, m_folder.filePath("rated.json")));
            return cli("lemonade rate rated.json --seeds 2").json();
        };
        QCOMPARE(rated(1)["verdict"].toString(), "too easy");
        const QJsonObject hard = rated(9000);
        QCOMPARE(hard["verdict"].toString(), "too hard");
        QCOMPARE(hard["targets"].toArray(), (QJsonArray{9000, 9000, 9000}));
        QCOMPARE(hard["fairObjectives"].toArray().size(), 3);
        for (const char* player : {"fixed", "adaptive", "active", "blind", "masher"})
            QCOMPARE(hard["players"][player]["stars"].toArray(), (QJsonArray{0, 0}));
        QCOMPARE(cli("lemonade rate rated.json --seeds 0").exitCode, 2);
    }

    void aCareerGoesThroughTheSummer()
    {
        const QJsonObject career = cli("lemonade career --seed 1").json();
        QVERIFY(career["finished"].toBool() && !career["firsts"].toArray().isEmpty());
        int days = 0;
        for (const auto town : career["towns"].toArray())
            days += town.toObject()["days"].toInt();
        QCOMPARE(career["days"].toInt(), days);
        QCOMPARE(cli("lemonade career").exitCode, 2);
        QCOMPARE(cli("lemonade career --seed 1 --player lazy").exitCode, 2);
    }

    void theSolversMovesWinAndItsLimitIsStated()
    {
        const QJsonObject solved = cli("daleks solve board.json").json();
        QVERIFY(solved["solvable"].toBool());
        QCOMPARE(cli("daleks play board.json --moves " + solved["moves"].toString()).json()["state"], "won");
        must(saveLevel({daleks::Setup{boardFrom({"@......D"}), {.blasts = 0}}},
                       m_folder.filePath("hopeless.json")));
        QCOMPARE(cli("daleks solve hopeless.json").json()["solvable"], false);
        const Run undecided = cli("daleks solve hopeless.json --limit 1");
        QVERIFY(undecided.exitCode == 0 && undecided.json()["solvable"].isNull() &&
                undecided.json()["limit"] == 1);
        const Run checked = cli("check hopeless.json");
        QVERIFY(checked.exitCode == 0 && checked.json()["warnings"].toArray().size() == 1);
    }

    void theComputersReplaysEarnTheScoresThatItPrints()
    {
        const QJsonArray scores =
            cli("daleks auto --rules fair --games 3 --seed 7 --boards 2 --replays new.folder")
                .json()["scores"]
                .toArray();
        QCOMPARE(scores.size(), 3);
        for (int game = 0; game < 3; ++game) {
            const auto loaded =
                must(loadLevel(m_folder.filePath(QString("new.folder/fair-%1.replay.json").arg(7 + game))));
            QCOMPARE(std::get<daleks::Replay>(must(loaded.savedGame)).game.position().score,
                     scores[game].toInt());
            QVERIFY(scores[game].toInt() >= 90);
        }
        QCOMPARE(cli("daleks auto --rules chess").exitCode, 2);
        QCOMPARE(cli("daleks auto --games 0").exitCode, 2);
        QCOMPARE(cli("daleks auto --replays board.json").exitCode, 2);
    }

    void answers_data()
    {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("out");
        QTest::newRow("check board.json") << 0 << R"({"game": "daleks", "problems": []})";
        QTest::newRow("check r.rle") << 0 << R"({"game": "life", "problems": []})";
        QTest::newRow("check blank.json")
            << 1
            << R"({"game": "daleks", "problems": ["Pip is not on the board.", "The board has no robots."]})";
        QTest::newRow("life run r.rle --generations 1")
            << 0 << R"({"generation": "1", "population": "6", "bounds": [0, 0, 3, 3], "rule": "B3/S23"})";
        QTest::newRow("daleks play board.json --moves 5")
            << 0 << R"({"state": "won", "score": 20, "board": ["...", ".*.", "...", ".@."]})";
        QTest::newRow("lemonade route town.json --from 0,0 --to 1,0")
            << 0 << R"({"cost": 216, "steps": [[0, 0], [1, 0]]})";
        QTest::newRow("lemonade route town.json --from 0,0 --to 1,0 --mover car")
            << 0 << R"({"cost": null, "steps": []})";
    }

    void answers()
    {
        const Run run = cli(QTest::currentDataTag());
        QTEST(QString(run.out.trimmed()), "out");
        QTEST(run.exitCode, "exitCode");
        QCOMPARE(run.errors, "");
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("fly") << "no command";
        QTest::newRow("life") << "a command is missing";
        QTest::newRow("check") << "usage";
        QTest::newRow("check absent.json") << "absent.json: cannot be opened";
        QTest::newRow("check board.json --fast") << "fast";
        QTest::newRow("convert board.json board.rle") << "saved as .json";
        QTest::newRow("convert board.json nowhere/board.json") << "cannot be saved";
        QTest::newRow("life run r.rle") << "--generations is missing";
        QTest::newRow("life run r.rle --generations -1") << "whole number";
        QTest::newRow("life run r.rle --generations 1 --threads 0") << "whole number";
        QTest::newRow("life run r.rle --generations 1 --engine fast") << "hash";
        QTest::newRow("life run board.json --generations 1") << "not a life level";
        QTest::newRow("daleks play board.json --moves 2") << "move 1 (\"2\") is refused";
        QTest::newRow("daleks play board.json --moves 55") << "move 2 (\"5\") is refused";
        QTest::newRow("daleks play board.json --moves x") << "not one of";
        QTest::newRow("daleks play board.json --moves 5 --seed -4") << "seed";
        QTest::newRow("daleks play blank.json --moves 5") << "Pip is not";
        QTest::newRow("lemonade route town.json --from 0,0 --to 3,0") << "off the map";
    }

    void refusals()
    {
        QFETCH(const QString, cause);
        const Run run = cli(QTest::currentDataTag());
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.errors, cause);
        QCOMPARE(run.errors.count('\n'), 1);
    }

    void warningsGoToStandardError()
    {
        const Run run = cli("life run dies.rle --generations 1");
        QVERIFY(run.json()["bounds"].isNull());
        VERIFY_CONTAINS(run.errors, "warning");
    }

    void aRunCanBeSavedConvertedAndContinued()
    {
        QCOMPARE(cli("life run r.rle --generations 1000 --output half.json").exitCode, 0);
        QCOMPARE(cli("convert half.json half.rle").json()["game"], "life");
        QCOMPARE(cli("life run half.rle --generations 103").out,
                 cli("life run r.rle --generations 1103").out);
        QCOMPARE(must(loadLevel(m_folder.filePath("half.rle"))).level.credits.title, "R");
    }

    void anOutputThatCannotBeWrittenIsRefusedBeforeTheWork()
    {
        // The input is missing too, so the message shows which of the two is looked at first.
        for (const char* line : {"life run absent.rle --generations 1 --output gone/out.rle",
                                 "life census absent.rle --csv gone/out.csv"}) {
            const Run run = cli(line);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.errors, "there is no folder");
        }
    }

    void aNamedPipeIsWrittenToAndStaysAPipe()
    {
        const QString pipe = m_folder.filePath("pipe.rle");
        QCOMPARE(runProgram("mkfifo", {pipe}).exitCode, 0);
        QProcess reader;
        reader.start("cat", {pipe});
        QCOMPARE(cli("life run r.rle --generations 1 --output pipe.rle").exitCode, 0);
        QVERIFY(isPipeOrDevice(pipe) && reader.waitForFinished());
        QCOMPARE(populationOf(patternFrom(reader.readAll())), 6);
    }

    void everyEngineGivesOneAnswerAndTheMemoryLimitIsNamed()
    {
        const QByteArray answer = cli("life run r.rle --generations 5000").out;
        VERIFY_CONTAINS(answer, "116");
        for (const char* options :
             {"--engine tiles --threads 2", "--engine hash --memory 1 --output far.mc.gz"})
            QCOMPARE(cli(QString("life run r.rle --generations 5000 ") + options).out, answer);
        QCOMPARE(cli("life run far.mc.gz --generations 0").out, answer);
        const Run starved = cli("life run /usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz "
                                "--generations 9 --engine tiles --memory 5");
        QCOMPARE(starved.exitCode, 2);
        VERIFY_CONTAINS(starved.errors, "memory limit of 5 MB");
    }

    void hashLifeShortensItsLeapsInLittleMemoryAndStopsIfTheyWouldOnlyCreep()
    {
        const QString run =
            "life run /usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz --engine hash ";
        VERIFY_CONTAINS(cli(run + "--generations 100000000 --memory 2 --threads 1").errors,
                        "memory limit of 2 MB");
        QCOMPARE(cli(run + "--generations 3000 --memory 4").out, cli(run + "--generations 3000").out);
    }

    void helpWorksAtEveryLevel()
    {
        VERIFY_CONTAINS(cli("--help").out, "lemonade route");
        VERIFY_CONTAINS(cli("daleks --help").out, "daleks play");
        VERIFY_CONTAINS(cli("life run --help").out, "--generations");
        QCOMPARE(cli("check --help").exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"

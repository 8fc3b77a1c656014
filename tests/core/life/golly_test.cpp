#include "core/base/files.h"
#include "core/base/text.h"
#include "core/level/import.h"
#include "core/life/engines/engine.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QDirIterator>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

/// Compares with bgolly, on the patterns that Debian's golly package installs.
class GollyTest : public QObject {
    Q_OBJECT

    static Snapshot atOrigin(const Snapshot& snapshot)
    {
        return {must(snapshot.cells.moved(snapshot.cells.bounds().value_or(Rect{}).topLeft() * -1))};
    }

    static QString algorithmFor(const Rule& rule)
    {
        if (rule.wide)
            return "Larger than Life";
        if (rule.family == Family::Generations)
            return "Generations";
        if (rule.family != Family::TwoState)
            return rule.file && rule.file->text.empty() ? "JvN" : "RuleLoader";
        return rule.storedTransition(0) != rule.storedTransition(1) ? "QuickLife" : "HashLife";
    }

    /// Compares through a macrocell, which has a position. Golly writes Larger than Life and rules that
    /// alternate only as RLE, which has none.
    void compare(const QString& path, int generations)
    {
        const auto start = std::get<Snapshot>(must(loadLevel(path)).level.content);
        const QString algorithm = algorithmFor(start.rule);
        const bool isPlaced = algorithm != "QuickLife" && !start.rule.wide;
        const QString out = m_folder.filePath(isPlaced ? "out.mc" : "out.rle");
        QFile::remove(out);
        runProgram("bgolly", {"-q", "-q", "-a", algorithm, "-s", "/usr/share/golly/Rules/", "-m",
                              QString::number(start.generation + generations), "-o", out, path});
        const QString name = path + ' ' + start.rule.text();
        QVERIFY2(QFile::exists(out), qPrintable(name));
        const auto engine = makeEngine(start);
        must(engine->advance(generations, false));
        if (!isPlaced) {
            const Snapshot theirs = patternFrom(must(readFile(out)));
            QVERIFY2(atOrigin(engine->snapshot()) == atOrigin(theirs), qPrintable(name));
        } else {
            QVERIFY2(engine->snapshot() == patternFrom(must(readFile(out))), qPrintable(name));
        }
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void everyPatternRunsAsInGolly()
    {
        int compared = 0;
        for (QDirIterator files("/usr/share/golly/Patterns", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            // bgolly opens no archives.
            if (path.endsWith(".zip")) {
                const auto opened = importFile(path);
                QVERIFY2(opened || messageOf(opened).contains("only scripts"), qPrintable(messageOf(opened)));
            }
            if (QStringList{"zip", "lua", "py", "rle3"}.contains(files.fileInfo().suffix()))
                continue;
            compare(path, 21);
            ++compared;
        }
        qInfo() << compared << "patterns compared";
        QVERIFY(compared > 300);
    }

    void ourOwnTablesAreGollys()
    {
        Random random(10);
        for (const char* name : {"WireWorld", "Langtons-Ant"}) {
            const auto behaviourIn = [&](const QString& folder) {
                return must(readRuleFile(must(readFile(folder + name + ".rule").and_then(decodeText))))
                    .behaviour;
            };
            const Behaviour ours = behaviourIn(":/rules/");
            const Behaviour theirs = behaviourIn("/usr/share/golly/Rules/");
            QCOMPARE(ours.states, theirs.states);
            for (int round = 0; round < 20'000; ++round) {
                Surroundings around{};
                std::ranges::generate(around,
                                      [&] { return random.below(random.percent(50) ? 2 : ours.states); });
                QCOMPARE(ours.rule->compute(around), theirs.rule->compute(around));
            }
        }
    }

    void gollyReadsOurPlaintextAndGzip()
    {
        Random random(9);
        const Snapshot start{withSoup({}, Rect::around({3, -2}, 18), 1, 9, random)};
        for (const char* name : {"ours.cells", "ours.cells.gz", "ours.rle.gz", "ours.mc", "ours.mc.gz"}) {
            must(saveLevel({start, {"Title", "Author", "Two\nlines"}}, m_folder.filePath(name)));
            compare(m_folder.filePath(name), 45);
        }
    }

    void gollyReadsWhatWeWrite()
    {
        Random random(8);
        for (const char* rule : {"B3/S23",
                                 "B36/S23",
                                 "B2/S",
                                 "B3/S23:P17,32",
                                 "B3678/S34678:P41,0",
                                 "B03/S23",
                                 "B017/S1:P40,33",
                                 "B0123478/S34678",
                                 "B2/S34H",
                                 "B13/S012V",
                                 "B2-a/S12",
                                 "B2ik3aqry4jtwz5cn6e7c/S1e2cn3ejk4aiq5-ay6-k8",
                                 "345/2/4",
                                 "2/2-a/30",
                                 "12/2/5H",
                                 "LifeHistory",
                                 "MAPEjRWeA",
                                 "MAPEjRWeBI0VngSNFZ4EjRWeA",
                                 "B3/S23:T21,16",
                                 "B3/S23:T0,16",
                                 "B34/S34:T20+7,17",
                                 "B34/S34:T20,17-5",
                                 "B34/S34:K20*,17",
                                 "B34/S34:K21,17*",
                                 "B34/S34:K20*+1,17",
                                 "B34/S34:K19,18*+1",
                                 "B34/S34:C20,17",
                                 "B34/S34:S19",
                                 "LifeHistory:S20",
                                 "W110",
                                 "WireWorld:T30,25",
                                 "JvN29",
                                 "Nobili32",
                                 "Hutton32",
                                 "R5,C0,M1,S34..58,B34..45,NM:T60,50",
                                 "R3,C5,M0,S5..12,B6..9,NN:P50,44",
                                 "R4,C0,M1,S18..35,B19..27,NC:T64,64"}) {
            Snapshot start{.rule = must(parseRule(rule, {})), .generation = random.below(10)};
            start.cells = withSoup({}, Rect::around({3, -2}, 18), 1, 3, random).clipped(start.rule.grid());
            for (int state = 2; state < start.rule.states; ++state)
                start.cells = start.cells.with(
                    std::array{CellChange{{state % 9, state / 9}, static_cast<State>(state)}});
            for (const char* name :
                 {"ours.rle", rule[1] == '0' || start.rule.wide ? "ours.rle.gz" : "ours.mc"}) {
                must(saveLevel({start, {"Title", "Author", "Two\nlines"}}, m_folder.filePath(name)));
                compare(m_folder.filePath(name), 45);
            }
        }
    }
};

QTEST_GUILESS_MAIN(GollyTest)
#include "golly_test.moc"

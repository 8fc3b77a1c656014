#include "core/base/files.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::test;

class StartupTest : public QObject {
    Q_OBJECT

    Run start(const QStringList& arguments) const
    {
        return runProgram(programPath("gridcade"),
                          arguments + QStringList{"--screenshot", m_home.filePath("shot.png")});
    }

    QByteArray screenshot(const QStringList& arguments) const
    {
        QDir(m_home.filePath("gridcade")).removeRecursively();
        const Run run = start(arguments);
        if (run.exitCode != 0)
            throw std::runtime_error(run.errors.toStdString());
        return must(readFile(m_home.filePath("shot.png")));
    }

    QTemporaryDir m_home;

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", m_home.path().toUtf8());
        qputenv("XDG_DATA_HOME", m_home.path().toUtf8());
    }

    void eachWayOfStartingShowsItsOwnScreen()
    {
        const QString file = sourcePath("resources/levels/daleks/first-steps.daleks.json");
        QList<QStringList> ways{{}, {file}, {file, "--edit"}};
        for (const char* game : {"life", "daleks", "lemonade"})
            ways << QStringList{"--game", game, "--no-sound"} << QStringList{"--game", game, "--edit"};
        QSet<QByteArray> pictures;
        for (const QStringList& arguments : ways)
            pictures << screenshot(arguments);
        QCOMPARE(pictures.size(), ways.size());
        QVERIFY(pictures.begin()->startsWith("\x89PNG"));
    }

    void aSeedRepeatsAGame()
    {
        for (const char* game : {"life", "daleks"}) {
            const QByteArray first = screenshot({"--game", game, "--seed", "1"});
            QVERIFY(screenshot({"--game", game, "--seed", "1"}) == first);
            QVERIFY(screenshot({"--game", game, "--seed", "2"}) != first);
        }
    }

    void qtsOwnOptionsAreTaken()
    {
        const QByteArray plain = screenshot({});
        QVERIFY(screenshot({"-platform", "offscreen", "-session", "1_2", "--style=fusion"}) == plain);
        QVERIFY(screenshot({"-reverse"}) != plain);
    }

    void badArgumentsAreNamed()
    {
        for (const QStringList& arguments :
             QList<QStringList>{{"--game", "chess"}, {"--seed", "soon"}, {"absent.json"}, {"--sede"}}) {
            const Run run = start(arguments);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.errors, arguments.last().section("--", -1));
        }
    }
};

QTEST_GUILESS_MAIN(StartupTest)
#include "startup_test.moc"

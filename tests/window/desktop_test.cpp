// The program among others on a desktop: logging out, and GTK's file dialog.
#include "app/model/storage/kept_games.h"
#include "app/model/storage/records.h"
#include "core/base/files.h"
#include "core/level/recovery_copy.h"
#include "tests/support/support.h"

#include <QProcess>
#include <csignal>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

QString xdotool(const QStringList& arguments)
{
    return QString::fromUtf8(runProgram("xdotool", arguments).out).trimmed();
}

/// The program in a process of its own, known only by the title of the window in front.
class Program {
public:
    explicit Program(const QStringList& arguments)
    {
        m_process.setProcessChannelMode(QProcess::ForwardedChannels);
        m_process.start(programPath("gridcade"), arguments + QStringList{"--no-sound"});
        waitForTitle("Gridcade");
    }
    ~Program() { stop(SIGKILL); }
    Q_DISABLE_COPY_MOVE(Program)

    static void waitForTitle(const QString& part)
    {
        const auto title = [] { return xdotool({"getactivewindow", "getwindowname"}); };
        if (!QTest::qWaitFor([&] { return title().contains(part); }, 30'000))
            throw std::runtime_error(("no title has " + part + "; the last was " + title()).toStdString());
        // A window has the focus a moment before it takes keys.
        QTest::qWait(300);
    }

    static void typeName(const QString& path)
    {
        xdotool({"key", "ctrl+a"});
        xdotool({"type", path});
        // GTK looks at the name in the background before it takes Enter.
        QTest::qWait(700);
        xdotool({"key", "Return"});
    }

    bool stop(int signal)
    {
        if (m_process.state() == QProcess::NotRunning)
            return false;
        kill(static_cast<pid_t>(m_process.processId()), signal);
        return m_process.waitForFinished();
    }

    bool hasLoaded(const QByteArray& library) const
    {
        return must(readFile(QString("/proc/%1/maps").arg(m_process.processId()))).contains(library);
    }

private:
    QProcess m_process;
};

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void beingToldToStopKeepsTheRunAndTheLastEdit_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
    }

    void beingToldToStopKeepsTheRunAndTheLastEdit()
    {
        QFETCH(const int, signal);
        // A test run under nohup would hand that on to the program.
        std::signal(SIGHUP, SIG_DFL);
        const FreshHome home;
        const auto stopAtOnceAfter = [&](const QStringList& arguments, const QString& key,
                                         const QString& title) {
            Program program(arguments);
            xdotool({"key", key});
            Program::waitForTitle(title);
            QVERIFY(program.stop(signal));
        };
        stopAtOnceAfter({"--game", "daleks"}, "t", "Score");
        QCOMPARE(keptRuns().at(0).moves(), "t");

        stopAtOnceAfter({"--game", "life", "--edit"}, "ctrl+5", "•");
        const QFileInfo copy = QDir(dataFolder() + "/recovery").entryInfoList({"*.json"}).value(0);
        const Level recovered = must(readFile(copy.filePath()).and_then(readRecoveryCopy)).level;
        QVERIFY(populationOf(std::get<life::Snapshot>(recovered.content)) > 0);
    }

    void gtksDialogNeverOverwritesUnaskedAndGivesATownItsOwnSuffix()
    {
        const FreshHome home;
        qputenv("GSETTINGS_BACKEND", "memory");
        qputenv("NO_AT_BRIDGE", "1");
        must(writeFile(home.filePath("mine.game.json"), "precious"));
        const Program program({"--game", "lemonade", "-platformtheme", "gtk3"});
        QVERIFY(program.hasLoaded("libqgtk3"));

        xdotool({"key", "ctrl+g"});
        Program::waitForTitle("Save the game");
        Program::typeName(home.filePath("mine"));
        Program::waitForTitle("That name is taken");
        xdotool({"key", "Escape"});
        Program::waitForTitle("Maple Street");
        QCOMPARE(must(readFile(home.filePath("mine.game.json"))), "precious");

        xdotool({"key", "ctrl+shift+s"});
        Program::waitForTitle("Save the level");
        Program::typeName(home.filePath("mine"));
        QTRY_VERIFY(QFile::exists(home.filePath("mine.town.json")));
    }
};

QTEST_GUILESS_MAIN(DesktopTest)
#include "desktop_test.moc"

#include "app/model/lemonade/lemonade_session.h"
#include "app/shell/settings_dialog.h"
#include "tests/support/app.h"

#include <QDirIterator>
#include <QProcess>
#include <QSlider>
#include <csignal>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

constexpr int patience = 30'000;

/// Records what the test's sound server plays, from the moment when it is made.
class Recorder {
public:
    Recorder()
    {
        m_process.start("parec", {"-d", "test.monitor", "--format=s16ne", "--channels=1", "--rate=44100",
                                  "--latency-msec=30"});
        if (!m_process.waitForReadyRead(patience))
            throw std::runtime_error("parec records nothing");
    }
    ~Recorder()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Recorder)

    bool hearsSomething()
    {
        return QTest::qWaitFor([this] { return listen() > 200; }, patience);
    }

    /// Returns whether all is silent until another half a second has been recorded.
    bool hearsNothing()
    {
        listen();
        const qint64 enough = m_samples + 22'050;
        const bool hasEnough = QTest::qWaitFor([&] { return listen() > 0 || m_samples >= enough; }, patience);
        return hasEnough && m_peak == 0;
    }

private:
    /// Returns the loudest sample so far.
    int listen()
    {
        const QByteArray bytes = m_process.read(m_process.bytesAvailable() & ~1);
        for (const qint16 sample : std::span(reinterpret_cast<const qint16*>(bytes.data()), bytes.size() / 2))
            m_peak = std::max(m_peak, std::abs(sample));
        m_samples += bytes.size() / 2;
        return m_peak;
    }

    QProcess m_process;
    qint64 m_samples = 0;
    int m_peak = 0;
};

bool appLetsGoOfServer()
{
    return QTest::qWaitFor(
        [] {
            return runProgram("pactl", {"list", "short", "sink-inputs"}).out.isEmpty();
        },
        patience);
}

/// libpulse starts a thread of this name just before it calls the server.
bool isCallingServer()
{
    for (QDirIterator threads("/proc/self/task"); threads.hasNext();) {
        if (QFile name(threads.next() + "/comm");
            name.open(QIODevice::ReadOnly) && name.readLine() == "threaded-ml\n")
            return true;
    }
    return false;
}

void setVolumes(Parts& app, const Volumes& volumes)
{
    app.services.preferences.set(preference::volume, volumes.effects);
    app.services.preferences.set(preference::musicVolume, volumes.music);
    app.services.preferences.set(preference::townVolume, volumes.town);
}

LemonadeSession& openStand(Parts& app)
{
    app.workspace.quickPlay(GameId::Lemonade);
    auto& stand = app.session<LemonadeSession>();
    must(stand.perform(lemonade::Action{lemonade::Verb::Pitcher}));
    must(stand.moveOn());
    return stand;
}

} // namespace

/// Listens to the app through a sound server of the test's own, with a null sink.
class SoundTest : public QObject {
    Q_OBJECT

    void startServer()
    {
        m_server.start(
            sourcePath("tests/window/run-tool.sh"),
            {"pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
             "--realtime=no", "--high-priority=no", "-L", "module-null-sink sink_name=test norewinds=1", "-L",
             "module-native-protocol-unix auth-anonymous=1 socket=" + m_folder.filePath("socket")});
        if (!QTest::qWaitFor([] { return runProgram("pactl", {"info"}).exitCode == 0; }, patience))
            throw std::runtime_error("PulseAudio did not start. ./dev test fetches it.\n" +
                                     m_server.readAllStandardError().toStdString());
    }

    void killServer()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    QTemporaryDir m_folder;
    QProcess m_server;
    std::optional<FreshHome> m_home;

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("PULSE_SERVER", "unix:" + m_folder.filePath("socket").toUtf8());
        // The server would otherwise share files and a name on the session bus with the user's own server.
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"})
            qputenv(name, m_folder.path().toUtf8());
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_folder.filePath("no-bus").toUtf8());
        qunsetenv("PULSE_SINK");
    }

    void init()
    {
        // News of the last test's window must not reach the next test's app.
        QCoreApplication::processEvents();
        m_home.emplace();
    }

    void cleanup() { killServer(); }

    void aBlastAndASaleAreHeard()
    {
        startServer();
        Parts app(1, true);
        setVolumes(app, {.effects = 70});
        app.workspace.quickPlay(GameId::Daleks);
        Recorder blast;
        QVERIFY(blast.hearsNothing());
        QVERIFY(app.run("daleks.blast"));
        QVERIFY(blast.hearsSomething());

        setVolumes(app, {});
        LemonadeSession& stand = openStand(app);
        stand.setPace(Pace::Paused);
        QVERIFY(appLetsGoOfServer());
        setVolumes(app, {.effects = 70});
        Recorder sale;
        QVERIFY(sale.hearsNothing());
        while (stand.businessGame()->business().books().sold == 0)
            stand.tick();
        QVERIFY(sale.hearsSomething());
    }

    void theTownIsHeardAndMuteSilencesAll()
    {
        startServer();
        Parts app(1, true);
        setVolumes(app, {.town = 100});
        app.window.show();
        app.workspace.quickPlay(GameId::Lemonade);
        QVERIFY(Recorder().hearsSomething());

        setVolumes(app, {100, 100, 100});
        QVERIFY(app.run("app.mute"));
        QVERIFY(appLetsGoOfServer());
        Recorder muted;
        openStand(app);
        QVERIFY(muted.hearsNothing());
        QVERIFY(app.run("app.mute"));
        QVERIFY(muted.hearsSomething());
    }

    void aRunWithoutSoundIsSilentWhateverTheSettings()
    {
        startServer();
        Parts app(1, false);
        Recorder recorder;
        setVolumes(app, {100, 100, 100});
        app.window.show();
        openStand(app);
        QVERIFY(recorder.hearsNothing());
    }

    void eachSliderSetsItsOwnVolumeAndGivesASample()
    {
        startServer();
        for (const auto volume : {preference::volume, preference::musicVolume, preference::townVolume}) {
            Parts app(1, true);
            setVolumes(app, {});
            const SettingsDialog dialog(app.services, nullptr);
            QVERIFY(appLetsGoOfServer());
            Recorder recorder;
            dialog.findChild<QSlider*>(volume.key)->setValue(90);
            QCOMPARE(app.services.preferences[volume], 90);
            QVERIFY2(recorder.hearsSomething(), volume.key);
        }
    }

    void musicComesWhenTheServerStartsLateOrRestarts()
    {
        Parts app(1, true);
        setVolumes(app, {.music = 100});
        app.workspace.quickPlay(GameId::Daleks);
        QVERIFY(runProgram("pactl", {"info"}).exitCode != 0);

        startServer();
        QVERIFY(Recorder().hearsSomething());
        killServer();
        startServer();
        QVERIFY(Recorder().hearsSomething());
    }

    void aFrozenServerHoldsUpNeitherTheWindowNorQuitting()
    {
        startServer();
        const auto server = static_cast<pid_t>(m_server.processId());
        QTRY_VERIFY_WITH_TIMEOUT(!isCallingServer(), patience);
        kill(server, SIGSTOP);
        Parts app(1, true);
        app.workspace.quickPlay(GameId::Life);
        QTRY_VERIFY_WITH_TIMEOUT(isCallingServer(), patience);
        QVERIFY(app.run("life.step") && app.run("app.mute") && app.run("app.mute"));
        QVERIFY(!app.services.audio.shutDown());

        const QStringList arguments{"--game", "life", "--screenshot", m_home->filePath("window.png")};
        QCOMPARE(runProgram(programPath("gridcade"), arguments).exitCode, 0);
        kill(server, SIGCONT);
        QTRY_VERIFY_WITH_TIMEOUT(app.services.audio.shutDown(), patience);
    }
};

QTEST_MAIN(SoundTest)
#include "sound_test.moc"

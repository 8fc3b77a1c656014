#include "app/model/lemonade/lemonade_session.h"
#include "tests/support/app.h"

#include <QProcess>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

/// Listens to the app through a sound server of the test's own, with a null sink.
class SoundTest : public QObject {
    Q_OBJECT

    /// The loudest sample since the last call.
    int peak()
    {
        const QByteArray bytes = m_recorder.read(m_recorder.bytesAvailable() & ~1);
        int loudest = 0;
        for (const qint16 sample : std::span(reinterpret_cast<const qint16*>(bytes.data()), bytes.size() / 2))
            loudest = std::max(loudest, std::abs(sample));
        return loudest;
    }

    bool hearsSomething(int milliseconds = 10'000)
    {
        bool heard = false;
        return QTest::qWaitFor([&] { return heard = heard || peak() > 500; }, milliseconds);
    }

    void waitForSilence()
    {
        while (hearsSomething(400)) {
        }
    }

    FreshHome m_home;
    QProcess m_server;
    QProcess m_recorder;

private Q_SLOTS:
    void initTestCase()
    {
        const QString socket = m_home.filePath("socket");
        qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());
        // The server would otherwise share files and a name on the session bus with the user's own server.
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"})
            qputenv(name, m_home.path().toUtf8());
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_home.filePath("no-bus").toUtf8());
        qunsetenv("PULSE_SINK");
        m_server.start(sourcePath("tests/window/run-tool.sh"),
                       {"pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                        "--realtime=no", "--high-priority=no", "-L",
                        "module-null-sink sink_name=test norewinds=1", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        const bool answers =
            QTest::qWaitFor([] { return runProgram("pactl", {"info"}).exitCode == 0; }, 20'000);
        const QString errors = m_server.readAllStandardError();
        QVERIFY2(answers, qPrintable("PulseAudio did not start. ./dev test fetches it.\n" + errors));
        m_recorder.start("parec", {"-d", "test.monitor", "--format=s16ne", "--latency-msec=30"});
        QVERIFY(m_recorder.waitForReadyRead());
    }

    void cleanupTestCase()
    {
        for (QProcess* process : {&m_recorder, &m_server}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    void aBlastAndASaleAreHeardUnlessMuted()
    {
        Parts app(1, true);
        const auto blast = [&] {
            app.workspace.quickPlay(GameId::Daleks);
            app.run("daleks.blast");
        };
        blast();
        QVERIFY(hearsSomething());
        waitForSilence();

        app.services.preferences.set(preference::muted, true);
        blast();
        QVERIFY(!hearsSomething(1000));

        app.workspace.quickPlay(GameId::Lemonade);
        auto& stand = app.session<LemonadeSession>();
        must(stand.perform(lemonade::Action{lemonade::Verb::Pitcher}));
        must(stand.moveOn());
        stand.setPace(Pace::Paused);
        while (stand.businessGame()->business().books().sold == 0)
            stand.tick();
        // Long enough for the mixer to let go of the device, which it must then take again.
        QVERIFY(!hearsSomething(2000));
        app.services.preferences.set(preference::muted, false);
        while (stand.businessGame()->business().books().sold == 1)
            stand.tick();
        QVERIFY(hearsSomething());
    }
};

QTEST_MAIN(SoundTest)
#include "sound_test.moc"

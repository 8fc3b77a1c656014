#include "app/daleks/daleks_screen.h"
#include "app/lemonade/lemonade_screen.h"
#include "app/shell/main_window.h"
#include "tests/support/support.h"
#include "tests/support/widgets.h"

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
        qputenv("XDG_RUNTIME_DIR", m_home.path().toUtf8());
        m_server.start("pulseaudio", {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                                      "-L", "module-null-sink sink_name=test norewinds=1", "-L",
                                      "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY_WITH_TIMEOUT(runProgram("pactl", {"info"}).exitCode == 0, 20'000);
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
        Services services{.seed = 1};
        MainWindow window(services);
        const auto blast = [&] {
            window.quickPlay(GameId::Daleks);
            static_cast<DaleksScreen&>(window.currentTab()->gameScreen()).play(daleks::Move::Blast);
        };
        blast();
        QVERIFY(hearsSomething());
        waitForSilence();

        services.preferences.set(preference::muted, true);
        blast();
        QVERIFY(!hearsSomething(1000));

        window.quickPlay(GameId::Lemonade);
        auto& stand = static_cast<LemonadeScreen&>(window.currentTab()->gameScreen());
        stand.perform(command::buyForPitcher());
        stand.moveOn();
        stand.setPace(LemonadeScreen::Pace::Paused);
        while (stand.business().books().sold == 0)
            stand.tick();
        // Long enough for the mixer to let go of the device, which it must then take again.
        QVERIFY(!hearsSomething(2000));
        services.preferences.set(preference::muted, false);
        while (stand.business().books().sold == 1)
            stand.tick();
        QVERIFY(hearsSomething());
    }
};

QTEST_MAIN(SoundTest)
#include "sound_test.moc"

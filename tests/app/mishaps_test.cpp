#include "app/model/storage/kept_games.h"
#include "app/shell/settings_dialog.h"
#include "core/base/files.h"
#include "tests/support/app.h"
#include "tests/support/dialogs.h"

#include <QDirIterator>
#include <QProcess>
#include <QScopeGuard>
#include <QSignalSpy>
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

constexpr auto saveForEver = "--save-for-ever";

/// Puts the number into a level, a kept game, the records and the settings.
bool saveEverything(Parts& app, const QString& path, int number)
{
    app.workspace.quickPlay(GameId::Daleks);
    app.run("daleks.teleport");
    answering({button("Discard")}, [&] { app.closeLevel(); });

    must(app.openFile(path));
    editor::Document& document = app.level().document();
    Level level = document.level();
    level.credits.title = QString::number(number);
    document.replace(level, "Title");

    app.services.records.offer("test", {number});
    app.services.preferences.set(preference::playerName, QString::number(number));
    app.services.preferences.file().sync();
    return app.saver().saveLevel();
}

QString makeTown(const FreshHome& home)
{
    const QString path = home.filePath("town.json");
    must(saveLevel({lemonade::Town{.ground = {300, 300, lemonade::Ground::Grass}}, {.title = "0"}}, path));
    return path;
}

/// The app that is killed. It prints each number once that is saved.
int runSaver(const QString& path)
{
    Parts app;
    int number = must(loadLevel(path)).level.credits.title.toInt();
    while (saveEverything(app, path, ++number)) {
        QTextStream(stdout) << number << Qt::endl;
        QApplication::processEvents();
    }
    return 1;
}

QMap<QString, QByteArray> filesIn(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files[path] = must(readFile(path));
    }
    return files;
}

/// Returns what mends it.
using Mishap = std::function<void()> (*)(const QString& home);

template <rlim_t Bytes>
std::function<void()> fillDisk(const QString& /*home*/)
{
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tiny{Bytes, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    return [before] { setrlimit(RLIMIT_FSIZE, &before); };
}

std::function<void()> makeReadOnly(const QString& home)
{
    runProgram("chmod", {"-R", "a=rX", home});
    // Root writes anywhere.
    const uid_t user = geteuid();
    constexpr uid_t nobody = 65534;
    std::ignore = seteuid(user == 0 ? nobody : user);
    return [home, user] {
        std::ignore = seteuid(user);
        runProgram("chmod", {"-R", "u+w", home});
    };
}

void visitEveryScreen(const FreshHome& home)
{
    Session session(home);
    QApplication::processEvents();
    SettingsDialog(session.services, &session.window).grab();
    for (const GameInfo& game : allGames()) {
        session.workspace.quickPlay(game.id);
        session.press({Qt::Key_Return, Qt::Key_Space});
        QVERIFY(session.window.grab().width() >= 800);
        QCOMPARE(session.window.currentTab()->document().level().game(), game.id);
    }
}

} // namespace

class MishapsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void beingKilledLosesNothingThatWasSaved()
    {
        const FreshHome home;
        const QString path = makeTown(home);
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            QProcess saver;
            saver.start(QCoreApplication::applicationFilePath(), {saveForEver, path});
            QVERIFY(saver.waitForReadyRead(60'000));
            QTest::qSleep(random.below(120));
            saver.kill();
            QVERIFY(saver.waitForFinished() && saver.exitStatus() == QProcess::CrashExit);

            const int saved = saver.readAll().trimmed().split('\n').last().toInt();
            QVERIFY(saved > round);
            QVERIFY(must(loadLevel(path)).level.credits.title.toInt() >= saved);
            QVERIFY(must(Records().best("test")).score >= saved);
            QVERIFY(Preferences()[preference::playerName].toInt() >= saved);
            QVERIFY(must(loadLevel(keptPathOf(daleks::classicRules()))).savedGame);
        }
    }

    void aDiskThatTakesNothingKeepsWhatItHas_data()
    {
        QTest::addColumn<Mishap>("mishap");
        QTest::newRow("full") << Mishap{fillDisk<0>};
        QTest::newRow("full in mid-file") << Mishap{fillDisk<300>};
        QTest::newRow("read-only") << Mishap{makeReadOnly};
    }

    void aDiskThatTakesNothingKeepsWhatItHas()
    {
        QFETCH(const Mishap, mishap);
        const FreshHome home;
        const QString path = makeTown(home);
        Session session(home);
        // So that no file fits into what room there is, though a lock does.
        session.services.records.offerStars(QString(400, 'x'), 1);
        session.services.preferences.set(preference::lifeFolders, {QString(400, 'x')});
        QVERIFY(saveEverything(session, path, 1));
        const auto before = filesIn(home.path());
        QCOMPARE(before.size(), 4);

        QSignalSpy warnings(&session.services.records.file(), &IniFile::fileErrorOccurred);
        bool wasSaved = false;
        {
            const auto mend = qScopeGuard(mishap(home.path()));
            wasSaved = saveEverything(session, path, 2);
            session.services.records.offer("test", {3});
        }
        QVERIFY(!wasSaved && session.window.currentTab()->document().isModified());
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(session.text("notice"), "cannot be saved");
        QCOMPARE(filesIn(home.path()), before);

        QVERIFY(session.saver().saveLevel());
        session.services.records.offerStars("another", 1);
        QCOMPARE(must(Records().best("test")).score, 3);
        QCOMPARE(Preferences()[preference::playerName], "2");
    }

    void aGameThatCannotBeKeptIsNotDroppedUnasked()
    {
        const FreshHome home;
        must(writeFile(home.filePath("data"), "a file where the folder should be"));
        Session session(home);
        session.workspace.quickPlay(GameId::Lemonade);
        session.press(Qt::Key_B);
        QCOMPARE(answering({button("Cancel")}, [&] { QVERIFY(!session.window.close()); }), 1);
        answering({button("Save"), fileName(home.filePath("rescued"))},
                  [&] { QVERIFY(session.window.close()); });
        QVERIFY(holdsProgress(must(must(loadLevel(home.filePath("rescued.game.json"))).savedGame)));
    }

    void twoAppsKeepEachOthersRecords()
    {
        const FreshHome home;
        Records first;
        Records second;
        first.offerStars("a", 3);
        second.offerStars("b", 2);
        second.offerStars("a", 1);
        QVERIFY(Records().stars("a") == 3 && Records().stars("b") == 2);
    }

    void damagedSettingsDoNotStopTheApp_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString sample = sourcePath("tests/data/formats/version-1/config/gridcade/settings.ini");
        for (const char* value : {"-1", "99999", "1e99", "a, b", R"(@Variant(\0\0\0\n\xff))",
                                  "@ByteArray(\\x1\\xd9\\xd0\\xcb\\0\\x3)"}) {
            QByteArray bytes;
            for (const QByteArray& line : must(readFile(sample)).split('\n'))
                bytes += (line.contains('=') ? line.split('=').first() + '=' + value : line) + '\n';
            QTest::newRow(value) << bytes;
        }
        Random random(1);
        QByteArray noise(4000, 0);
        std::ranges::generate(noise, [&] { return static_cast<char>(random.below(256)); });
        QTest::newRow("noise") << noise;
        QTest::newRow("zeros") << QByteArray(4000, 0);
        QTest::newRow("no names") << QByteArray("=1\n[]\n/=2\n[sound");
    }

    void damagedSettingsDoNotStopTheApp()
    {
        QFETCH(const QByteArray, bytes);
        const FreshHome home;
        for (const char* name : {"config/gridcade/settings.ini", "data/gridcade/records.ini"}) {
            QFileInfo(home.filePath(name)).dir().mkpath(".");
            must(writeFile(home.filePath(name), bytes));
        }
        visitEveryScreen(home);
        Preferences().set(preference::volume, 12);
        QCOMPARE(Preferences()[preference::volume], 12);
    }

    void whatIsSoundInDamagedSettingsIsKept()
    {
        const FreshHome home;
        const QString path = home.filePath("config/gridcade/settings.ini");
        const QString name = QString(" Say %1hi%1; a%2b, c=[d] é ").arg(QChar(34)).arg(QChar(92));
        Preferences().set(preference::playerName, name);
        Preferences().set(preference::lifeFolders, QStringList(1000, name));
        QVERIFY(Preferences()[preference::playerName] == name && !QFile::exists(path + ".damaged"));

        const QByteArray damaged = "\x01 noise\nopen=\"quote\n" + must(readFile(path));
        must(writeFile(path, damaged));
        const Session session(home);
        QCOMPARE(session.services.preferences[preference::playerName], name);
        QCOMPARE(must(readFile(path + ".damaged")), damaged);
        QApplication::processEvents();
        VERIFY_CONTAINS(session.text("notice"), "settings.ini.damaged");
    }

    void foldersInThePlaceOfFilesDoNotStopTheApp()
    {
        const FreshHome home;
        QDir().mkpath(home.filePath("config/gridcade/settings.ini"));
        must(writeFile(home.filePath("data"), "a file"));
        visitEveryScreen(home);
    }
};

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == saveForEver)
        return runSaver(arguments.value(2));
    MishapsTest test;
    return QTest::qExec(&test, argc, argv);
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}

#include "mishaps_test.moc"

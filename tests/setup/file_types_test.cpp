#include "core/base/files.h"
#include "core/level/pack.h"
#include "tests/support/support.h"

#include <QDir>
#include <QMimeDatabase>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::test;

namespace {

constexpr const char* levelType = "application/x-gridcade+json";
constexpr const char* patternType = "text/x-life-pattern";

QByteArray sample(const QString& path)
{
    return must(readFile(sourcePath("tests/data/" + path)));
}

} // namespace

/// Installs our file types in a scratch folder, and asks what GNOME and KDE would take files for.
class FileTypesTest : public QObject {
    Q_OBJECT

    static QString typeByGio(const QString& path)
    {
        const Run run = runProgram("gio", {"info", "--attributes=standard::content-type", path});
        return QString(run.out).section("standard::content-type:", 1).trimmed();
    }

    static QString typeByQt(const QString& path) { return QMimeDatabase().mimeTypeForFile(path).name(); }

    QTemporaryDir m_data;
    QTemporaryDir m_files;

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_data.path().toUtf8());
        // The system's types are copied without any of an installed Gridcade, which may be an older one.
        qputenv("XDG_DATA_DIRS", m_data.filePath("system").toUtf8());
        const auto install = [this](const QString& file, const QString& folder) {
            QVERIFY(QDir(m_data.path()).mkpath(folder + "/packages"));
            QVERIFY(QFile::copy(file, m_data.filePath(folder + "/packages/" + QFileInfo(file).fileName())));
            const Run run = runProgram("update-mime-database", {m_data.filePath(folder)});
            QVERIFY2(run.exitCode == 0, qPrintable(run.errors));
        };
        qputenv("PKGSYSTEM_ENABLE_FSYNC", "0");
        install("/usr/share/mime/packages/freedesktop.org.xml", "system/mime");
        install(sourcePath("resources/desktop/gridcade.xml"), "mime");
    }

    void whatWeWriteIsOurs_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("type");
        const QString levels = "formats/version-1/sample";
        const QString saves = "saves/version-1/";
        QTest::newRow("a.life.json") << levels + ".life.json" << levelType;
        QTest::newRow("a.daleks.json") << levels + ".daleks.json" << levelType;
        QTest::newRow("a.town.json") << levels + ".town.json" << levelType;
        QTest::newRow("a.json") << levels + ".town.json" << levelType;
        QTest::newRow("a.game.json") << saves + "business.game.json" << levelType;
        QTest::newRow("a.replay.json") << saves + "bsd.replay.json" << levelType;
        for (const char* name : {"a.rle", "a.mc", "a.cells"})
            QTest::newRow(name) << "life/glider.mc" << patternType;
    }
    void whatWeWriteIsOurs()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, type);
        const QString path = m_files.filePath(QTest::currentDataTag());
        const LoadedLevel loaded = must(parseLevel(sample(source)));
        must(saveLevel(loaded.level, path, loaded.savedGame));
        QCOMPARE(typeByGio(path), type);
        QCOMPARE(typeByQt(path), type);
    }

    void theContentDecides_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("type");
        const auto add = [](const char* name, const QByteArray& bytes, const QString& type) {
            QTest::newRow(name) << bytes << type;
        };
        add("ours.pack.json", packToJson({}), levelType);
        add("header.rle", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", patternType);
        add("named.rle", "#N Glider\n#C The smallest ship.\nx = 3, y = 3\nbo$2bo$3o!\n", patternType);
        add("blocks.lif", "#Life 1.05\n#P 0 0\n**\n**\n", patternType);
        add("block.mcl", "#MCell 4.20\n#GAME Life\n#L 2A$2A\n", patternType);

        add("sendmail.mc", "divert(-1)\ndnl # The mail server's settings\nOSTYPE(`debian')dnl\n",
            "text/plain");
        add("maxima.mc", "ev(x * y, x = 3, y = 4);\nsolve(x^2 = y, x);\n", "text/plain");
        add("utah.rle", QByteArray::fromHex("52cc0000000040004000020308000000"), "image/rle");
        add("leica.lif", QByteArray::fromHex("70000000a20100002ace000000"), "application/octet-stream");
        add("cluster.mcl", "(mclheader\nmcltype matrix\ndimensions 2x2\n)\n", "text/plain");
        add("mesh.cells", "1 2 3 4\n5 6 7 8\n", "text/plain");
        for (const char* name : {"other.json", "other.life.json", "other.daleks.json", "other.town.json",
                                 "other.pack.json", "other.game.json", "other.replay.json"})
            add(name, R"({"format": "chess", "version": 1})", "application/json");
    }
    void theContentDecides()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, type);
        const QString path = m_files.filePath(QTest::currentDataTag());
        must(writeFile(path, bytes));
        QCOMPARE(typeByGio(path), type);
        QCOMPARE(typeByQt(path), type);
    }
};

QTEST_GUILESS_MAIN(FileTypesTest)
#include "file_types_test.moc"

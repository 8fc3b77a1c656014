#include "core/base/files.h"
#include "core/level/import.h"
#include "tests/support/support.h"

#include <QDir>
#include <QtEndian>
#include <zip.h>

using namespace gridcade;
using namespace gridcade::test;

namespace {

const QByteArray glider = "x = 3, y = 3\nbo$2bo$3o!\n";
const QByteArray stillRule = "@RULE Still\n@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:none\n";

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

    QString zipOf(const std::vector<std::pair<const char*, QByteArray>>& files)
    {
        const QString path = m_folder.filePath("patterns.zip");
        zip_t* archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, bytes] : files)
            zip_file_add(archive, name, zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
        zip_close(archive);
        return path;
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void onePatternOpensWithItsRule()
    {
        const Imported opened = must(importFile(zipOf({{"a/three.rle", "x = 1, y = 1, rule = Still\nC!"},
                                                       {"rules/Still.rule", stillRule},
                                                       {"readme.txt", "Open the pattern and run it."},
                                                       {"__MACOSX/._three.rle", "\x05\x16"}})));
        QVERIFY(!opened.pack);
        QCOMPARE(std::get<life::Snapshot>(opened.loaded.level.content).rule.states, 4);
        QCOMPARE(opened.loaded.warnings, QStringList());
    }

    void severalPatternsAreAChoice()
    {
        const QString path = zipOf({{"glider.rle", glider}, {"more/blinker.rle", "x = 3, y = 1\n3o!"}});
        QCOMPARE(must(must(importFile(path)).pack).levels.size(), 2);
        QCOMPARE(populationOf(
                     std::get<life::Snapshot>(must(loadLevel(path, {.entry = "blinker.rle"})).level.content)),
                 3);
        VERIFY_CONTAINS(messageOf(loadLevel(path, {.entry = "toad.rle"})), "no pattern called");
        const Run unchosen =
            runProgram(programPath("gridcade-cli"), {"life", "run", path, "--generations", "1"});
        VERIFY_CONTAINS(unchosen.errors, "--entry");
    }

    void nothingIsRunOrWritten()
    {
        const Imported opened =
            must(importFile(zipOf({{"../glider.rle", glider}, {"start.lua", "os.exit(1)"}})));
        VERIFY_CONTAINS(opened.loaded.warnings.join(' '), "was not run");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files), QStringList{"patterns.zip"});
        VERIFY_CONTAINS(messageOf(importFile(zipOf({{"start.py", "print(1)"}}))), "only scripts");
    }

    void aFaultNamesTheFileInside()
    {
        const QString path =
            zipOf({{"a.rle", "x = 1, y = 1, rule = Still\nC!"}, {"Still.rule", stillRule + "1,2\n"}});
        VERIFY_CONTAINS(messageOf(importFile(path)), "Still.rule");
        VERIFY_CONTAINS(messageOf(importFile(path)), "line 6");
        must(writeFile(path, must(readFile(path)).chopped(30)));
        VERIFY_CONTAINS(messageOf(importFile(path)), "zip archive cannot be read");
    }

    void theLimitOfSizeHoldsForAllFilesTogether()
    {
        const QString path = zipOf({{"a.rle", glider}, {"b.rle", glider}});
        QByteArray bytes = must(readFile(path));
        // In the archive's list, each file now claims to be a little over half of the limit.
        constexpr int sizeField = 24;
        for (qsizetype at = bytes.indexOf("PK\x01\x02"); at >= 0; at = bytes.indexOf("PK\x01\x02", at + 1))
            qToLittleEndian<quint32>(largestFile / 2 + 1, bytes.data() + at + sizeField);
        must(writeFile(path, bytes));
        VERIFY_CONTAINS(messageOf(importFile(path)), "unpacked, the zip archive passes the limit");
    }
};

QTEST_GUILESS_MAIN(ArchiveTest)
#include "archive_test.moc"

#include "core/base/files.h"
#include "core/level/import.h"
#include "tests/support/support.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::test;

namespace {

QStringList pages()
{
    QStringList paths{sourcePath("README.md")};
    for (const QFileInfo& page : QDir(sourcePath("docs")).entryInfoList({"*.md"}))
        paths << page.filePath();
    return paths;
}

QStringList captures(const QString& pattern, const QString& text)
{
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    QStringList found;
    for (const QRegularExpressionMatch& match : expression.globalMatch(text))
        found << match.captured(1);
    return found;
}

void addEach(const QString& pattern)
{
    QTest::addColumn<QString>("page");
    QTest::addColumn<QString>("found");
    int count = 0;
    for (const QString& page : pages()) {
        for (const QString& found : captures(pattern, must(readFile(page))))
            QTest::addRow("%s %d", qPrintable(QFileInfo(page).fileName()), ++count) << page << found;
    }
    QVERIFY(count > 0);
}

QString blockOf(const QString& language)
{
    return "^```" + language + R"(\n([^`]*)^```)";
}

/// "..." in what the manual shows stands for any text.
bool matches(const QString& shown, const QString& printed)
{
    QStringList parts = shown.simplified().split("...");
    for (QString& part : parts)
        part = QRegularExpression::escape(part);
    return QRegularExpression(QRegularExpression::anchoredPattern(parts.join(".*")))
        .match(printed.simplified())
        .hasMatch();
}

} // namespace

class ExamplesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void commandsPrintWhatIsShown_data() { addEach(blockOf("console")); }
    void commandsPrintWhatIsShown()
    {
        QFETCH(const QString, found);
        const QTemporaryDir folder;
        QVERIFY(
            QFile::link(QFileInfo(sourcePath("resources")).absoluteFilePath(), folder.filePath("resources")));
        for (const QString& example : ('\n' + found).split("\n$ ", Qt::SkipEmptyParts)) {
            const QString command = example.section('\n', 0, 0);
            const Run run = runProgram("bash", {"-ec", R"(cd "$1"; PATH="$2:$PATH"; )" + command, "example",
                                                folder.path(), QFileInfo(programPath({})).absolutePath()});
            QVERIFY2(run.exitCode == 0, qPrintable(command + '\n' + run.errors));
            QVERIFY2(matches(example.section('\n', 1), run.out), qPrintable(command + '\n' + run.out));
        }
    }

    void filesOpenWithoutAWarning_data() { addEach(blockOf("json")); }
    void filesOpenWithoutAWarning()
    {
        QFETCH(const QString, found);
        tiled::TileMapping mapping;
        QCOMPARE(must(importBytes(found.toUtf8(), mapping)).loaded.warnings, QStringList());
    }

    void devKnowsItsCommands_data() { addEach(R"(\./dev (\w+))"); }
    void devKnowsItsCommands()
    {
        QFETCH(const QString, found);
        VERIFY_CONTAINS(runProgram(sourcePath("dev"), {"--help"}).out, "\n  " + found + ' ');
    }

    void linksLeadSomewhere_data() { addEach(R"(\]\((?!https?:)([^)]+)\))"); }
    void linksLeadSomewhere()
    {
        QFETCH(const QString, page);
        QFETCH(const QString, found);
        const QString target =
            found.startsWith('#') ? page : QFileInfo(page).dir().filePath(found.section('#', 0, 0));
        QVERIFY2(QFile::exists(target), qPrintable(found));
        if (!found.contains('#'))
            return;
        QStringList anchors = captures("^#+ (.*)$", must(readFile(target)));
        for (QString& heading : anchors)
            heading = heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
        QVERIFY2(anchors.contains(found.section('#', 1)), qPrintable(found));
    }
};

QTEST_GUILESS_MAIN(ExamplesTest)
#include "examples_test.moc"

#include "core/base/files.h"
#include "core/level/import.h"
#include "tests/support/support.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::test;

namespace {

QStringList filesInDocs(const QStringList& names)
{
    QStringList paths;
    for (QDirIterator file(sourcePath("docs"), names, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        paths << QFileInfo(file.next()).canonicalFilePath();
    paths.sort();
    return paths;
}

QStringList pages()
{
    return filesInDocs({"*.md"}) << sourcePath("README.md");
}

QStringList captures(const QString& pattern, const QString& text)
{
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    QStringList found;
    for (const QRegularExpressionMatch& match : expression.globalMatch(text))
        found << match.captured(1);
    return found;
}

const QString localLink = R"(\]\((?!https?:)([^)]+)\))";

/// Returns the files that a page links to or shows.
QStringList targetsOf(const QString& page)
{
    QStringList paths;
    for (const QString& link : captures(localLink, must(readFile(page))))
        paths << QFileInfo(QFileInfo(page).dir(), link.section('#', 0, 0)).canonicalFilePath();
    return paths;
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

    void linksLeadSomewhere_data() { addEach(localLink); }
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

    void theContentsListEveryPage()
    {
        const QString contents = QFileInfo(sourcePath("docs/README.md")).canonicalFilePath();
        const QStringList listed = targetsOf(contents) << contents;
        for (const QString& page : filesInDocs({"*.md"}))
            QVERIFY2(listed.contains(page), qPrintable(page));
    }

    void everyPictureIsShown()
    {
        QStringList shown;
        for (const QString& page : pages())
            shown << targetsOf(page);
        for (const QString& picture : filesInDocs({"*.png", "*.webp"}))
            QVERIFY2(shown.contains(picture), qPrintable(picture));
    }

    void guidesHoldNoCodeAndNoKeyThatCannotChange()
    {
        const QStringList guides = filesInDocs({"*.md"}).filter("/docs/guides/");
        QVERIFY(!guides.isEmpty());
        for (const QString& guide : guides) {
            const QString text = QString(must(readFile(guide))).remove(QRegularExpression("<kbd .*?</kbd>"));
            QCOMPARE(captures(R"((`|\b(?:Ctrl|Alt|Shift|Enter|Esc|Space|F\d+)\b))", text), QStringList());
        }
    }
};

QTEST_GUILESS_MAIN(ExamplesTest)
#include "examples_test.moc"

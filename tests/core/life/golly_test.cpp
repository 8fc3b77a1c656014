#include "core/base/files.h"
#include "core/life/engines/engine.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QDirIterator>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

/// Compares with bgolly, on the patterns that Debian's golly package installs.
class GollyTest : public QObject {
    Q_OBJECT

    /// bgolly's output has no position, so shapes are compared from their top-left.
    static std::vector<Cell> shapeOf(const Cells& cells)
    {
        std::vector<Cell> shape;
        const Cell corner = cells.bounds().value_or(Rect{}).topLeft();
        cells.forEachAlive([&](Cell cell) { shape.push_back(cell - corner); });
        std::ranges::sort(shape, std::less{});
        return shape;
    }

    void compare(const QString& path, const Snapshot& start, int generations)
    {
        const QString out = m_folder.filePath("out.rle");
        QFile::remove(out);
        runProgram("bgolly",
                   {"-q", "-q", "-m", QString::number(start.generation + generations), "-o", out, path});
        // The grid is left out, so that nothing is clipped on the way back in.
        QByteArray theirs = must(readFile(out));
        theirs.replace(start.rule.text().toUtf8(), "B3/S23");

        const auto engine = makeTileEngine(start);
        must(engine->advance(generations, false));
        QVERIFY2(shapeOf(engine->snapshot().cells) == shapeOf(patternFrom(theirs).cells),
                 qPrintable(path + ' ' + start.rule.text()));
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void everyLifeLikePatternRunsAsInGolly()
    {
        int compared = 0;
        for (QDirIterator files("/usr/share/golly/Patterns", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            if (path.endsWith(".lua"))
                continue;
            const auto loaded = loadLevel(path);
            if (!loaded) {
                VERIFY_CONTAINS(messageOf(loaded), "not supported");
                continue;
            }
            compare(path, std::get<Snapshot>(loaded->level.content), 61);
            ++compared;
        }
        qInfo() << compared << "patterns compared";
        QVERIFY(compared > 155);
    }

    void gollyReadsOurPlaintextAndGzip()
    {
        Random random(9);
        const Snapshot start{withSoup({}, Rect::around({3, -2}, 18), 1, 9, random)};
        for (const char* name : {"ours.cells", "ours.cells.gz", "ours.rle.gz"}) {
            must(saveLevel({start, {"Title", "Author", "Two\nlines"}}, m_folder.filePath(name)));
            compare(m_folder.filePath(name), start, 45);
        }
    }

    void gollyReadsWhatWeWrite()
    {
        Random random(8);
        for (const char* rule : {"B3/S23", "B36/S23", "B2/S", "B3/S23:P17,32", "B3678/S34678:P41,0",
                                 "B03/S23", "B017/S1:P40,33", "B0123478/S34678"}) {
            Snapshot start{.rule = must(parseRule(rule)), .generation = random.below(10)};
            start.cells = withSoup({}, Rect::around({3, -2}, 18), 1, 3, random).clipped(start.rule.grid());
            const QString path = m_folder.filePath("ours.rle");
            must(saveLevel({start, {"Title", "Author", "Two\nlines"}}, path));
            compare(path, start, 45);
        }
    }
};

QTEST_GUILESS_MAIN(GollyTest)
#include "golly_test.moc"

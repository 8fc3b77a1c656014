#include "app/daleks/drawing/animation.h"
#include "app/lemonade/drawing/buildings/styles.h"
#include "app/lemonade/drawing/town_painter.h"
#include "app/life/drawing/life_painter.h"
#include "app/model/life/runner.h"
#include "app/ui/game_loop.h"
#include "core/daleks/turn.h"
#include "tests/support/support.h"

#include <QDirIterator>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

struct Counter final : Ticker {
    bool isMoving() const override { return ticks < stopAt; }
    double ticksPerSecond() const override { return 32; }
    void tick() override { ++ticks; }
    void frame(double) override {}

    int ticks = 0;
    int stopAt = 1000;
};

QImage pictureOf(BoardPainter& painter, const Camera& camera)
{
    QImage image(camera.view().size(), QImage::Format_RGB32);
    QPainter pen(&image);
    painter.paint(pen, camera);
    return image;
}

} // namespace

class PartsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void ticksDoNotDependOnTheFrameRate()
    {
        for (const int frames : {4, 64, 512}) {
            Counter counter;
            GameLoop loop;
            loop.drive(&counter);
            for (int frame = 0; frame < frames; ++frame)
                loop.advance(1.0 / frames);
            QCOMPARE(counter.ticks, 32);
        }
    }

    void theLoopSleepsWhenSuspendedOrStill()
    {
        Counter counter;
        counter.stopAt = 2;
        GameLoop loop;
        loop.drive(&counter);
        loop.setSuspended(true);
        loop.advance(1);
        QVERIFY(!loop.isRunning() && counter.ticks == 0);
        loop.setSuspended(false);
        QVERIFY(loop.isRunning());
        QTRY_VERIFY(!loop.isRunning());
        QCOMPARE(counter.ticks, 2);
    }

    void aBusyRunnerDropsOldWorkAndCanBeDestroyed()
    {
        Runner runner;
        std::vector<life::Snapshot> seen;
        connect(&runner, &Runner::advanced, this,
                [&](const Runner::Frame& frame) { seen.push_back(frame.snapshot); });
        runner.load(patternFrom("bo$2bo$3o!"), {});
        runner.runTo(life::farthest);
        QTest::qSleep(20);
        runner.runTo(0);
        runner.load(patternFrom("3o!"), {});
        runner.runTo(3);
        QTRY_VERIFY(!seen.empty() && seen.back().generation == 3);
        QVERIFY(std::ranges::all_of(
            seen, [](const life::Snapshot& snapshot) { return populationOf(snapshot) == 3; }));
        runner.load(patternFrom("bo$2bo$3o!"), {});
        runner.runTo(life::farthest);
    }

    void aBlastShowsItsRingsAndEndsOnTheSettledBoard()
    {
        const daleks::Position position{boardFrom({"D@...D"})};
        const daleks::Turn turn = must(daleks::play(position, daleks::Move::Blast));
        Animation animation;
        animation.reset(position.board);
        animation.start(turn.beats, turn.after.board);
        QList<int> rings;
        for (int ms = 0; ms < 480; ms += Animation::tickMs, animation.tick()) {
            if (ms % 60 == 0)
                rings << animation.rings();
        }
        QCOMPARE(rings, (QList<int>{1, 2, 3, 4, 3, 2, 1, 0}));
        animation.finish();
        QCOMPARE(rowsOf(animation.board()), Rows{".@..D."});
        QVERIFY((animation.takeSounds() == std::vector{Sound("daleks/blast"), Sound("daleks/crash")}));
    }

    void cellsAreDrawnAndPickedExactlyFarFromTheOrigin()
    {
        const life::Snapshot far =
            patternFrom("#CXRLE Pos=4611686018427387000,-4611686018427387001\nx = 3, y = 1\nobo!");
        const Cell first = must(far.cells.bounds()).topLeft();
        LifePainter painter([&]() -> const auto& { return far; });
        Camera camera;
        camera.setView({400, 300}, 1);
        camera.setLimits(painter.limits());
        painter.fit(camera);
        camera.zoom(1.7, {130, 90});
        const QImage image = pictureOf(painter, camera);
        for (int x = 0; x < 3; ++x) {
            const QPointF middle = camera.toView(first + Cell{x, 0}, {0.5, 0.5});
            QCOMPARE(camera.cellAt(middle), (first + Cell{x, 0}));
            QCOMPARE(image.pixelColor(middle.toPoint()).green() > 200, x != 1);
        }
        // All the way out, the pattern is still one bright pixel.
        camera.zoom(0x1p-70, camera.toView(first));
        const QImage whole = pictureOf(painter, camera);
        const std::span pixels(reinterpret_cast<const QRgb*>(whole.constBits()), std::size_t{400} * 300);
        QCOMPARE(std::ranges::count_if(pixels, [](QRgb pixel) { return qGreen(pixel) > 200; }), 1);
    }

    void theGroundHasNoSeamsAtAnyZoom()
    {
        const lemonade::Town town{.ground = {40, 120, lemonade::Ground::Road}};
        TownPainter painter(town);
        Camera camera;
        camera.setView({301, 203}, 1);
        camera.setLimits(painter.limits());
        camera.centreOn({20, 15}, {0.37, 0.11});
        for (int step = 0; step < 12; ++step, camera.zoom(1.23, {77, 50})) {
            const QImage image = pictureOf(painter, camera);
            for (int i = 0; i < image.width() * image.height(); ++i)
                QCOMPARE(image.pixel(i % image.width(), i / image.width()), 0xFF5B6270);
            const Cell cell = painter.cellAt(camera, {100.25, 100.5});
            QVERIFY(painter.outline(camera, cell).containsPoint({100.25, 100.5}, Qt::OddEvenFill));
        }
    }

    void everyDrawingRendersAndEveryObjectHasOne()
    {
        int drawings = 0;
        for (QDirIterator files(":/art", QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             ++drawings) {
            const QString name = files.next().mid(6).chopped(4);
            const QImage image =
                renderArt(name, 96, {{"se", "front", "way-0", "x-0", "due-1", "shut"}}).toImage();
            QImage blank = image;
            blank.fill(Qt::transparent);
            QVERIFY2(image != blank, qPrintable(name));
        }
        QVERIFY(drawings > 100);
        for (const lemonade::ObjectType type : lemonade::objectTypesInPaletteOrder())
            QVERIFY2(countVariants(specOf(type).drawing) > 0 || buildingStyleOf(type, 1),
                     specOf(type).id.c_str());
    }
};

QTEST_MAIN(PartsTest)
#include "parts_test.moc"

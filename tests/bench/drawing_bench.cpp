// Times whole frames of each game's painter at 1280 x 800, and how soon the window answers while Life runs.
#include "app/daleks/drawing/daleks_painter.h"
#include "app/lemonade/drawing/effects.h"
#include "app/lemonade/drawing/town_painter.h"
#include "app/life/drawing/life_painter.h"
#include "app/model/life/life_session.h"
#include "core/daleks/game.h"
#include "core/life/soup.h"
#include "tests/bench/timing.h"
#include "tests/support/app.h"
#include "tests/support/days.h"

#include <QElapsedTimer>

#include <cmath>
#include <cstdio>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

/// Does whatever else belongs to a frame, after the board has been painted.
using RestOfFrame = std::function<void(QPainter&, const Camera&)>;

Times timeFrames(BoardPainter& painter, double zoom, std::size_t count, const RestOfFrame& rest = {})
{
    QImage frame(1280, 800, QImage::Format_RGB32);
    Camera camera;
    camera.setView(frame.size(), 1);
    camera.setLimits(painter.limits());
    painter.fit(camera);
    camera.zoom(zoom, frame.rect().center());
    return timeEach(count, [&] {
        QPainter pen(&frame);
        painter.paint(pen, camera);
        if (rest)
            rest(pen, camera);
    });
}

void measure(const char* name, BoardPainter& painter, const RestOfFrame& rest = {})
{
    const Times times = timeFrames(painter, 1, 200, rest);
    std::printf("%-48s %8.1f %8.1f\n", name, times.median, times.first);
}

void measureWorstZoom(const char* name, const life::Snapshot& pattern)
{
    LifePainter painter([&]() -> const auto& { return pattern; });
    Times worst{};
    for (int power = -8; power <= 14; ++power) {
        const Times times = timeFrames(painter, std::ldexp(1.0, power), 21);
        worst = {.median = std::max(worst.median, times.median), .first = std::max(worst.first, times.first)};
    }
    std::printf("%-48s %8.1f %8.1f\n", name, worst.median, worst.first);
}

/// The longest that a timer is kept waiting is the longest that a key or a click would be.
void measureAnswering(const char* name, const life::Snapshot& pattern)
{
    App app;
    app.window.resize(1280, 800);
    app.open({pattern});
    QTest::qWait(500);
    auto& session = app.session<LifeSession>();
    session.playhead().setSpeed(Playhead::fastest - 8);
    session.setRunning(true);
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
    ticker.start(1);
    sinceTick.start();
    QEventLoop loop;
    QTimer::singleShot(4000, &loop, &QEventLoop::quit);
    loop.exec();

    QElapsedTimer halting;
    halting.start();
    session.setRunning(false);
    while (session.playhead().isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    std::printf("%-48s %8lld %8lld   at generation %s\n", name, longest, halting.elapsed(),
                qPrintable(QString::number(session.snapshot().generation)));
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    std::printf("%-48s %8s %8s\n", "A frame at 1280 x 800, in ms", "median", "first");

    Random random(1);
    const life::Snapshot soup{life::withSoup({}, {0, 0, 4095, 4095}, 1, 3, random)};
    const auto galaxy = std::get<life::Snapshot>(
        must(loadLevel("/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz")).level.content);
    measureWorstZoom("Life, a 4096 x 4096 soup, at its worst zoom", soup);
    measureWorstZoom("Life, metapixel-galaxy, at its worst zoom", galaxy);

    Animation animation;
    animation.reset(daleks::scatterBoard(daleks::classicRules(), 10, random));
    DaleksPainter board(animation);
    measure("Scrapyard, board 10", board);

    lemonade::Game game(shippedTown("junction"), 1);
    while (game.morning().buyForPitcher(lemonade::Product::Lemonade)) {
    }
    game.open();
    run(*game.day(), [&] { return game.day()->timeOfDay() >= 0.5; });
    TownPainter town(game.atlas().town());
    town.show(*game.day(), 0.5);
    Effects effects;
    measure("Junction at midday, with a tick", town, [&](QPainter& pen, const Camera& camera) {
        effects.paint(pen, camera, *game.day(), 0.5);
        effects.tick(game.day()->tick());
    });

    std::printf("\n%-48s %8s %8s\n", "Life flat out for 4 s; the longest wait, in ms", "input", "pause");
    measureAnswering("A 4096 x 4096 soup", soup);
    measureAnswering("metapixel-galaxy", galaxy);
    std::printf("\n");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

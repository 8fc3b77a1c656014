// Times whole frames of each game's painter at 1280 x 800.
#include "app/daleks/daleks_painter.h"
#include "app/lemonade/drawing/town_painter.h"
#include "app/life/life_painter.h"
#include "core/daleks/game.h"
#include "core/life/soup.h"
#include "tests/support/days.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <cstdio>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

void measure(
    const char* name, BoardPainter& painter, double zoom, const std::function<void()>& step = [] {})
{
    QImage frame(1280, 800, QImage::Format_RGB32);
    Camera camera;
    camera.setView(frame.size(), 1);
    camera.setLimits(painter.limits());
    painter.fit(camera);
    camera.zoom(zoom, frame.rect().center());
    std::vector<double> times(200);
    for (double& milliseconds : times) {
        QElapsedTimer timer;
        timer.start();
        step();
        QPainter pen(&frame);
        painter.paint(pen, camera);
        milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    const double first = times.front();
    std::ranges::sort(times);
    std::printf("%-48s %8.1f %8.1f\n", name, times[times.size() / 2], first);
}

} // namespace

int main(int argc, char** argv)
try {
    const QGuiApplication application(argc, argv);
    std::printf("%-48s %8s %8s\n", "A frame at 1280 x 800, in ms", "median", "first");

    Random random(1);
    const life::Snapshot soup{life::withSoup({}, {0, 0, 2047, 2047}, 1, 3, random)};
    LifePainter life([&]() -> const auto& { return soup; });
    measure("Life, a 2048 x 2048 soup, all in view", life, 1);
    measure("Life, the same at a pixel a cell", life, 4);

    Animation animation;
    animation.reset(daleks::scatterBoard(daleks::classicRules(), 10, random));
    DaleksPainter board(animation);
    measure("Scrapyard, board 10", board, 1);

    lemonade::Game game(shippedTown("junction"), 1);
    while (game.morning().buyForPitcher()) {
    }
    game.open();
    run(*game.day(), [&] { return game.day()->timeOfDay() >= 0.5; });
    TownPainter town(game.atlas().town());
    town.show(*game.day(), 0.5);
    measure("Junction at midday, with a tick", town, 1, [&] { town.effects().tick(game.day()->tick()); });
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

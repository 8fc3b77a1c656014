// Times whole frames of each game's painter at 1280 x 800.
#include "app/daleks/daleks_painter.h"
#include "app/lemonade/drawing/town_painter.h"
#include "app/life/life_painter.h"
#include "core/daleks/game.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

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

void measureTown(const char* name, const lemonade::Town& town, double zoom)
{
    lemonade::Business business(5000);
    while (business.buyForPitcher()) {
    }
    lemonade::Day day(town, business, 1);
    while (day.ticks() < lemonade::duskTick / 2)
        day.tick();
    TownPainter painter(town);
    painter.show(day, 0.5);
    measure(name, painter, zoom, [&] { painter.effects().tick(day.tick()); });
}

lemonade::Town tiled(const lemonade::Town& block, int side)
{
    lemonade::Town town{.ground = {side, side}, .scenario = {.walkers = lemonade::mostWalkers}};
    town.ground.forEach([&](Cell slot, lemonade::Ground) {
        const Cell source{slot.x % block.ground.width(), slot.y % block.ground.height()};
        town.ground[slot] = block.ground[source];
        const lemonade::TownObject* object = block.objectAt(block.cellOf(source));
        const bool isMiddleBlock =
            slot - source == Cell{side / 2 / block.ground.width() * block.ground.width(),
                                  side / 2 / block.ground.height() * block.ground.height()};
        if (object && (object->type != lemonade::ObjectType::Stand || isMiddleBlock))
            town.objects[town.cellOf(slot)] = *object;
    });
    return town;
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

    const auto town =
        std::get<lemonade::Town>(must(loadLevel(":/levels/lemonade/lemon-grove.town.json")).level.content);
    measureTown("Lemon Grove at midday, with a tick", town, 1);
    measureTown("256 x 256 town, 5,000 a day, furthest zoom", tiled(town, 256), 0.01);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

// Times a 256 x 256 town: routes, the tick alone, and tick and frame together at 1280 x 800.
#include "app/lemonade/drawing/town_painter.h"
#include "tests/bench/timing.h"
#include "tests/support/days.h"

#include <QGuiApplication>
#include <cstdio>
#include <sys/resource.h>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

constexpr int side = 256;

/// A shipped town over and over, with one stand in the middle.
Town city(int walkersADay)
{
    const Town block = shippedTown("junction")->town();
    const Cell size{block.ground.width(), block.ground.height()};
    Town town{.ground = {side, side}, .scenario = {.walkers = walkersADay, .eventChance = 0}};
    town.ground.forEach([&](Cell slot, Ground) {
        const Cell source{slot.x % size.x, slot.y % size.y};
        town.ground[slot] = block.ground[source];
        const TownObject* object = block.objectAt(block.cellOf(source));
        const bool isMiddleBlock =
            slot - source == Cell{side / 2 / size.x * size.x, side / 2 / size.y * size.y};
        if (object && (object->type != ObjectType::Stand || isMiddleBlock))
            town.objects.put(town.cellOf(slot), *object);
    });
    return town;
}

/// An ordinary day, at the first moment with this many people out.
Day dayWith(int walkers)
{
    constexpr int aDayForEachOut = 8;
    const SharedAtlas atlas = atlasOf(city(walkers * aDayForEachOut));
    Business business(20'000);
    while (business.buyForPitcher()) {
    }
    Day day(atlas, business, planDay(*atlas, business, 1));
    while (std::ssize(day.walkers()) < walkers) {
        require(!day.isOver(), "the crowd is large enough");
        day.tick();
    }
    return day;
}

void measureRoutes()
{
    const Town town = city(1);
    Router router(town, Mover::Person);
    Random random(1);
    const auto openTile = [&] {
        Cell cell = town.find(ObjectType::Stand).front();
        while (router.terrain().factor(cell) == 0)
            cell = town.cellOf({random.below(side), random.below(side)});
        return cell;
    };
    std::vector<Cell> ends(1001);
    std::ranges::generate(ends, openTile);
    std::size_t next = 0;
    const Times times = timeEach(1000, [&] { ++next, router.find(ends[next - 1], ends[next]); });
    std::printf("%-58s %7.2f %7.2f\n", "A route between random tiles", times.median, times.high);
}

double measureTick(int walkers)
{
    const Day start = dayWith(walkers);
    std::int64_t out = 0;
    std::int64_t unrouted = 0;
    constexpr int ticks = 90;
    Day counted = start;
    for (int tick = 0; tick < ticks; ++tick) {
        counted.tick();
        out += std::ssize(counted.walkers());
        unrouted += std::ranges::count_if(counted.walkers(), [](const Walker& walker) {
            return walker.activity == Activity::Routing && walker.motion.hasArrived();
        });
    }
    std::array<Times, 7> runs{};
    std::ranges::generate(runs, [&] {
        Day day = start;
        return timeEach(ticks, [&] { day.tick(); });
    });
    std::ranges::sort(runs, {}, &Times::median);
    const Times times = runs[runs.size() / 2];
    const QString name =
        QString("A tick, %1 people out, %2 of them awaiting a route").arg(out / ticks).arg(unrouted / ticks);
    std::printf("%-58s %7.2f %7.2f\n", qPrintable(name), times.median, times.high);
    return times.median / static_cast<double>(out);
}

void measureFrames(const Day& start, int tileWidth, bool pans)
{
    Day day = start;
    TownPainter painter(day.town());
    QImage frame(1280, 800, QImage::Format_RGB32);
    Camera camera;
    camera.setView(frame.size(), 1);
    camera.setLimits(painter.limits());
    painter.fit(camera);
    camera.zoom(tileWidth / camera.scale(), frame.rect().center());
    const Times times = timeEach(150, [&] {
        painter.effects().tick(day.tick());
        painter.show(day, 0.5);
        camera.pan(pans ? QPointF(5, 3) : QPointF());
        QPainter pen(&frame);
        painter.paint(pen, camera);
    });
    const QString name = QString("Tick and frame, %1 people, %2 px tiles%3")
                             .arg(start.walkers().size())
                             .arg(camera.scale())
                             .arg(pans ? ", panning" : "");
    std::printf("%-58s %7.2f %7.2f %7.0f\n", qPrintable(name), times.median, times.high, times.first);
}

} // namespace

int main(int argc, char** argv)
try {
    const QGuiApplication application(argc, argv);
    std::printf("%-58s %7s %7s %7s\n", "A 256 x 256 town, in ms", "median", "95th", "first");
    measureRoutes();
    const double few = measureTick(1000);
    std::printf("Ten times the people cost %.1f times as much.\n", 10 * measureTick(10'000) / few);
    const Day day = dayWith(2000);
    for (const int tileWidth : {16, 32, 64, 128, 256})
        measureFrames(day, tileWidth, false);
    measureFrames(day, 16, true);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("Peak memory of all the above: %ld MB\n", usage.ru_maxrss / 1024);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

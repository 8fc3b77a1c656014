// Times a 256 x 256 town: routes, the tick alone, and tick and frame together at 1280 x 800, both alone and
// in the window. It then finds the longest that the largest town keeps the window waiting.
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/lemonade_screen.h"
#include "core/lemonade/players/active_player.h"
#include "core/lemonade/players/planner.h"
#include "core/lemonade/town/town_generator.h"
#include "tests/bench/timing.h"
#include "tests/support/app.h"
#include "tests/support/days.h"

#include <QApplication>
#include <QThread>
#include <cstdio>
#include <sys/resource.h>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

constexpr int side = 256;
/// At the busiest time, about one in this many of a day's people is out.
constexpr int aDayForEachOut = 8;

/// Returns a shipped town over and over, with one stand in the middle.
Town city(int walkersADay)
{
    const Town block = shippedTown("junction")->town();
    const Cell size{block.ground.width(), block.ground.height()};
    Town town{.ground = {side, side}, .scenario = {.walkers = walkersADay, .eventChance = 0}};
    town.ground.forEach([&](Cell slot, Ground) {
        const Cell source{slot.x % size.x, slot.y % size.y};
        town.ground[slot] = block.ground[source];
        const auto found = block.objects.byAnchor().find(block.cellOf(source));
        if (found == block.objects.end() || !town.containsAll(found->second.cellsFrom(town.cellOf(slot))))
            return;
        const bool isMiddleBlock =
            slot - source == Cell{side / 2 / size.x * size.x, side / 2 / size.y * size.y};
        if (found->second.type != ObjectType::Stand || isMiddleBlock)
            town.objects.put(town.cellOf(slot), found->second);
    });
    return town;
}

/// Returns the city with a canal every sixteen tiles, which each street bridges, and large buildings between.
Town canalCity(int walkersADay)
{
    Town town = city(walkersADay);
    const Cell stand = town.find(ObjectType::Stand).front();
    town.ground.forEach([&](Cell slot, Ground ground) {
        const Cell cell = town.cellOf(slot);
        if (((cell.x - stand.x + 8) & 15) >= 2)
            return;
        town.objects.clearArea(Rect::around(cell, 0));
        const bool isStreet = isPaved(ground) || carriesCars(ground);
        town.ground[slot] = isStreet ? paintedOver(ground, Ground::Water) : Ground::Water;
    });
    town.ground.forEach([&](Cell slot, Ground) {
        const Cell anchor = town.cellOf(slot);
        const TownObject school{.type = ObjectType::School, .size = {3, 2}};
        const Rect cells = school.cellsFrom(anchor);
        bool isFree = anchor.x % 4 == 0 && anchor.y % 3 == 0 && town.containsAll(cells) &&
                      stepsBetween(anchor, stand) > 4;
        forEachCell(cells, [&](Cell cell) {
            isFree = isFree && !carriesCars(town.groundAt(cell)) && !specOf(town.groundAt(cell)).hasWater;
        });
        if (isFree) {
            town.objects.clearArea(cells);
            town.objects.put(anchor, school);
        }
    });
    return town;
}

/// Returns an ordinary day, at the first moment with this many people out.
Day dayWith(int walkers, Town (*townFor)(int walkersADay) = city)
{
    const SharedAtlas atlas = atlasOf(townFor(walkers * aDayForEachOut));
    Business business(20'000);
    for (bool hasBought = true; hasBought;)
        hasBought = business.buyForPitcher(Product::Lemonade).has_value();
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
    const Times times = timeEach(1000, [&] {
        router.find(ends[next], ends[next + 1]);
        ++next;
    });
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
    Effects effects;
    QImage frame(1280, 800, QImage::Format_RGB32);
    Camera camera;
    camera.setView(frame.size(), 1);
    camera.setLimits(painter.limits());
    camera.fit({}, {projectCentre(day.field().stand()), QSizeF(0.01, 0.01)}, tileWidth);
    const Times times = timeEach(150, [&] {
        effects.tick(day.tick());
        painter.show(day, 0.5);
        camera.pan(pans ? QPointF(5, 3) : QPointF());
        QPainter pen(&frame);
        painter.paint(pen, camera);
        effects.paint(pen, camera, day, 0.5);
    });
    const QString name = QString("Tick and frame, %1 people, %2 px tiles%3")
                             .arg(start.walkers().size())
                             .arg(camera.scale())
                             .arg(pans ? ", panning" : "");
    std::printf("%-58s %7.2f %7.2f %7.0f\n", qPrintable(name), times.median, times.high, times.first);
}

/// Times what the loop does for one frame, with the bar, the panel and all that Qt then repaints.
void measureWindow(int walkers, int tileWidth)
{
    App app;
    app.window.resize(1280, 800);
    Town town = city(walkers * aDayForEachOut);
    town.scenario.startCash = 20'000;
    app.open({town});
    auto& stand = app.session<LemonadeSession>();
    for (bool hasBought = true; hasBought;)
        hasBought = stand.perform({Verb::Pitcher}).has_value();
    must(stand.moveOn());
    require(QTest::qWaitFor([&] { return stand.isMoving(); }), "the day begins");
    // The frames are driven from here, so that the loop's timer adds none of its own.
    app.services.loop.drive(nullptr);
    while (std::ssize(stand.day()->walkers()) < walkers) {
        require(stand.isStandOpen(), "the crowd is large enough");
        stand.tick();
    }

    auto& screen = app.screen<LemonadeScreen>();
    Canvas& canvas = app.window.currentTab()->canvas();
    canvas.zoomBy(tileWidth / canvas.camera().scale());
    const QString name = QString("Tick and frame in the window, %1 people, %2 px tiles")
                             .arg(stand.day()->walkers().size())
                             .arg(canvas.camera().scale());
    const Times times = timeEach(150, [&] {
        screen.tick();
        screen.frame(0.5);
        // A label's new text takes one round to be laid out and another to be painted.
        QApplication::processEvents();
        QApplication::processEvents();
    });
    std::printf("%-58s %7.2f %7.2f %7.0f\n", qPrintable(name), times.median, times.high, times.first);
}

/// Times every frame of a whole day in a town of the summer, while the active player calls and answers.
void measureSummerDay(const char* id)
{
    App app;
    app.window.resize(1280, 800);
    app.open({shippedTown(id)->town()});
    auto& screen = app.screen<LemonadeScreen>();
    auto& stand = app.session<LemonadeSession>();
    const int lastDay = stand.atlas().scenario().days;
    Game rehearsal = *stand.businessGame();
    Seat seat(rehearsal);
    carryOut(planMorning(seat.view(), {.lastDay = lastDay}), seat);
    must(seat.act({Verb::Open}));
    playDayActively(seat, lastDay);

    screen.cards().clear();
    std::vector<double> frames;
    for (const lemonade::Action& action : seat.actions()) {
        if (action.verb != Verb::Wait)
            must(stand.perform(action));
        app.services.loop.drive(nullptr);
        for (int tick = 0; action.verb == Verb::Wait && tick < action.number && stand.isStandOpen(); ++tick) {
            if (screen.cards().isOpen())
                screen.cards().clear();
            frames.push_back(millisecondsOf([&] {
                screen.tick();
                screen.frame(0.5);
                QApplication::processEvents();
                QApplication::processEvents();
            }));
        }
    }
    std::ranges::sort(frames);
    std::printf("A whole day in the window, %-31s %7.2f %7.2f\n", id, frames[frames.size() / 2],
                frames[frames.size() * 95 / 100]);
}

/// Prints the longest that the window's thread is busy at a stretch, from `act` until all work that it has
/// started in the background is done and has been delivered.
void measureStall(const char* name, const std::function<void()>& act)
{
    double longest = millisecondsOf(act);
    for (int quietRounds = 0; quietRounds < 3;) {
        quietRounds = jobThreads().activeThreadCount() == 0 ? quietRounds + 1 : 0;
        longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
        QThread::msleep(5);
    }
    std::printf("%-58s %7.0f\n", name, longest);
}

void measureLargestTown()
{
    std::printf("\n%-58s %7s\n", "A generated 1024 x 1024 town, in ms", "stall");
    App app;
    app.window.resize(1280, 800);
    app.open({generateTown({1, largestTownSide, largestTownSide, Layout::ZigzagOdd})});
    auto& stand = app.session<LemonadeSession>();
    jobThreads().waitForDone();
    QApplication::processEvents();

    measureStall("Showing the whole town", [&] { app.press(Qt::Key_W); });
    app.press(Qt::Key_W);
    measureStall("Opening the stand", [&] { app.press({Qt::Key_B, Qt::Key_Return}); });
    require(stand.isStandOpen(), "the day begins");
    stand.setPace(Pace::Paused);
    stand.tick();
    measureStall("Keeping the game during the day", [&] { stand.keepNow(); });
    double lastTick = 0;
    while (stand.isStandOpen())
        lastTick = millisecondsOf([&] { stand.tick(); });
    std::printf("%-58s %7.0f\n", "Ending the day", lastTick);
    jobThreads().waitForDone();
    measureStall("Going on to the next morning", [&] { app.press(Qt::Key_Return); });
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    std::printf("%-58s %7s %7s %7s\n", "A 256 x 256 town, in ms", "median", "95th", "first");
    measureRoutes();
    const double few = measureTick(1000);
    std::printf("Ten times the people cost %.1f times as much.\n", 10 * measureTick(10'000) / few);
    const Day day = dayWith(2000);
    for (const int tileWidth : {16, 32, 64, 128, 256})
        measureFrames(day, tileWidth, false);
    measureFrames(day, 16, true);
    std::printf("With bridges and large buildings:\n");
    const Day canalDay = dayWith(2000, canalCity);
    for (const int tileWidth : {16, 64, 136})
        measureFrames(canalDay, tileWidth, false);
    measureFrames(canalDay, 16, true);
    measureFrames(canalDay, 136, true);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("Peak memory of all the above: %ld MB\n", usage.ru_maxrss / 1024);
    for (const int tileWidth : {16, 64, 256})
        measureWindow(2000, tileWidth);
    for (const char* id : {"junction", "cockle-sands", "lantern-quay", "midsummer-fair"})
        measureSummerDay(id);
    measureLargestTown();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

// Times Life's preview in the window: from a move of the pointer to the painted ghost, then the verdict, and
// a search for a place.
#include "app/life/life_screen.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/settling.h"
#include "core/life/soup.h"
#include "tests/bench/timing.h"
#include "tests/support/app.h"

#include <cstdio>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

life::Cells cellsOfPart(const char* name)
{
    return std::ranges::find(life::builtInLibrary().parts, name, &life::CircuitPart::name)->cells;
}

life::Cells soupOf(std::int64_t side, std::int64_t generations)
{
    Random random(QRandomGenerator::global()->generate());
    return life::advanced({life::withSoup({}, Rect::around({}, side / 2), 1, 3, random)}, generations, false)
        .cells;
}

life::Cells fieldOfGuns()
{
    life::Cells field;
    forEachCell({-4, -4, 4, 4}, [&](Cell slot) {
        const Cell corner{slot.x * 45, slot.y * 400 - slot.x * 45};
        field = must(field.combined(must(cellsOfPart("Gosper glider gun").moved(corner)), life::Combine::Or));
    });
    return life::advanced({field}, 480, false).cells;
}

void waitUntil(const std::function<bool()>& isDone)
{
    while (!isDone())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void measurePreview(const char* name, const life::Cells& pattern, const life::Cells& piece, Cell near)
{
    App app;
    app.window.resize(1280, 800);
    app.open({life::Snapshot{pattern}});
    app.level().setEditing(true);
    auto& screen = app.screen<LifeScreen>();
    const Foresight& foresight = screen.sandbox().aids().foresight();
    screen.canvas().lookAt({static_cast<double>(near.x), static_cast<double>(near.y)}, 6);
    screen.sandbox().pickUp({life::Snapshot{piece}});
    waitUntil([&] { return !foresight.verdict().isEmpty(); });

    Random random(1);
    Cell pointer = near;
    const Times ghost = timeEach(100, [&] {
        const Cell before = pointer;
        while (pointer == before)
            pointer = near + Cell{random.between(-4, 4), random.between(-4, 4)};
        screen.editor().moveTo({pointer});
        waitUntil([&] { return foresight.isGhostCurrent(); });
        screen.canvas().viewport()->repaint();
    });
    const double verdict = millisecondsOf([&] { waitUntil([&] { return !foresight.verdict().isEmpty(); }); });
    std::printf("%-38s %7d %7.1f %7.1f %8.0f", name, static_cast<int>(pattern.population()), ghost.median,
                ghost.high, verdict);
    if (foresight.canFindPlace())
        std::printf(" %8.0f", millisecondsOf([&] {
                        screen.sandbox().aids().findPlace(1);
                        waitUntil([&] { return !foresight.isSearching(); });
                    }));
    std::puts("");
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    std::printf("%-38s %7s %7s %7s %8s %8s\n", "Life's preview, ms", "cells", "ghost", "95%", "verdict",
                "a place");
    const life::Cells eater = cellsOfPart("eater 1");
    const life::Cells gun = life::advanced({cellsOfPart("Gosper glider gun")}, 300, false).cells;
    measurePreview("An eater, by a gun's stream", gun, eater, {50, 36});
    measurePreview("An eater, among 81 guns", fieldOfGuns(), eater, {50, 36});
    measurePreview("A glider, in settled ash", soupOf(570, 6000), patternFrom("bo$2bo$3o!").cells, {});
    measurePreview("An eater, in a fresh soup", soupOf(173, 0), eater, {});
    measurePreview("10,000 cells, on a fresh soup", soupOf(173, 0), soupOf(173, 0), {});
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

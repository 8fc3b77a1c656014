// Times edits in a real tab of 1280 x 800, each from the input to the painted frame.
#include "app/shell/level_tab.h"
#include "core/lemonade/town/town_generator.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <cstdio>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

constexpr int side = lemonade::largestTownSide;

double millisecondsFor(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    QApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const QString& name, const std::function<void()>& work)
{
    std::printf("%-64s %8.1f\n", qPrintable(name), millisecondsFor(work));
}

std::unique_ptr<LevelTab> openForEditing(Level level, Services& services)
{
    auto tab = std::make_unique<LevelTab>(std::move(level), services, 1, false, nullptr);
    tab->setEditing(true);
    tab->resize(1280, 800);
    tab->show();
    QApplication::processEvents();
    return tab;
}

void choose(LevelTab& tab, const QString& name, editor::Tool tool)
{
    const auto palette = tab.document().palette();
    tab.controller().setEntry(*std::ranges::find(palette, name, &editor::PaletteEntry::name));
    tab.controller().setTool(tool);
    QApplication::processEvents();
}

void measureStrokes(const QString& name, LevelTab& tab)
{
    choose(tab, "Road", editor::Tool::Brush);
    Canvas& canvas = tab.canvas();
    std::vector<double> times;
    for (int y = 200; y < 600; y += 80) {
        times.push_back(millisecondsFor([&] { Q_EMIT canvas.pressed(QPointF(60, y)); }));
        for (int x = 100; x < 800; x += 40)
            times.push_back(millisecondsFor([&] { Q_EMIT canvas.moved(QPointF(x, y)); }));
        times.push_back(millisecondsFor([&] { Q_EMIT canvas.released(); }));
    }
    std::ranges::sort(times);
    std::printf("%-64s %8.1f   (worst %.1f)\n", qPrintable(name), times[times.size() / 2], times.back());
}

void measureTown(const QString& name, const lemonade::Town& town, Services& services, const QString& path)
{
    std::printf("%s, %zu objects\n", qPrintable(name), town.objects.size());
    const auto tab = openForEditing({town}, services);
    tab->canvas().zoomBy(64 / tab->canvas().camera().scale());
    measureStrokes("  A step of a brush stroke, tiles of 64 pixels: median", *tab);
    tab->canvas().zoomBy(0.01);
    measureStrokes("  The same, zoomed right out", *tab);
    tab->document().undoStack().setIndex(0);

    choose(*tab, "Sand", editor::Tool::Fill);
    if (!town.objects.empty())
        tab->document().select(tab->document().area());
    report("  Filling every tile", [&] {
        tab->controller().press({tab->canvas().middleCell()});
        tab->controller().release();
    });
    report("  Undoing that", [&] { tab->undo(); });
    report("  Saving", [&] { must(saveLevel(tab->document().level(), path)); });
    Level level;
    report("  Reading the file", [&] { level = must(loadLevel(path)).level; });
    std::unique_ptr<LevelTab> opened;
    report("  From there to the editor's first frame",
           [&] { opened = openForEditing(std::move(level), services); });
}

void measureLife(Services& services)
{
    Random random(1);
    const life::Snapshot soup{life::withSoup({}, {0, 0, 1999, 1499}, 1, 3, random)};
    std::printf("A soup of %lld live cells\n", populationOf(soup));
    const auto tab = openForEditing({soup}, services);
    tab->document().select(tab->document().contentOf(tab->document().level()));
    report("  Rotating it", [&] { tab->controller().transform(turnRight); });
    report("  Undoing that", [&] { tab->undo(); });
}

} // namespace

int main(int argc, char** argv)
try {
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, home.path().toUtf8());
    const QApplication application(argc, argv);
    Services services{.soundAllowed = false};
    std::printf("%-64s %8s\n", "Editing at 1280 x 800", "ms");
    measureTown("A blank town of 1,024 x 1,024", {.ground = {side, side}}, services,
                home.filePath("blank.json"));
    measureTown("A generated town of 1,024 x 1,024",
                lemonade::generateTown({1, side, side, Layout::ZigzagOdd}), services,
                home.filePath("full.json"));
    measureLife(services);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

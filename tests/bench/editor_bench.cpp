// Times edits in a real tab of 1280 x 800, each from the input to the painted frame.
#include "app/shell/workspace_dialogs.h"
#include "app/ui/editing/clipboard.h"
#include "core/lemonade/town/town_generator.h"
#include "core/life/soup.h"
#include "editor/lemonade/street_tool.h"
#include "editor/tools/standard_tools.h"
#include "tests/bench/timing.h"
#include "tests/support/app.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QTemporaryDir>
#include <cstdio>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

constexpr int side = lemonade::largestTownSide;

/// The tabs stand outside the window, so that they have exactly the size that is asked for.
struct EditingParts : Parts {
    WorkspaceDialogs dialogs{window};
};

double millisecondsFor(const std::function<void()>& work)
{
    return millisecondsOf([&] {
        work();
        QApplication::processEvents();
    });
}

void report(const QString& name, const std::function<void()>& work)
{
    std::printf("%-64s %8.1f\n", qPrintable(name), millisecondsFor(work));
}

void reportMedian(const QString& name, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("%-64s %8.1f   (worst %.1f)\n", qPrintable(name), times[times.size() / 2], times.back());
}

std::unique_ptr<LevelTab> openForEditing(Level level, EditingParts& app)
{
    const GameModel& game = app.services.infoOf(level.game()).model;
    const auto opened = std::make_shared<OpenLevel>(
        std::move(level), game, SessionContext{.storage = app.workspace.storage(), .seed = 1}, app.dialogs);
    auto tab = std::make_unique<LevelTab>(opened, app.services, nullptr);
    opened->setEditing(true);
    tab->resize(1280, 800);
    tab->show();
    QApplication::processEvents();
    return tab;
}

void choose(LevelTab& tab, const QString& name, const editor::Tool& tool)
{
    const auto palette = tab.document().palette();
    tab.controller().setEntry(*std::ranges::find(palette, name, &editor::PaletteEntry::name));
    tab.controller().setTool(tool);
    QApplication::processEvents();
}

void measureStrokes(const QString& name, LevelTab& tab, const QString& entry = "Road",
                    const editor::Tool& tool = editor::standardTool<editor::BrushTool>())
{
    choose(tab, entry, tool);
    Canvas& canvas = tab.canvas();
    std::vector<double> times;
    for (int y = 200; y < 600; y += 80) {
        times.push_back(millisecondsFor([&] { Q_EMIT canvas.pressed(QPointF(60, y)); }));
        for (int x = 100; x < 800; x += 40)
            times.push_back(millisecondsFor([&] { Q_EMIT canvas.moved(QPointF(x, y)); }));
        times.push_back(millisecondsFor([&] { Q_EMIT canvas.released(); }));
    }
    reportMedian(name, times);
}

void measureGhost(const QString& name, LevelTab& tab)
{
    choose(tab, "School", editor::standardTool<editor::BrushTool>());
    std::vector<double> times;
    for (int x = 100; x < 800; x += 40)
        times.push_back(millisecondsFor([&] { Q_EMIT tab.canvas().moved(QPointF(x, 300)); }));
    Q_EMIT tab.canvas().pointerLeft();
    reportMedian(name, times);
}

void measureTown(const QString& name, const lemonade::Town& town, EditingParts& app, const QString& path)
{
    std::printf("%s, %zu objects\n", qPrintable(name), town.objects.size());
    const auto tab = openForEditing({town}, app);
    tab->canvas().zoomBy(64 / tab->canvas().camera().scale());
    measureStrokes("  A step of a brush stroke, tiles of 64 pixels: median", *tab);
    tab->canvas().zoomBy(0.01);
    measureStrokes("  The same, zoomed right out", *tab);
    tab->canvas().zoomBy(64 / tab->canvas().camera().scale());
    measureGhost("  Moving a school under the brush, tiles of 64 pixels: median", *tab);
    measureStrokes("  A step of a stroke of schools: median", *tab, "School");
    measureStrokes("  A step of a street: median", *tab, "Road", editor::standardTool<editor::StreetTool>());
    tab->canvas().zoomBy(0.01);
    tab->document().undoStack().setIndex(0);

    choose(*tab, "Sand", editor::standardTool<editor::FillTool>());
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
           [&] { opened = openForEditing(std::move(level), app); });
}

void measureLife(EditingParts& app)
{
    Random random(1);
    const life::Snapshot soup{life::withSoup({}, {0, 0, 1999, 1499}, 1, 3, random)};
    std::printf("A soup of %lld live cells\n", populationOf(soup));
    const auto tab = openForEditing({soup}, app);
    tab->document().select(tab->document().contentOf(tab->document().level()));
    report("  Rotating it", [&] { tab->controller().transform(turnRight); });
    report("  Undoing that", [&] { tab->undo(); });
}

void measureCopying(EditingParts& app)
{
    Random random(1);
    const life::Snapshot soup{life::withSoup({}, {0, 0, 7167, 7167}, 1, 3, random)};
    std::printf("A soup of %lld live cells\n", populationOf(soup));
    const auto tab = openForEditing({soup}, app);
    editor::Document& document = tab->document();
    document.select(document.contentOf(document.level()));
    QApplication::processEvents();
    const auto awaitText = [] {
        double longestPause = 0;
        while (!QGuiApplication::clipboard()->mimeData()->hasText()) {
            QTest::qSleep(1);
            longestPause = std::max(longestPause, millisecondsFor([] {}));
        }
        return longestPause;
    };

    report("  Copying it", [&] { copySelection(tab->controller()); });
    double longestPause = 0;
    report("  From there until other programs can paste it", [&] { longestPause = awaitText(); });
    std::printf("%-64s %8.1f\n", "  The window's longest pause meanwhile", longestPause);
    report("  Cutting it", [&] {
        copySelection(tab->controller());
        tab->controller().cut();
    });
    awaitText();
    report("  Taking it up to paste", [&] { pasteFromClipboard(tab->controller()); });
}

} // namespace

int main(int argc, char** argv)
try {
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, home.path().toUtf8());
    const QApplication application(argc, argv);
    EditingParts app;
    std::printf("%-64s %8s\n", "Editing at 1280 x 800", "ms");
    measureTown("A blank town of 1,024 x 1,024", {.ground = {side, side}}, app, home.filePath("blank.json"));
    measureTown("A generated town of 1,024 x 1,024",
                lemonade::generateTown({1, side, side, Layout::ZigzagOdd}), app, home.filePath("full.json"));
    measureLife(app);
    measureCopying(app);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

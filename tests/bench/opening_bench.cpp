// Measures the longest that the window fails to answer while large files are opened.
#include "app/model/packs.h"
#include "core/base/files.h"
#include "tests/bench/timing.h"
#include "tests/support/app.h"

#include <QClipboard>
#include <QListWidget>
#include <QThread>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

/// Returns Junction, repeated until it has this many columns and rows.
Level largeTown(int side)
{
    using namespace lemonade;
    const Town tile = std::get<Town>(must(loadLevel(":/levels/lemonade/junction.town.json")).level.content);
    Town town{.layout = tile.layout, .ground = {side, side}, .scenario = tile.scenario};
    town.ground.forEach([&](Cell slot, Ground) {
        const Cell source{slot.x % tile.ground.width(), slot.y % (tile.ground.height() / 2 * 2)};
        town.ground[slot] = tile.ground[source];
        const TownObject* object = tile.objectAt(tile.cellOf(source));
        if (object && (source == slot || !isSite(object->type)))
            town.objects.put(town.cellOf(slot), *object);
    });
    return {town};
}

void measure(const char* name, const std::function<void()>& start, const std::function<bool()>& isDone)
{
    double longest = 0;
    const double whole = millisecondsOf([&] {
        longest = millisecondsOf(start);
        for (const QDeadlineTimer deadline(120'000); !isDone(); QThread::msleep(1)) {
            if (deadline.hasExpired())
                throw std::runtime_error(std::string(name) + " did not finish");
            longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
        }
    });
    std::printf("%-58s %7.0f %7.0f\n", name, longest, whole);
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    constexpr int packSize = 40;
    App app;
    app.window.resize(1280, 800);
    const LevelSource pack{LevelSource::Kind::File, app.home.filePath("large.pack.json")};
    must(writeFile(pack.path, packToJson({.levels = std::vector(packSize, largeTown(256))})));
    const LevelSource town{LevelSource::Kind::File, app.home.filePath("large.town.json")};
    must(saveLevel(largeTown(lemonade::largestTownSide), town.path));
    const auto& gallery = static_cast<QListWidget&>(widgetNamed(app.window, "gallery"));
    QTest::qWait(500);

    std::printf("%-58s %7s %7s\n", "Opening, in ms", "stall", "whole");
    measure(
        "A pack of 40 towns of 256 x 256, until all have cards",
        [&] { app.workspace.opening().open({pack}); }, [&] { return gallery.count() == packSize; });
    measure(
        "Its first town", [&] { app.click("Play the pack"); },
        [&] { return app.workspace.levels().size() == 1; });
    measure(
        "A town of 1024 x 1024", [&] { app.workspace.opening().open({town}); },
        [&] { return app.workspace.levels().size() == 2; });
    QApplication::clipboard()->setText(must(readFile(town.path)));
    measure(
        "The same, from the clipboard", [&] { app.run("share.openClipboard"); },
        [&] { return app.workspace.levels().size() == 3; });
    return 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}

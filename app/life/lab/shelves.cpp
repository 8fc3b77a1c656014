#include "app/life/lab/shelves.h"

#include "app/life/lab/lab.h"
#include "app/life/life_painter.h"
#include "app/life/words.h"
#include "app/ui/widgets.h"
#include "core/life/analysis/library.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace gridcade::app {
namespace {

QString captionOf(const life::LibraryPattern& pattern)
{
    if (pattern.lifespan > 0)
        return Lab::tr("Methuselah, %1 generations").arg(grouped(pattern.lifespan));
    return pattern.period > 1 ? Lab::tr("%1, period %2").arg(kindName(pattern.kind)).arg(pattern.period)
                              : kindName(pattern.kind);
}

} // namespace

QString gollysFolder()
{
    return QStandardPaths::locate(QStandardPaths::GenericDataLocation, "golly/Patterns",
                                  QStandardPaths::LocateDirectory);
}

std::vector<ShelfItem> wellKnownPatterns(int pictureSide)
{
    std::vector<ShelfItem> items;
    for (const life::LibraryPattern& pattern : life::builtInLibrary().patterns) {
        QString about = pattern.description;
        if (!pattern.discoverer.isEmpty())
            about += pattern.year != 0
                         ? Lab::tr(" Found by %1 in %2.").arg(pattern.discoverer).arg(pattern.year)
                         : Lab::tr(" Found by %1.").arg(pattern.discoverer);
        const Level level{life::Snapshot{pattern.cells},
                          {capitalised(pattern.name), pattern.discoverer, pattern.description}};
        items.push_back({level.credits.title,
                         captionOf(pattern),
                         about,
                         level,
                         {},
                         pictureOf(pattern.cells, {}, pictureSide)});
    }
    return items;
}

std::vector<ShelfItem> patternsIn(const QString& folder, const std::stop_token& stop)
{
    constexpr std::size_t mostFiles = 10'000;
    const QStringList kinds{"*.rle", "*.mc",     "*.cells", "*.lif",      "*.life",     "*.l",
                            "*.mcl", "*.rle.gz", "*.mc.gz", "*.cells.gz", "*.life.json"};
    const QDir root(folder);
    std::vector<ShelfItem> items;
    // Every entry is visited, so that a vast folder without patterns can be left at once too.
    for (QDirIterator files(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         files.hasNext() && items.size() < mostFiles && !stop.stop_requested();) {
        if (const QFileInfo file = files.nextFileInfo();
            file.isFile() && QDir::match(kinds, file.fileName())) {
            const QString below = root.relativeFilePath(file.path());
            items.push_back({.name = file.fileName(),
                             .caption = below == "." ? root.dirName() : below,
                             .path = file.filePath()});
        }
    }
    std::ranges::sort(items, [](const ShelfItem& a, const ShelfItem& b) {
        return a.path.compare(b.path, Qt::CaseInsensitive) < 0;
    });
    return items;
}

void lookInto(ShelfItem& item, int pictureSide)
{
    constexpr qint64 largestLookedInto = 1 << 20;
    constexpr int longestAbout = 160;
    if (QFileInfo(item.path).size() > largestLookedInto) {
        item.about = Lab::tr("A large file, which is read only when you open it.");
        return;
    }
    const auto loaded = item.load();
    const auto* snapshot = loaded ? std::get_if<life::Snapshot>(&loaded->level.content) : nullptr;
    item.isReadable = snapshot != nullptr;
    if (!snapshot) {
        item.about = asSentence(loaded ? Lab::tr("this is no Life pattern") : loaded.error().cause);
        return;
    }
    const Credits& credits = loaded->level.credits;
    item.about = QString(credits.title + ' ' + credits.description).left(2 * longestAbout).simplified();
    if (item.about.size() > longestAbout)
        item.about = item.about.left(item.about.lastIndexOf(' ', longestAbout)).left(longestAbout) + "…";
    item.picture = pictureOf(snapshot->cells, snapshot->rule, pictureSide);
}

} // namespace gridcade::app

#include "app/model/life/library_items.h"

#include "app/model/life/life_words.h"
#include "core/life/analysis/library.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace gridcade::app {
namespace {

struct LibraryText {
    Q_DECLARE_TR_FUNCTIONS(Library)
};

QString aboutOf(const life::LibraryPattern& pattern)
{
    if (pattern.discoverer.isEmpty())
        return pattern.description;
    if (pattern.year == 0)
        return pattern.description + LibraryText::tr(" Found by %1.").arg(pattern.discoverer);
    return pattern.description +
           LibraryText::tr(" Found by %1 in %2.").arg(pattern.discoverer).arg(pattern.year);
}

QString summaryOf(const Credits& credits)
{
    constexpr int longest = 160;
    const QString text = QString(credits.title + ' ' + credits.description).left(2 * longest).simplified();
    if (text.size() <= longest)
        return text;
    return text.left(text.lastIndexOf(' ', longest)).left(longest) + "…";
}

int closenessOf(const LibraryItem& item, const QString& words)
{
    if (!item.matches(words))
        return 0;
    if (item.name.compare(words, Qt::CaseInsensitive) == 0)
        return 3;
    return item.name.contains(words, Qt::CaseInsensitive) ? 2 : 1;
}

} // namespace

Result<LoadedLevel> LibraryItem::load() const
{
    return level ? LoadedLevel{*level} : loadLevel(path);
}

bool LibraryItem::matches(const QString& words) const
{
    const QString text = name + ' ' + caption + ' ' + about;
    return std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString gollysFolder()
{
    return QStandardPaths::locate(QStandardPaths::GenericDataLocation, "golly/Patterns",
                                  QStandardPaths::LocateDirectory);
}

std::vector<LibraryItem> wellKnownPatterns()
{
    std::vector<LibraryItem> items;
    for (const life::LibraryPattern& pattern : life::builtInLibrary().patterns) {
        const Level level{life::Snapshot{pattern.cells},
                          {capitalised(pattern.name), pattern.discoverer, pattern.description}};
        items.push_back({level.credits.title, captionOf(pattern), aboutOf(pattern), level});
    }
    return items;
}

std::vector<LibraryItem> patternsIn(const QString& folder, const std::stop_token& stop)
{
    constexpr std::size_t mostFiles = 10'000;
    const QStringList kinds{"*.rle", "*.mc",     "*.cells", "*.lif",      "*.life",     "*.l",
                            "*.mcl", "*.rle.gz", "*.mc.gz", "*.cells.gz", "*.life.json"};
    const QDir root(folder);
    std::vector<LibraryItem> items;
    // The iterator gets no name filter, or it could not be stopped in a vast folder without patterns.
    QDirIterator files(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (files.hasNext() && items.size() < mostFiles && !stop.stop_requested()) {
        const QFileInfo file = files.nextFileInfo();
        if (!file.isFile() || !QDir::match(kinds, file.fileName()))
            continue;
        const QString below = root.relativeFilePath(file.path());
        items.push_back({.name = file.fileName(),
                         .caption = below == "." ? root.dirName() : below,
                         .path = file.filePath()});
    }
    std::ranges::sort(items, [](const LibraryItem& a, const LibraryItem& b) {
        return a.path.compare(b.path, Qt::CaseInsensitive) < 0;
    });
    return items;
}

std::optional<life::Snapshot> inspect(LibraryItem& item)
{
    constexpr qint64 largestFile = 1 << 20;
    if (QFileInfo(item.path).size() > largestFile) {
        item.about = LibraryText::tr("A large file, which is read only when you open it.");
        return std::nullopt;
    }
    const auto loaded = item.load();
    item.isReadable = loaded && loaded->level.game() == GameId::Life;
    if (!item.isReadable) {
        item.about = asSentence(loaded ? LibraryText::tr("this is no Life pattern") : loaded.error().cause);
        return std::nullopt;
    }
    item.about = summaryOf(loaded->level.credits);
    return std::get<life::Snapshot>(loaded->level.content);
}

int bestMatch(const std::vector<LibraryItem>& items, const QString& words)
{
    const QString wanted = words.simplified();
    const auto best = std::ranges::max_element(
        items, {}, [&](const LibraryItem& item) { return closenessOf(item, wanted); });
    if (best == items.end() || !best->matches(wanted))
        return -1;
    return static_cast<int>(best - items.begin());
}

} // namespace gridcade::app

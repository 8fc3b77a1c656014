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

template <typename Pattern>
QString aboutOf(const Pattern& pattern)
{
    if (pattern.discoverer.isEmpty())
        return pattern.description;
    if (pattern.year == 0)
        return pattern.description + LibraryText::tr(" Found by %1.").arg(pattern.discoverer);
    return pattern.description +
           LibraryText::tr(" Found by %1 in %2.").arg(pattern.discoverer).arg(pattern.year);
}

QString summaryOf(const Level& level)
{
    constexpr int longest = 160;
    const QString text =
        QString(level.credits.title + ' ' + descriptionOf(level)).left(2 * longest).simplified();
    if (text.size() <= longest)
        return text;
    return text.left(text.lastIndexOf(' ', longest)).left(longest) + "…";
}

int closenessOf(const LibraryItem& item, const QString& words)
{
    if (item.name.compare(words, Qt::CaseInsensitive) == 0)
        return 3;
    if (item.name.startsWith(words, Qt::CaseInsensitive))
        return 2;
    return LibraryItem{item.name}.matches(words) ? 1 : 0;
}

QString shelfOf(life::PatternKind kind)
{
    using enum life::PatternKind;
    switch (kind) {
    case StillLife: return LibraryText::tr("Still lifes");
    case Oscillator: return LibraryText::tr("Oscillators");
    case Spaceship: return LibraryText::tr("Spaceships");
    case Gun: return LibraryText::tr("Guns");
    case Puffer:
    case Rake: return LibraryText::tr("Puffers and rakes");
    case Settles:
    case Dies:
    case Unknown: break;
    }
    return LibraryText::tr("Long-lived seeds");
}

template <typename Pattern>
LibraryItem builtInItem(const Pattern& pattern, const QString& shelf, const QString& caption)
{
    const Level level{life::Snapshot{pattern.cells},
                      {capitalised(pattern.name), pattern.discoverer, pattern.description}};
    return {level.credits.title, {shelf}, caption, aboutOf(pattern), level};
}

/// The caption and the sentence say it too, since a search shows no shelves.
void markAsConways(LibraryItem& item)
{
    item.shelf.prepend(LibraryText::tr("For Conway's Life"));
    item.caption = LibraryText::tr("In Life: %1").arg(item.caption);
    item.about = LibraryText::tr("It is made for Conway's Life, not this rule. %1").arg(item.about);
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

std::vector<LibraryItem> builtInPatterns(bool isUnderConways)
{
    const life::Library& library = life::builtInLibrary();
    std::vector<LibraryItem> items;
    for (const life::LibraryPattern& pattern : library.patterns) {
        if (std::ranges::count(library.parts, pattern.name, &life::CircuitPart::name) == 0)
            items.push_back(builtInItem(pattern, shelfOf(pattern.kind), captionOf(pattern)));
    }
    const QStringList shelves{LibraryText::tr("Eaters"), LibraryText::tr("Reflectors"),
                              shelfOf(life::PatternKind::Gun), LibraryText::tr("Conduits")};
    const QStringList captions{LibraryText::tr("Eater"), LibraryText::tr("Reflector"),
                               LibraryText::tr("Gun, period %1"), LibraryText::tr("Conduit")};
    for (const life::CircuitPart& part : library.parts) {
        const auto kind = static_cast<int>(part.kind);
        const bool isGun = part.kind == life::CircuitPart::Kind::Gun;
        items.push_back(
            builtInItem(part, shelves[kind], isGun ? captions[kind].arg(part.generations) : captions[kind]));
    }
    if (!isUnderConways)
        std::ranges::for_each(items, markAsConways);
    return items;
}

std::vector<LibraryItem> patternsIn(const QString& folder, const QString& shelf, const std::stop_token& stop)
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
        const QStringList shelves = below == "." ? QStringList{shelf} : QStringList{shelf} + below.split('/');
        items.push_back({.name = file.fileName(),
                         .shelf = shelves,
                         .caption = shelves.back(),
                         .path = file.filePath(),
                         .folder = folder});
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
    item.about = summaryOf(loaded->level);
    return std::get<life::Snapshot>(loaded->level.content);
}

std::vector<int> searchAmong(const std::vector<LibraryItem>& items, const QString& words)
{
    const QString wanted = words.simplified();
    std::vector<std::pair<int, int>> ranked;
    for (int index = 0; index < std::ssize(items); ++index) {
        if (items[index].matches(wanted))
            ranked.emplace_back(-closenessOf(items[index], wanted), index);
    }
    std::ranges::sort(ranked);
    std::vector<int> indexes(ranked.size());
    std::ranges::transform(ranked, indexes.begin(), &std::pair<int, int>::second);
    return indexes;
}

} // namespace gridcade::app

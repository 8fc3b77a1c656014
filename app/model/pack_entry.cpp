#include "app/model/pack_entry.h"

#include "app/model/open_level.h"
#include "app/model/packs.h"
#include "core/base/files.h"

namespace gridcade::app {
namespace {

/// A better likeness is greater.
enum class Likeness : std::uint8_t { None, Title, Content, AllButTitle, All };

Likeness likenessOf(const Level& level, const QString& stamp, bool isInSamePlace)
{
    const QString own = stampOfEntry(level);
    const auto agrees = [&](int part) {
        return own.section(' ', part, part) == stamp.section(' ', part, part);
    };
    if (agrees(0) && agrees(2))
        return agrees(1) ? Likeness::All : Likeness::AllButTitle;
    if (agrees(0))
        return Likeness::Content;
    const bool isKnownByTitle = isInSamePlace || !level.credits.title.isEmpty();
    return isKnownByTitle && agrees(1) ? Likeness::Title : Likeness::None;
}

void takeTitleOfEntry(OpenLevel& level, const Level& entry)
{
    editor::Document& document = level.document();
    const bool wasModified = document.isModified();
    Level renamed = document.level();
    renamed.credits.title = entry.credits.title;
    document.replace(std::move(renamed), Text::tr("Rename"));
    if (!wasModified)
        document.undoStack().setClean();
    level.setSeenStamp(level.source().path, stampOfEntry(entry));
}

} // namespace

QString stampOfEntry(const Level& level)
{
    const Level rest{.credits = {.author = level.credits.author, .description = level.credits.description},
                     .extras = level.extras};
    return QStringList{Records::contentKeyOf(level), stampOf(level.credits.title.toUtf8()),
                       stampOf(levelToJson(rest))}
        .join(' ');
}

std::optional<FoundEntry> findEntry(const LevelPack& pack, const QString& stamp, int index)
{
    const int count = static_cast<int>(pack.levels.size());
    Likeness best = Likeness::None;
    int bestIndex = 0;
    // The search starts at the old place, which so wins among equals.
    for (int step = 0; step < count && best != Likeness::All; ++step) {
        const int tried = (index + step) % count;
        if (const Likeness likeness = likenessOf(pack.levels[tried], stamp, tried == index);
            likeness > best) {
            best = likeness;
            bestIndex = tried;
        }
    }
    switch (best) {
    case Likeness::None: return std::nullopt;
    case Likeness::All: return FoundEntry{bestIndex, FoundEntry::Change::None};
    case Likeness::AllButTitle: return FoundEntry{bestIndex, FoundEntry::Change::Title};
    default: return FoundEntry{bestIndex, FoundEntry::Change::More};
    }
}

void followPack(OpenLevel& level)
{
    const LevelSource source = level.source();
    const auto pack = packAt(source.path);
    const auto found =
        pack ? findEntry(**pack, level.seenStamp(source.path), source.number - 1) : std::nullopt;
    if (found && found->change == FoundEntry::Change::Title)
        takeTitleOfEntry(level, (*pack)->levels[found->index]);
    // Choosing an entry that has been rewritten must open the new one, and not a tab with nothing to save.
    const bool isOutdated = found && found->change == FoundEntry::Change::More;
    if (!found || (isOutdated && !level.document().isModified()))
        level.setSource({});
    else
        level.setSource(LevelSource::packEntry(source.path, found->index + 1));
}

QString titleOfUntitledEntry(int number)
{
    return Text::tr("Level %1").arg(number);
}

void replaceEntry(Level& entry, Level level)
{
    QString& title = level.credits.title;
    if (entry.credits.title.trimmed().isEmpty() &&
        title == titleOfUntitledEntry(title.section(' ', -1).toInt()))
        title = entry.credits.title;
    entry = std::move(level);
}

} // namespace gridcade::app

#include "app/model/open_tabs.h"

#include "app/model/packs.h"
#include "app/model/storage/result_to_beat.h"
#include "app/model/workspace.h"
#include "core/base/text.h"

#include <QFileInfo>

namespace gridcade::app {
namespace {

/// The path of a result in its level's table follows this.
constexpr QLatin1StringView wayToBeatPrefix("beat:");
/// The name of a game, a colon and its session's bookmark follow this.
constexpr QLatin1StringView bookmarkPrefix("dealt:");

/// These name the tabs as preference::openTabs does, with the one that was last in front at the end.
const Preference<QStringList> frontTabs{"window/frontTabs", {}};
/// This was the last played when the tabs were noted. It falls behind after a crash, or a start with a seed.
const Preference<QString> playedWithTabs{"window/playedWithTabs", {}};

bool isOnlyBeingPlayed(const OpenLevel& level)
{
    using Kind = LevelSource::Kind;
    const Kind kind = level.source().kind;
    const bool isInGallery =
        kind == Kind::Shipped || kind == Kind::PackEntry || kind == Kind::Received || kind == Kind::Daily;
    return isInGallery && !level.isEditing() && !level.document().isModified() &&
           level.document().undoStack().count() == 0;
}

QString wayToBeat(const SharedResult& result)
{
    const std::optional<TableEntry> entry = findInTable(result.level, nameInTable(result));
    return entry ? wayToBeatPrefix + entry->path : QString();
}

/// Returns a LevelSource as text, the name of a game for what its Play button opens, a result to beat, a
/// bookmark, or nothing.
QString wayBackTo(OpenLevel& level)
{
    const GameKeeper& keeper = level.keeper();
    const LevelSource& source = level.source();
    QString play = toQString(nameOf(level.game()));
    if (level.session().holdsJourney())
        return play;
    const bool isFoundByLevel = !source.path.isEmpty() && keeper.keepsInUsualPlace();
    if (!keeper.path().isEmpty() && !isFoundByLevel)
        return keeper.path();
    // A Tiled map could need an answer about its tiles before the window is there.
    if (!source.path.isEmpty())
        return source.kind == LevelSource::Kind::TiledMap ? QString() : source.toText();
    // A game that was kept separately loses its file when it ends.
    if (QFileInfo::exists(level.gameSource().path))
        return level.gameSource().toText();
    if (level.rival())
        return level.rival()->isWatched ? QString() : wayToBeat(level.rival()->result);
    if (const QString bookmark = level.session().bookmark(); !bookmark.isEmpty())
        return bookmarkPrefix + play + ':' + bookmark;
    return level.wasQuickPlay() ? play : QString();
}

/// A file that is gone is passed over, and so is one that would hold up the start.
bool opensAtOnce(const LevelSource& source)
{
    const QFileInfo file(source.path);
    return source.kind == LevelSource::Kind::Daily || (file.isFile() && file.size() <= largestQuickFile);
}

void beatResultAt(const QString& path, Workspace& workspace)
{
    if (!opensAtOnce({LevelSource::Kind::File, path}))
        return;
    if (const auto imported = importFile(path); imported && imported->result)
        workspace.results().beat(*imported->result);
}

void reopenBookmark(const QString& text, Workspace& workspace)
{
    const std::optional<GameId> game = gameNamed(text.section(':', 0, 0));
    if (game && workspace.modelOf(*game).reopen)
        workspace.modelOf(*game).reopen(workspace, text.section(':', 1));
}

void reopenTab(const QString& way, Workspace& workspace)
{
    if (const std::optional<GameId> game = gameNamed(way))
        workspace.quickPlay(*game);
    else if (way.startsWith(wayToBeatPrefix))
        beatResultAt(way.mid(wayToBeatPrefix.size()), workspace);
    else if (way.startsWith(bookmarkPrefix))
        reopenBookmark(way.mid(bookmarkPrefix.size()), workspace);
    else if (const LevelSource source = LevelSource::fromText(way); opensAtOnce(source))
        std::ignore = workspace.open(source);
}

QStringList waysInFrontOrder(Workspace& workspace)
{
    QStringList ways;
    for (OpenLevel* level : workspace.frontOrder()) {
        const QString way = wayBackTo(*level);
        ways << (way.isEmpty() ? level->source().toText() : way);
    }
    ways.removeAll({});
    return ways.isEmpty() ? QStringList{workspace.storage().preferences.lastPlayed()} : ways;
}

} // namespace

void closeLevelsPassedOver(Workspace& workspace, const OpenLevel& chosen)
{
    if (!isOnlyBeingPlayed(chosen))
        return;
    for (const auto& level : std::vector(workspace.levels())) {
        if (level.get() != &chosen && level->game() == chosen.game() && isOnlyBeingPlayed(*level))
            workspace.close(*level);
    }
}

void rememberTabs(Workspace& workspace)
{
    QStringList ways;
    for (const auto& level : workspace.levels())
        ways << wayBackTo(*level);
    ways.removeAll({});
    ways.removeDuplicates();
    Preferences& preferences = workspace.storage().preferences;
    preferences.set(preference::openTabs, ways);
    preferences.set(frontTabs, waysInFrontOrder(workspace));
    preferences.set(playedWithTabs, preferences.lastPlayed());
}

void restoreTabs(Workspace& workspace)
{
    constexpr qsizetype mostRestored = 12;
    Preferences& preferences = workspace.storage().preferences;
    const QString lastPlayed = preferences.lastPlayed();
    const QStringList ways = preferences[preference::openTabs];
    QStringList fronts = ways + preferences[frontTabs];
    if (lastPlayed != preferences[playedWithTabs])
        fronts << lastPlayed;

    QHash<QString, OpenLevel*> restored;
    for (const QString& way : ways.mid(std::max<qsizetype>(ways.size() - mostRestored, 0))) {
        const OpenLevel* before = workspace.current();
        reopenTab(way, workspace);
        if (workspace.current() == before)
            continue;
        restored[way] = workspace.current();
        // What was dealt from a seed is the last played under its game's name.
        if (way.startsWith(bookmarkPrefix))
            restored[way.section(':', 1, 1)] = workspace.current();
    }
    // Bringing a tab back is not playing it.
    workspace.setCurrent(nullptr);
    preferences.setLastPlayed(lastPlayed);
    workspace.leaveForHome({});

    // Continue opens a last game whose tab has not come back, such as a large file.
    if (fronts.endsWith(lastPlayed) && !restored.contains(lastPlayed) &&
        workspace.continuation().leadsAnywhere())
        return;
    std::vector<OpenLevel*> order;
    for (const QString& way : std::as_const(fronts))
        order.push_back(restored.value(way));
    workspace.leaveForHome(order);
}

} // namespace gridcade::app

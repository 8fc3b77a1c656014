#include "app/model/level_saver.h"

#include "app/model/pack_entry.h"
#include "app/model/packs.h"
#include "core/base/files.h"

#include <QFileInfo>

namespace gridcade::app {
namespace {

/// Says how the file differs from what is on show, or returns nothing if it does not.
QString remarkOnSaving(const editor::Document& document)
{
    if (!document.hasRunSinceEdit())
        return {};
    const auto ruleOf = [](const Level& level) { return std::get<life::Snapshot>(level.content).rule; };
    if (const life::Rule saved = ruleOf(document.levelAsEdited()); saved != ruleOf(document.level()))
        return LevelSaver::tr("It holds your drawing under %1, and not the rule on show.").arg(saved.text());
    return LevelSaver::tr(
        "It holds the pattern as you last edited it. File ▸ Save this generation keeps what is on show.");
}

} // namespace

bool LevelSaver::saveLevel(Name name)
{
    const bool hasPutBack = m_level.finishWork();
    const LevelSource source = name == Name::Ask ? LevelSource() : m_level.source();
    const bool isInPack = source.kind == LevelSource::Kind::PackEntry && isPackWrittenInPlace(source.path);
    const auto saved = isInPack ? writeIntoPack() : writeToOwnFile(source.usersFile());
    if (!saved)
        return false;

    editor::Document& document = m_level.document();
    document.undoStack().setClean();
    const QString remark = hasPutBack ? tr("What you had cut and not yet put down is back in its place.")
                                      : remarkOnSaving(document);
    if (!remark.isEmpty())
        Q_EMIT m_level.remarkMade(tr("Saved as %1. %2").arg(QFileInfo(saved->path).fileName(), remark));
    if (saved->path == m_level.source().path)
        keepGameOfReplacedLevel();
    m_level.setSource(*saved);
    if (!isInPack || saved->path != source.path)
        m_preferences.addOwnFile(saved->path);
    m_preferences.setLastPlayed(saved->toText());
    return true;
}

std::optional<LevelSource> LevelSaver::writeToOwnFile(const QString& own)
{
    const QString path = choosePath(own, [this] { return m_ui.askWhereToSaveLevel(m_level); });
    if (path.isEmpty())
        return std::nullopt;
    return write(path, m_level.authorship().toSave(m_level.document().levelAsEdited()), {});
}

std::optional<LevelSource> LevelSaver::writeIntoPack(bool mayOverwrite)
{
    const LevelSource source = m_level.source();
    // This may ask for the user's name, so it comes before the pack is read.
    Level level = m_level.authorship().toSave(m_level.document().levelAsEdited());
    auto pack = rereadPack(source.path);
    if (!pack) {
        m_ui.showNotice(tr("The level cannot go back into its pack, so save it as a file of its own. %1")
                            .arg(pack.error().message()));
        return writeToOwnFile({});
    }
    const auto found = findEntry(*pack, m_level.seenStamp(source.path), source.number - 1);
    if (!mayOverwrite && (!found || found->change != FoundEntry::Change::None)) {
        switch (m_ui.askAboutChangedFile(source.path)) {
        // The pack is read again, since it may have changed while the question was waiting.
        case ChangedFileChoice::Overwrite: return writeIntoPack(true);
        case ChangedFileChoice::SaveElsewhere: return writeToOwnFile({});
        case ChangedFileChoice::Cancel: return std::nullopt;
        }
    }
    if (found)
        return writeEntry(std::move(*pack), found->index, std::move(level));

    // Another level has its number by now, and must not be lost.
    if (pack->levels.size() == mostPackLevels) {
        m_ui.showNotice(tr("The pack is full, so save the level as a file of its own."));
        return writeToOwnFile({});
    }
    const int index = std::min(source.number - 1, static_cast<int>(pack->levels.size()));
    pack->levels.emplace(pack->levels.begin() + index);
    return writeEntry(std::move(*pack), index, std::move(level));
}

std::optional<LevelSource> LevelSaver::writeEntry(LevelPack pack, int index, Level level)
{
    const QString path = m_level.source().path;
    Level& entry = pack.levels[index];
    replaceEntry(entry, std::move(level));
    if (const auto written = writePack(path, pack); !written) {
        m_ui.showNotice(written.error().message());
        return std::nullopt;
    }
    m_level.setSeenStamp(path, stampOfEntry(entry));
    m_ui.hideNotice();
    Q_EMIT m_level.remarkMade(tr("Saved as level %1 of “%2”").arg(index + 1).arg(nameOfPack(path)));
    if (const std::vector<Problem> found = problems(entry); !found.empty())
        m_ui.showNotice(
            tr("The level is saved in its pack, but cannot be played yet. %1").arg(found.front().text));
    return LevelSource::packEntry(path, index + 1);
}

bool LevelSaver::saveGame(Name name)
{
    // The game is taken before the dialog, during which the day may run on.
    const auto game = m_level.session().gameInProgress();
    if (!game)
        return false;
    const QString own = name == Name::Ask ? QString() : m_level.gameSource().usersFile();
    const QString path = choosePath(own, [this] { return m_ui.askWhereToSaveGame(m_level); });
    const auto saved = write(path, game->level, game->game);
    if (!saved)
        return false;
    m_level.setGameSource(*saved);
    m_level.keeper().noteSavedElsewhere(*game);
    m_preferences.addRecentFile(saved->path);
    return true;
}

bool LevelSaver::saveGeneration()
{
    m_ui.finishInput(m_level);
    // The level is taken before the dialog, during which the pattern may run on.
    const Level shown = m_level.document().level();
    const std::int64_t generation = std::get<life::Snapshot>(shown.content).generation;
    const QString path = choosePath({}, [&] { return m_ui.askWhereToSaveGeneration(m_level, generation); });
    const auto saved = write(path, shown, {});
    if (!saved)
        return false;
    // The level's own file no longer holds what was drawn, so closing must ask about that.
    if (*saved == m_level.source() && shown != m_level.document().levelAsEdited())
        m_level.markAsUnsaved();
    m_preferences.addOwnFile(saved->path);
    return true;
}

bool LevelSaver::saveWhatIsShown()
{
    const bool isGame =
        !m_level.isEditing() && !m_level.document().isModified() && m_level.session().gameInProgress();
    return isGame ? saveGame(Name::KeepIfFit) : saveLevel();
}

QString LevelSaver::choosePath(const QString& own, const std::function<QString()>& ask) const
{
    QString path = own.endsWith(".json", Qt::CaseInsensitive) ? own : ask();
    while (hasChangedOnDisk(path)) {
        switch (m_ui.askAboutChangedFile(path)) {
        case ChangedFileChoice::Overwrite: return path;
        case ChangedFileChoice::Cancel: return {};
        case ChangedFileChoice::SaveElsewhere: path = ask();
        }
    }
    return path;
}

bool LevelSaver::hasChangedOnDisk(const QString& path) const
{
    const QFileInfo file(path);
    const QString seen = m_level.seenStamp(file.canonicalFilePath());
    return file.isFile() && !seen.isEmpty() && readFile(path).map(stampOf).value_or(QString()) != seen;
}

std::optional<LevelSource> LevelSaver::write(const QString& path, const Level& level,
                                             const std::optional<SavedGame>& game)
{
    if (path.isEmpty())
        return std::nullopt;
    if (const auto saved = gridcade::saveLevel(level, path, game); !saved) {
        m_ui.showNotice(saved.error().message());
        return std::nullopt;
    }
    const LevelSource file = LevelSource{LevelSource::Kind::File, path}.canonical();
    m_level.setSeenStamp(file.path, readFile(path).map(stampOf).value_or(QString()));
    m_ui.hideNotice();
    Q_EMIT m_level.remarkMade(tr("Saved as %1").arg(QFileInfo(path).fileName()));
    return file;
}

/// Once an edited level has been saved over its file, nothing else would lead to the game on the old one.
void LevelSaver::keepGameOfReplacedLevel()
{
    const GameSession& session = m_level.session();
    if (!session.wouldLoseProgress() || !m_level.keeper().keepsInUsualPlace())
        return;
    if (const auto kept = m_level.keeper().keepSeparatelyFromNowOn(*session.gameInProgress()))
        m_ui.showNotice(tr("The saved level starts afresh. The game that you were in is under Yours on the "
                           "home screen, on the level as it was."));
    else
        m_ui.showNotice(tr("The game could not be kept for later. %1").arg(kept.error().message()));
}

} // namespace gridcade::app

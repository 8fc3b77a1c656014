#include "app/model/level_saver.h"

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
    const QString own = name == Name::Ask ? QString() : m_level.source().usersFile();
    const QString path = choosePath(own, [this] { return m_ui.askWhereToSaveLevel(m_level); });
    editor::Document& document = m_level.document();
    const auto saved =
        write(path, path.isEmpty() ? Level() : m_level.authorship().toSave(document.levelAsEdited()), {});
    if (!saved)
        return false;

    document.undoStack().setClean();
    const QString remark = hasPutBack ? tr("What you had cut and not yet put down is back in its place.")
                                      : remarkOnSaving(document);
    if (!remark.isEmpty())
        Q_EMIT m_level.remarkMade(tr("Saved as %1. %2").arg(QFileInfo(saved->path).fileName(), remark));
    if (*saved == m_level.source())
        keepGameOfReplacedLevel();
    m_level.setSource(*saved);
    m_preferences.addOwnFile(saved->path);
    m_preferences.setLastPlayed(saved->toText());
    return true;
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

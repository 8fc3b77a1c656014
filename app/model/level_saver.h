#pragma once

#include "app/model/open_level.h"

namespace gridcade::app {

/// Writes an open level, or the game on it, to the user's files. A pattern file is never overwritten
/// unasked, because it may hold text that we do not keep, and nor is a file that has changed on disk.
/// A level of a pack is written back into the pack, whose other levels stay as they are on disk.
/// Each function shows any error, and returns whether the file was written.
class LevelSaver {
    Q_DECLARE_TR_FUNCTIONS(LevelSaver)
public:
    LevelSaver(OpenLevel& level, Preferences& preferences, WorkspaceUi& ui)
        : m_level(level), m_preferences(preferences), m_ui(ui)
    {
    }

    enum class Name : std::uint8_t { KeepIfFit, Ask };

    bool saveLevel(Name name = Name::KeepIfFit);
    bool saveGame(Name name = Name::Ask);
    /// Writes the generation of Life on show to a file of its own, and leaves the level as it is.
    bool saveGeneration();
    /// Saves the game while one is being played on a level with nothing to save, and otherwise the level.
    bool saveWhatIsShown();

private:
    /// These three return where the level was written, if it was.
    std::optional<LevelSource> writeToOwnFile(const QString& own);
    std::optional<LevelSource> writeIntoPack(bool mayOverwrite = false);
    std::optional<LevelSource> writeEntry(LevelPack pack, int index, Level level);
    /// Returns `own` if that may be written unasked, and otherwise what `ask` gives.
    QString choosePath(const QString& own, const std::function<QString()>& ask) const;
    bool hasChangedOnDisk(const QString& path) const;
    /// Returns the file that was written, if one was. An empty path writes nothing.
    std::optional<LevelSource> write(const QString& path, const Level& level,
                                     const std::optional<SavedGame>& game);
    void keepGameOfReplacedLevel();

    OpenLevel& m_level;
    Preferences& m_preferences;
    WorkspaceUi& m_ui;
};

} // namespace gridcade::app

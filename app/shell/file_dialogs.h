#pragma once

#include "app/shell/level_tab.h"

// The dialogs round opening and saving, and what they need to know of files.
namespace gridcade::app {

QStringList askForLevelsToOpen(QWidget* parent, const Preferences& preferences);

struct FileKind {
    QString caption;
    QString filter;
    QString suffix;
};
/// Suggests the folder and name of the file `near`, or else a name made from `title`. This and the next
/// three are empty if the user cancels.
QString askWhereToSave(QWidget* parent, const FileKind& kind, const QString& near, const QString& title,
                       const Preferences& preferences);
/// Where Save writes: the level's own JSON file, or else a name from the user. A pattern file is never
/// overwritten unasked, because it may hold text that we do not keep, and nor is a file that has changed.
QString choosePathToSave(LevelTab& tab, const Preferences& preferences, bool alwaysAsk);
QString choosePathForGame(LevelTab& tab, const Preferences& preferences, bool alwaysAsk);
QString choosePathForGeneration(LevelTab& tab, const Preferences& preferences, std::int64_t generation);

enum class UnsavedChoice : std::uint8_t { Save, Discard, Cancel };
UnsavedChoice askAboutUnsavedChanges(LevelTab& tab);
UnsavedChoice askAboutUnkeptGame(LevelTab& tab, const Error& error);

enum class RecoveryChoice : std::uint8_t { Restore, Discard, Later };
RecoveryChoice askAboutRecovery(QWidget* parent, const QStringList& titles);

} // namespace gridcade::app

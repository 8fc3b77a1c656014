#pragma once

#include "app/shell/level_tab.h"

// The dialogs round opening and saving.
namespace gridcade::app {

QStringList askForLevelsToOpen(QWidget* parent, const Preferences& preferences);

/// Where Save writes: the level's own JSON file, or else a name from the user. Empty if they cancel.
/// A pattern file is never overwritten unasked, because it may hold text that we do not keep.
/// Empty if the user cancels.
QString choosePathForGame(LevelTab& tab, const Preferences& preferences);
QString choosePathToSave(LevelTab& tab, const Preferences& preferences, bool alwaysAsk);

enum class UnsavedChoice : std::uint8_t { Save, Discard, Cancel };
UnsavedChoice askAboutUnsavedChanges(LevelTab& tab);

} // namespace gridcade::app

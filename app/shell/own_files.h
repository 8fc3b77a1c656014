#pragma once

#include "app/shell/preferences.h"

// The levels and packs that the gallery lists as the user's. Unlike recent files, they do not drop off.
namespace gridcade::app {

/// Reading a larger file for its title or picture would hold up the window.
constexpr qint64 largestPreviewed = 500'000;

/// The recent files, and then the rest, newest first.
QStringList ownFiles(const Preferences& preferences);
/// Also makes it the most recent file.
void addOwnFile(Preferences& preferences, const QString& path);
/// Leaves the file itself alone.
void forgetOwnFile(Preferences& preferences, const QString& path);

} // namespace gridcade::app

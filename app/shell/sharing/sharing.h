#pragma once

#include "app/shell/main_window.h"

class QMimeData;

// How levels come into the window and leave it, other than as plain files.
namespace gridcade::app {

QList<LevelSource> filesIn(const QMimeData& data);
/// Returns what may hold a level, the likeliest first.
QByteArrayList contentsOf(const QMimeData& data);
/// Returns whether a drop is worth accepting.
bool mayHoldLevel(const QMimeData& data);
/// Opens the files, the picture or the text of a drop or of the clipboard, which may be null.
void openMimeData(MainWindow& window, const QMimeData* data);

/// These four act on the level in front.
void sendResult(MainWindow& window);
void copyAsLine(MainWindow& window);
void exportPicture(MainWindow& window);
void exportToTiled(MainWindow& window);

/// Shows the board of the pack at `from`, or of a new pack if that is empty.
void makePack(MainWindow& window, const QString& from);

} // namespace gridcade::app

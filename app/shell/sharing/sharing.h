#pragma once

#include "app/shell/main_window.h"

class QMimeData;

// How levels come into the window and leave it, other than as plain files.
namespace gridcade::app {

/// Returns whether a drop is worth accepting.
bool mayHoldLevel(const QMimeData& data);
/// Opens the files, the picture or the text of a drop or of the clipboard, which may be null.
void openMimeData(MainWindow& window, const QMimeData* data);

/// These four act on the level in front.
void sendResult(MainWindow& window);
void copyAsLine(MainWindow& window);
void exportPicture(MainWindow& window);
void exportToTiled(MainWindow& window);

/// `from` is the path of a pack to start from, or empty.
void makePack(MainWindow& window, const QString& from);

} // namespace gridcade::app

#pragma once

#include "core/level/level_file.h"

#include <QImage>
#include <stop_token>

// Where the library's patterns come from. Any thread may call these.
namespace gridcade::app {

struct ShelfItem {
    QString name;
    /// Its kind, or its folder.
    QString caption;
    /// A sentence on it, or why it cannot be opened.
    QString about;
    /// A pattern is either built in or in a file.
    std::optional<Level> level;
    QString path;
    /// Null until its file has been looked at, and if that is too large to or cannot be read.
    QImage picture;
    bool isReadable = true;

    Result<LoadedLevel> load() const { return level ? LoadedLevel{*level} : loadLevel(path); }
};

/// Empty if Golly is not installed.
QString gollysFolder();

std::vector<ShelfItem> wellKnownPatterns(int pictureSide);
/// By name only, with those in folders below.
std::vector<ShelfItem> patternsIn(const QString& folder, const std::stop_token& stop);
/// Adds the picture and the sentence.
void lookInto(ShelfItem& item, int pictureSide);

} // namespace gridcade::app

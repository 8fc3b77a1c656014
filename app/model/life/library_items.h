#pragma once

#include "core/level/level_file.h"

#include <stop_token>

// The library's patterns, and how they are found and searched. Any thread may call these functions.
namespace gridcade::app {

struct LibraryItem {
    QString name;
    /// These are the names of the shelves that it stands on, from the outermost.
    QStringList shelf;
    /// This is its kind, or the folder that it is in.
    QString caption;
    /// This is a sentence on it, or the reason why it cannot be opened.
    QString about;
    /// A pattern is either built in or in a file.
    std::optional<Level> level;
    QString path;
    /// A file of a listed folder has that folder here.
    QString folder;
    bool isStamp = false;
    bool isReadable = true;

    Result<LoadedLevel> load() const;
    /// Returns whether each of the words is in its name, its caption or its sentence.
    bool matches(const QString& words) const;
};

/// Returns nothing if Golly is not installed.
QString gollysFolder();

/// Returns the circuit parts and the well-known patterns, shelf by shelf. All are for Conway's rule, and
/// under any other they say so.
std::vector<LibraryItem> builtInPatterns(bool isUnderConways);
/// Lists the pattern files in a folder and in those below it, without reading any.
std::vector<LibraryItem> patternsIn(const QString& folder, const QString& shelf, const std::stop_token& stop);
/// Reads the item's file and fills in its sentence. It returns the pattern, unless the file is too large for
/// a quick look or cannot be read.
std::optional<life::Snapshot> inspect(LibraryItem& item);

/// Returns the indexes of the items that match. One with that very name comes first, then those whose names
/// begin with the words, then those whose names hold them, and then the rest.
std::vector<int> searchAmong(const std::vector<LibraryItem>& items, const QString& words);

} // namespace gridcade::app

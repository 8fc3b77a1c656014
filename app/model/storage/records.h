#pragma once

#include "app/model/storage/ini_file.h"
#include "core/level/level.h"

namespace gridcade::app {

/// Returns the folder in which scores and kept games live.
QString dataFolder();

struct Record {
    qint64 score = 0;
    /// This is the board or the day on which the score was reached.
    int stage = 0;

    auto operator<=>(const Record&) const = default;
};

/// The player's best for each level and rule set, in the XDG data folder.
class Records {
public:
    Records();

    /// The key depends on what is played, not on the level's title or file.
    static QString contentKeyOf(const Level& level);
    /// Returns what the level's progress is stored under: its id if it is any version of a shipped level, and
    /// otherwise its content key.
    static QString keyOf(const Level& level);
    /// Returns the key, and then those that the first release stored the same level's progress under. They
    /// are read and never rewritten, so an older Gridcade that shares the folder loses nothing.
    static QStringList withFormerKeys(const QString& key);

    std::optional<Record> best(const QString& key) const;
    /// Stores the record at once if it beats the best, and returns whether it did.
    bool offer(const QString& key, Record record);

    /// Returns a number from 0 to 3.
    int stars(const QString& key) const;
    void offerStars(const QString& key, int stars);

    IniFile& file() { return m_file; }

private:
    IniFile m_file;
};

} // namespace gridcade::app

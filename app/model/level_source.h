#pragma once

#include "core/level/level.h"

#include <QDate>

namespace gridcade::app {

/// Finds a game by the name that files and the command line use.
std::optional<GameId> gameNamed(const QString& name);

/// Where a level came from, or is to be opened from.
struct LevelSource {
    enum class Kind : std::uint8_t {
        New,       ///< It was made in the app and has no file yet.
        Clipboard, ///< It was pasted, and could not be kept on the Received shelf.
        File,      ///< One of the user's files.
        TiledMap,  ///< A map that Tiled made. It is never saved over, since that would lose its layers.
        Shipped,   ///< It comes with the app, and the path names a Qt resource.
        PackEntry, ///< One level of the pack at the path.
        KeptGame,  ///< A game that the app kept for later, in its data folder.
        Received,  ///< A copy on the Received shelf.
        Daily,     ///< A game's level of the day. The path names the game and the day, and no file.
    };

    Kind kind = Kind::New;
    QString path;
    /// The place of a pack's entry, counted from 1.
    int number = 0;

    static LevelSource shipped(const QString& path) { return {Kind::Shipped, path}; }
    static LevelSource packEntry(const QString& pack, int number) { return {Kind::PackEntry, pack, number}; }
    static LevelSource daily(GameId game, QDate day);

    /// Returns nothing unless this is a level of the day.
    std::optional<std::pair<GameId, QDate>> gameAndDay() const;

    /// The command line and the settings name a source with one string. It is a path, daily:GAME:DATE for a
    /// level of the day, or PACK/3 for the third level of a pack, which no file can be called.
    static LevelSource fromText(const QString& text);
    QString toText() const;

    /// Returns the path if the level is one of the user's files, and otherwise an empty string.
    QString usersFile() const;
    /// Returns the same source with links resolved, so that two names for one file compare equal.
    LevelSource canonical() const;

    bool operator==(const LevelSource&) const = default;
};

} // namespace gridcade::app

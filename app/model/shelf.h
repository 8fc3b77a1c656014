#pragma once

#include "app/model/level_source.h"
#include "app/model/storage/preferences.h"
#include "app/model/storage/records.h"

namespace gridcade::app {

/// Says which levels the gallery shows.
struct Shelf {
    enum class Kind : std::uint8_t {
        Overview, ///< The next few levels of each game, and then the newest of the user's own and received.
        Game,     ///< All of one game's levels.
        Own,
        Received,
        Pack,
    };

    Kind kind = Kind::Overview;
    GameId game = GameId::Life;
    /// This is the pack's path.
    QString pack;
};

/// The overview begins with `perGame` levels of each game. Only reading a file tells which game it is and who
/// made it, so the shelves of a game, of the user's own and of the received levels list files that belong on
/// another.
QList<LevelSource> levelsOn(const Shelf& shelf, const Preferences& preferences, const Records& records,
                            int perGame);
/// Returns all that a search from the overview looks through.
QList<LevelSource> everyLevel(const Preferences& preferences);

} // namespace gridcade::app

#pragma once

#include "app/ui/screen.h"
#include "editor/documents/document.h"

namespace gridcade::app {

/// One row of the table through which the shell knows the games.
struct GameInfo {
    GameId id;
    QString name;
    QString tagline;
    /// "town", as in "New town".
    QString levelWord;
    QIcon icon;
    /// The shipped level that the game's card shows.
    QString showcase;
    /// In docs/.
    QString manualPage;

    /// Null for a game that starts with its campaign.
    LoadedLevel (*quickPlayLevel)(const Services& services, std::uint64_t seed);
    std::unique_ptr<editor::Document> (*makeDocument)(Level level);
    /// Takes a document from makeDocument.
    std::unique_ptr<Screen> (*makeScreen)(editor::Document& document, const ScreenContext& context);
    std::unique_ptr<Preview> (*makePreview)(const Level& level);
    /// The player's progress in a few words; null for a game that keeps no score.
    QString (*describeRecord)(const Record& record);
};

/// In GameId's order.
std::vector<GameInfo> allGames();
GameInfo infoOf(GameId game);
/// By the name used in files and commands.
std::optional<GameId> gameNamed(const QString& name);

/// The resource paths of the levels that come with the app.
QStringList shippedLevels();

} // namespace gridcade::app

#include "app/model/lemonade/lemonade_model.h"

#include "app/model/lemonade/lemonade_session.h"
#include "app/model/lemonade/stored_summer.h"

#include <QFile>

namespace gridcade::app {
namespace {

std::unique_ptr<editor::Document> makeTownDocument(Level level)
{
    return std::make_unique<editor::TownDocument>(std::move(level));
}

std::unique_ptr<GameSession> makeLemonadeSession(editor::Document& document, const SessionContext& context)
{
    return std::make_unique<LemonadeSession>(static_cast<editor::TownDocument&>(document), context);
}

/// Once the summer has begun, Play is the summer's.
std::optional<LevelSource> townBeforeSummer()
{
    return QFile::exists(summerPath()) ? std::nullopt : findUnfinishedTown();
}

} // namespace

GameModel lemonadeModel()
{
    return {.id = GameId::Lemonade,
            .makeDocument = makeTownDocument,
            .makeSession = makeLemonadeSession,
            .continueJourney = continueSummer,
            .levelBeforeJourney = townBeforeSummer};
}

} // namespace gridcade::app

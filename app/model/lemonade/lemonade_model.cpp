#include "app/model/lemonade/lemonade_model.h"

#include "app/model/lemonade/lemonade_session.h"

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

} // namespace

GameModel lemonadeModel()
{
    return {GameId::Lemonade, makeTownDocument, makeLemonadeSession};
}

} // namespace gridcade::app

#include "app/model/life/life_model.h"

#include "app/model/life/life_session.h"
#include "core/life/soup.h"

namespace gridcade::app {
namespace {

std::unique_ptr<editor::Document> makeLifeDocument(Level level)
{
    return std::make_unique<editor::LifeDocument>(std::move(level));
}

std::unique_ptr<GameSession> makeLifeSession(editor::Document& document, const SessionContext& context)
{
    return std::make_unique<LifeSession>(static_cast<editor::LifeDocument&>(document), context);
}

LoadedLevel classicLife(const SeedSource& /*seeds*/, std::uint64_t seed)
{
    return {{life::classicSoup(seed), {.title = LifeSession::tr("Classic Life")}}};
}

} // namespace

GameModel lifeModel()
{
    return {GameId::Life, makeLifeDocument, makeLifeSession, classicLife};
}

} // namespace gridcade::app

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

LoadedLevel freshSoup(const SeedSource& /*seeds*/, std::uint64_t seed)
{
    const QString words =
        LifeSession::tr("Every cell lives or dies by how many neighbours it has. Drag to draw your own.");
    return {{life::wideSoup(seed),
             {.title = LifeSession::tr("Life soup #%1").arg(seed),
              .description = words + "\n[[ ZOOM 12 GPS 10 ]]"}}};
}

} // namespace

GameModel lifeModel()
{
    return {GameId::Life, makeLifeDocument, makeLifeSession, freshSoup};
}

} // namespace gridcade::app

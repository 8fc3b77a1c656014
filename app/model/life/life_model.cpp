#include "app/model/life/life_model.h"

#include "app/model/life/dealt_soup.h"
#include "app/model/life/life_session.h"
#include "app/model/workspace.h"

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
    return {DealtSoup{.seed = seed}.level()};
}

void reopenSoup(Workspace& workspace, const QString& bookmark)
{
    const std::optional<DealtSoup> soup = DealtSoup::fromText(bookmark);
    if (!soup)
        return;
    const OpenLevel& level = workspace.add(
        soup->level(), {.storage = workspace.storage(), .seed = soup->seed, .isQuickPlay = true});
    static_cast<LifeSession&>(level.session()).goTo(soup->generation);
}

} // namespace

GameModel lifeModel()
{
    return {.id = GameId::Life,
            .makeDocument = makeLifeDocument,
            .makeSession = makeLifeSession,
            .quickPlayLevel = freshSoup,
            .reopen = reopenSoup};
}

} // namespace gridcade::app

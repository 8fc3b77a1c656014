#include "app/model/daleks/daleks_model.h"

#include "app/model/daleks/daleks_session.h"
#include "app/model/daleks/levels.h"
#include "app/model/storage/kept_games.h"

namespace gridcade::app {
namespace {

std::unique_ptr<editor::Document> makeBoardDocument(Level level)
{
    return std::make_unique<editor::BoardDocument>(std::move(level));
}

std::unique_ptr<GameSession> makeDaleksSession(editor::Document& document, const SessionContext& context)
{
    return std::make_unique<DaleksSession>(static_cast<editor::BoardDocument&>(document), context);
}

/// The run has the rules that were played last, unless a given seed promises the same start every time.
LoadedLevel quickRun(const SeedSource& seeds, std::uint64_t seed)
{
    const std::vector<daleks::Game> runs = seeds.given ? std::vector<daleks::Game>() : keptRuns();
    return endlessLevel(runs.empty() ? daleks::classicRules() : *runs.front().ruleSet(), seed);
}

} // namespace

GameModel daleksModel()
{
    return {GameId::Daleks, makeBoardDocument, makeDaleksSession, quickRun};
}

} // namespace gridcade::app

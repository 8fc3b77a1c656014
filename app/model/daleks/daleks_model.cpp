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
/// If that run is over and another is unfinished, it has the other's.
LoadedLevel quickRun(const SeedSource& seeds, std::uint64_t seed)
{
    const std::vector<daleks::Game> runs = seeds.given ? std::vector<daleks::Game>() : keptRuns();
    if (runs.empty())
        return endlessLevel(daleks::classicRules(), seed, seeds.given.has_value());
    const auto unfinished =
        std::ranges::find_if(runs, [](const daleks::Game& run) { return holdsProgress(run); });
    const bool goesBack = runs.front().isOver() && unfinished != runs.end();
    return endlessLevel(*(goesBack ? *unfinished : runs.front()).ruleSet(), seed);
}

bool hasUnfinishedRun()
{
    return std::ranges::any_of(keptRuns(), [](const daleks::Game& run) { return holdsProgress(run); });
}

LoadedLevel notedBoardOfTheDay(QDate day, Records& records)
{
    LoadedLevel board = boardOfTheDay(day);
    DailyLog(records).noteLevel(board.level, day);
    return board;
}

GameStanding standingInScrapyard(QDate today, Records& records)
{
    GameStanding standing;
    const std::vector<daleks::Game> runs = keptRuns();
    const auto run = std::ranges::find_if(runs, [](const daleks::Game& kept) { return holdsProgress(kept); });
    if (run != runs.end())
        standing.inPlay =
            DaleksSession::tr("In play: %1, board %2").arg(titleOf(*run->ruleSet())).arg(run->boardNumber());
    if (const auto attempt = DailyLog(records).attemptOn(today))
        standing.today = attempt->isWon() ? DaleksSession::tr("won in %1").arg(attempt->turns)
                                          : DaleksSession::tr("tried");
    return standing;
}

} // namespace

GameModel daleksModel()
{
    return {.id = GameId::Daleks,
            .makeDocument = makeBoardDocument,
            .makeSession = makeDaleksSession,
            .quickPlayLevel = quickRun,
            .hasGameToContinue = hasUnfinishedRun,
            .levelOfDay = notedBoardOfTheDay,
            .standing = standingInScrapyard};
}

} // namespace gridcade::app

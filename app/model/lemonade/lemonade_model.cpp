#include "app/model/lemonade/lemonade_model.h"

#include "app/model/lemonade/daily_town.h"
#include "app/model/lemonade/lemonade_session.h"
#include "app/model/lemonade/stored_summer.h"
#include "app/model/result_words.h"
#include "app/model/storage/daily_log.h"
#include "core/base/files.h"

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

LoadedLevel notedTownOfTheDay(QDate day, Records& records)
{
    LoadedLevel town{townOfTheDay(day)};
    DailyLog(records).noteLevel(town.level, day);
    return town;
}

QString whereSummerStands(const lemonade::Summer& summer)
{
    if (const std::optional<std::size_t> town = summer.currentTown())
        return LemonadeSession::tr("Your summer is in %1").arg(levelOfSummerTown(*town).credits.title);
    return summer.isFinished() ? LemonadeSession::tr("Your summer is over, and its map is open")
                               : LemonadeSession::tr("Your summer waits for its next town");
}

GameStanding standingInLemonade(QDate today, Records& records)
{
    GameStanding standing;
    // Any fault in the file is left for Play to report.
    if (const auto summer = readFile(summerPath()).and_then(lemonade::readSummer))
        standing.inPlay = whereSummerStands(*summer);
    if (const std::optional<int> stars = DailyLog(records).starsInTown(today))
        standing.today = starsAsText({.kind = Score::Kind::Business, .stars = *stars});
    return standing;
}

} // namespace

GameModel lemonadeModel()
{
    return {.id = GameId::Lemonade,
            .makeDocument = makeTownDocument,
            .makeSession = makeLemonadeSession,
            .continueJourney = continueSummer,
            .levelBeforeJourney = townBeforeSummer,
            .levelOfDay = notedTownOfTheDay,
            .standing = standingInLemonade};
}

} // namespace gridcade::app

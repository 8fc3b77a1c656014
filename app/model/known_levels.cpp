#include "app/model/known_levels.h"

#include "app/model/storage/campaign.h"
#include "app/model/storage/daily_log.h"

#include <QRegularExpression>

namespace gridcade::app {
namespace {

/// A level of the day has its date in its title or its description.
QDate dateNamedIn(const Credits& credits)
{
    static const QRegularExpression date(R"(\d{4}-\d\d-\d\d)");
    return QDate::fromString(date.match(credits.title + ' ' + credits.description).captured(), Qt::ISODate);
}

bool bearsShippedTitle(const Level& level)
{
    return std::ranges::any_of(campaignOf(level.game()), [&](const CampaignLevel& shipped) {
        const Result<LoadedLevel> loaded = loadLevel(shipped.path);
        return loaded && loaded->level.credits.title == level.credits.title;
    });
}

bool startsAsEveryoneDoes(const SharedResult& result, QDate day)
{
    const std::optional<lemonade::Recording> business = businessOf(result);
    return !business || (business->seed == seedOfTheDay(day) && !business->company);
}

} // namespace

Result<QString> checkAgainstKnownLevels(const SharedResult& result, const GameModel& game, Records& records)
{
    const Level& level = result.level;
    const QString key = Records::keyOf(level);
    // Making the day's level also lets the records know it, so that beating the result counts for that day.
    const QDate named = dateNamedIn(level.credits);
    const bool isNamedAsDaily = named.isValid() && game.levelOfDay &&
                                game.levelOfDay(named, records).level.credits.title == level.credits.title;
    if (const QDate day = DailyLog(records).dayOf(key); day.isValid()) {
        if (!startsAsEveryoneDoes(result, day))
            return fail(
                Text::tr("it did not start with the seed and the stand that everyone has on that day"));
        return QString();
    }
    if (!isNamedAsDaily && (placeInCampaign(level.game(), key) || !bearsShippedTitle(level)))
        return QString();
    return Text::tr("This result is on a changed copy of %1, so it has a table of its own.")
        .arg(quoted(level.credits.title));
}

} // namespace gridcade::app

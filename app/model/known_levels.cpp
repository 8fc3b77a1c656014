#include "app/model/known_levels.h"

#include "app/model/packs.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/daily_log.h"
#include "app/model/storage/received.h"
#include "app/model/storage/result_tables.h"

#include <QFileInfo>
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

bool haveOneTitle(const Level& one, const Level& other)
{
    return one.game() == other.game() &&
           one.credits.title.simplified().compare(other.credits.title.simplified(), Qt::CaseInsensitive) == 0;
}

} // namespace

bool isNamedLikeAnotherLevel(const SharedResult& result, const QStringList& ownFiles,
                             const std::stop_token& stop)
{
    const Level& level = result.level;
    // A run's boards are checked against its seed.
    if (result.score().kind == Score::Kind::Run || level.credits.title.trimmed().isEmpty() ||
        ownBestOn(level))
        return false;
    bool hasNamesake = false;
    for (const QString& path : ownFiles + receivedFiles() + filesOfAllTables()) {
        const QFileInfo file(path);
        if (stop.stop_requested() || !file.isFile() || file.size() > largestQuickFile)
            continue;
        const Result<Imported> imported = importFile(path);
        if (!imported)
            continue;
        for (const Level& known :
             imported->pack ? imported->pack->levels : std::vector{imported->loaded.level}) {
            // Another result on the changed copy must not vouch for it.
            if (!playsTheSame(known, level))
                hasNamesake = hasNamesake || haveOneTitle(known, level);
            else if (!imported->result)
                return false;
        }
    }
    return hasNamesake;
}

Result<QString> checkAgainstKnownLevels(const SharedResult& result, const GameModel& game, Records& records,
                                        bool hasNamesake)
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
    if (!isNamedAsDaily && placeInCampaign(level.game(), key))
        return QString();
    if (isNamedAsDaily || bearsShippedTitle(level))
        return Text::tr("This result is on a changed copy of %1, so it has a table of its own.")
            .arg(quoted(level.credits.title));
    if (!hasNamesake)
        return QString();
    return Text::tr(
               "This result's level differs from the %1 that you already have, so it has a table of its own.")
        .arg(quoted(level.credits.title));
}

} // namespace gridcade::app

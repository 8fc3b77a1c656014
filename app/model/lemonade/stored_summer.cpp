#include "app/model/lemonade/stored_summer.h"

#include "app/model/storage/campaign.h"
#include "core/base/files.h"

#include <QDir>
#include <QLockFile>

namespace gridcade::app {

using namespace lemonade;

namespace {

KeptGame stayOf(const Summer& summer, std::size_t town, Preferences& preferences, QStringList& warnings)
{
    const QString path = keptPathOfStay(summer.seedOfStay());
    if (std::optional<KeptGame> kept = readKeptGame(path, warnings)) {
        const Game* game = businessIn(*kept);
        if (game && isStayOf(summer, *game))
            return std::move(*kept);
        moveAside(*kept, preferences, warnings);
    }
    // A stay whose game is lost begins again from its day of arrival.
    const Level& level = levelOfSummerTown(town);
    const Game game = summer.gameIn(std::make_shared<const Atlas>(std::get<Town>(level.content)));
    return {.loaded = {.level = level, .savedGame = game}, .path = path};
}

} // namespace

QString summerPath()
{
    return dataFolder() + "/summer.json";
}

Result<std::optional<Summer>> loadSummer(QStringList& warnings)
{
    const QString path = summerPath();
    if (!QFile::exists(path))
        return std::nullopt;
    const auto bytes = readFile(path);
    const auto summer = bytes.and_then(readSummer);
    if (summer)
        return *summer;

    const Error& error = summer.error();
    const auto aside = bytes && !error.isFromNewerVersion ? setAside(path) : fail(QString());
    if (!aside)
        return fail(Text::tr("Your summer could not be resumed, and is left as it is: %1.").arg(error.cause));
    warnings << Text::tr("Your summer could not be read (%1). It is kept as %2.").arg(error.cause, *aside);
    return std::nullopt;
}

bool isStored(const Summer& summer)
{
    return readFile(summerPath()).and_then(readSummer) == summer;
}

Result<SummerOutcome> storeSummer(const std::optional<Summer>& seen, const Summer& next,
                                  QStringList& warnings)
{
    QDir().mkpath(dataFolder());
    // The lock keeps another window from writing between the look and the write.
    QLockFile lock(summerPath() + ".lock");
    constexpr int longestWaitMs = 2000;
    std::ignore = lock.tryLock(longestWaitMs);
    const auto stored = loadSummer(warnings);
    if (!stored)
        return fail(stored.error());
    if (stored->has_value() && *stored != seen)
        return SummerOutcome::MovedOnElsewhere;
    if (const auto written = writeFile(summerPath(), writeSummer(next)); !written)
        return fail(Text::tr("Your summer could not be saved. %1").arg(written.error().message()));
    if (seen && seen->currentTown())
        QFile::remove(keptPathOfStay(seen->seedOfStay()));
    return SummerOutcome::Stored;
}

Summer newSummer(std::uint64_t seed)
{
    Summer summer(seed);
    std::ignore = summer.travelTo(0);
    return summer;
}

const Level& levelOfSummerTown(std::size_t town)
{
    static std::map<std::size_t, Level> levels;
    if (!levels.contains(town))
        levels.emplace(town, loadLevel(levelPathOf(summerTowns()[town])).value().level);
    return levels.at(town);
}

bool isStayOf(const Summer& summer, const Game& game)
{
    const std::optional<std::size_t> town = summer.currentTown();
    if (!town || !summer.owns(game))
        return false;
    // A stay that began before its town was mended still counts, since both versions have one key.
    return Records::keyOf({game.atlas().town()}) == Records::keyOf(levelOfSummerTown(*town));
}

Result<KeptGame> continueSummer(std::uint64_t seed, Preferences& preferences, QStringList& warnings)
{
    const auto stored = loadSummer(warnings);
    if (!stored)
        return fail(stored.error());
    const Summer summer = stored->value_or(newSummer(seed));
    if (!stored->has_value()) {
        const auto outcome = storeSummer(std::nullopt, summer, warnings);
        if (!outcome)
            return fail(outcome.error());
        if (outcome == SummerOutcome::MovedOnElsewhere)
            return continueSummer(seed, preferences, warnings);
    }
    if (const std::optional<std::size_t> town = summer.currentTown())
        return stayOf(summer, *town, preferences, warnings);
    return KeptGame{.loaded = {levelOfSummerTown(summer.stays().empty() ? 0 : summer.stays().back().town)}};
}

} // namespace gridcade::app

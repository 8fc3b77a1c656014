#include "app/model/storage/kept_games.h"

#include "app/model/packs.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/rule_codes.h"
#include "core/base/files.h"

#include <QDir>
#include <QUuid>

namespace gridcade::app {
namespace {

/// The first release kept its one endless run here, whatever the rules. Such a run is played on in place.
constexpr auto firstReleaseRun = "daleks.json";
constexpr auto separatePrefix = "separate-";

QDir folder()
{
    return dataFolder() + "/games";
}

/// Rules out most large levels quickly, since finding the path of their kept game is slow.
bool mayHaveKeptGame(const Level& level)
{
    if (level.game() == GameId::Life)
        return false;
    // A saved game holds its level, with a letter for every tile.
    const auto* town = std::get_if<lemonade::Town>(&level.content);
    const qint64 leastSize = town ? std::ssize(town->ground.values()) : 0;
    constexpr qint64 smallTown = 256 * 256;
    return leastSize <= smallTown ||
           std::ranges::any_of(folder().entryInfoList(QDir::Files),
                               [&](const QFileInfo& file) { return file.size() >= leastSize; });
}

/// Returns the file's new path.
std::optional<QString> moveToSeparateFile(const QString& from, Preferences& preferences)
{
    const QString path = newSeparatePath();
    if (!QFile::rename(from, path))
        return std::nullopt;
    preferences.listAmongOwnFiles(path);
    return path;
}

/// Finds a business that was played by itself for a goal, and left before its end. Any fault in the file is
/// left for whoever opens it.
std::optional<KeptGame> readUnfinishedBusiness(const QString& path)
{
    const auto bytes = readFile(path);
    auto loaded = bytes.and_then(parseLevel);
    if (!loaded)
        return std::nullopt;
    KeptGame kept{std::move(*loaded), path, stampOf(*bytes)};
    const lemonade::Game* game = businessIn(kept);
    if (!game || game->company() || game->isEndless() || !game->hasBegun() ||
        game->phase() == lemonade::Phase::Over)
        return std::nullopt;
    return kept;
}

QStringList placesOf(const QString& recordKey)
{
    QStringList paths;
    for (const QString& key : Records::withFormerKeys(recordKey))
        paths << folder().filePath(key + ".json");
    return paths;
}

bool isEarlierVersionOfCampaignTown(const Level& level)
{
    const QString key = Records::contentKeyOf(level);
    return std::ranges::any_of(campaignOf(GameId::Lemonade), [&](const CampaignLevel& town) {
        return town.contentKeys.contains(key) && town.contentKeys.last() != key;
    });
}

} // namespace

QString keptPathOf(const Level& level)
{
    return folder().filePath(Records::keyOf(level) + ".json");
}

QString keptPathOf(const daleks::RuleSet& set)
{
    return folder().filePath("run-" + fileNameOf(set) + ".json");
}

QString keptPathOf(const GameInProgress& game)
{
    if (const auto* business = std::get_if<lemonade::Game>(&game.game); business && business->company())
        return keptPathOfStay(business->seed());
    const daleks::RuleSet* set = rulesOfRun(game.game);
    return set ? keptPathOf(*set) : keptPathOf(game.level);
}

QString keptPathOfStay(std::uint64_t seed)
{
    return folder().filePath(QString("stay-%1.json").arg(seed));
}

QString newSeparatePath()
{
    return folder().filePath(separatePrefix + QUuid::createUuid().toString(QUuid::Id128) + ".json");
}

bool isKeptGame(const QString& path)
{
    return QFileInfo(path).dir() == folder();
}

bool isKeptSeparately(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    // The two endings are the first release's, for games from a file and from a given seed.
    return isKeptGame(path) && (name.startsWith(separatePrefix) || name.endsWith("-opened.json") ||
                                name.endsWith("-seeded.json"));
}

std::optional<KeptGame> readKeptGame(const QString& path, QStringList& warnings)
{
    if (!QFile::exists(path))
        return std::nullopt;
    const auto bytes = readFile(path);
    auto loaded = bytes.and_then(parseLevel);
    if (loaded && (!loaded->savedGame || isFinished(*loaded->savedGame)))
        return std::nullopt;
    if (loaded)
        return KeptGame{std::move(*loaded), path, stampOf(*bytes)};

    const Error& error = loaded.error();
    if (!bytes || error.isFromNewerVersion)
        warnings << Text::tr("Your last game here could not be resumed, and is left as it is: %1.")
                        .arg(error.cause);
    else
        warnings << Text::tr("Your last game here could not be resumed (%1). It is kept as %2.")
                        .arg(error.cause, setAside(path).value_or(path));
    return std::nullopt;
}

std::optional<KeptGame> findKeptGame(const Level& level, Preferences& preferences, QStringList& warnings)
{
    if (!mayHaveKeptGame(level))
        return std::nullopt;
    for (const QString& path : placesOf(Records::keyOf(level))) {
        auto kept = readKeptGame(path, warnings);
        if (kept && kept->loaded.level.content == level.content)
            return kept;
        if (kept && holdsProgress(*kept->loaded.savedGame))
            moveAside(*kept, preferences, warnings);
    }
    return std::nullopt;
}

std::optional<KeptGame> findKeptRun(const daleks::RuleSet& set, QStringList& warnings)
{
    for (const QString& path : {keptPathOf(set), folder().filePath(firstReleaseRun)}) {
        auto kept = readKeptGame(path, warnings);
        const daleks::RuleSet* rules = kept ? rulesOfRun(*kept->loaded.savedGame) : nullptr;
        if (rules && codeOf(*rules) == codeOf(set))
            return kept;
    }
    return std::nullopt;
}

const lemonade::Game* businessIn(const KeptGame& kept)
{
    return kept.loaded.savedGame ? std::get_if<lemonade::Game>(&*kept.loaded.savedGame) : nullptr;
}

void moveAside(const KeptGame& kept, Preferences& preferences, QStringList& warnings)
{
    if (moveToSeparateFile(kept.path, preferences))
        warnings << Text::tr("This level has changed since you last played it. The game that you left is "
                             "under Yours on the home screen.");
}

bool hasUnfinishedBusiness(const Level& level)
{
    return level.game() == GameId::Lemonade &&
           std::ranges::any_of(placesOf(Records::keyOf(level)),
                               [](const QString& path) { return readUnfinishedBusiness(path).has_value(); });
}

std::optional<KeptGame> takeBusinessInEarlierTown(const Level& level, Preferences& preferences)
{
    if (level.game() != GameId::Lemonade)
        return std::nullopt;
    for (const QString& path : placesOf(Records::keyOf(level))) {
        auto kept = readUnfinishedBusiness(path);
        if (!kept || kept->loaded.level.content == level.content ||
            !isEarlierVersionOfCampaignTown(kept->loaded.level))
            continue;
        kept->path = moveToSeparateFile(path, preferences).value_or(path);
        return kept;
    }
    return std::nullopt;
}

std::optional<LevelSource> findUnfinishedTown()
{
    QHash<QString, QString> townsByPlace;
    for (const CampaignLevel& town : campaignOf(GameId::Lemonade)) {
        for (const QString& path : placesOf(town.recordKey))
            townsByPlace[path] = town.path;
    }
    for (const QFileInfo& file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString path = file.filePath();
        if (townsByPlace.contains(path) && readUnfinishedBusiness(path))
            return LevelSource::shipped(townsByPlace[path]);
        if (!file.fileName().startsWith(separatePrefix) || file.size() > largestQuickFile)
            continue;
        const auto kept = readUnfinishedBusiness(path);
        if (kept && isEarlierVersionOfCampaignTown(kept->loaded.level))
            return LevelSource{LevelSource::Kind::KeptGame, path};
    }
    return std::nullopt;
}

std::vector<daleks::Game> keptRuns()
{
    std::vector<daleks::Game> runs;
    QStringList codes;
    for (const QFileInfo& file :
         folder().entryInfoList({"run-*.json", firstReleaseRun}, QDir::Files, QDir::Time)) {
        const auto loaded = loadLevel(file.filePath());
        const daleks::RuleSet* rules = loaded && loaded->savedGame ? rulesOfRun(*loaded->savedGame) : nullptr;
        if (!rules || codes.contains(codeOf(*rules)))
            continue;
        codes << codeOf(*rules);
        runs.push_back(std::get<daleks::Game>(*loaded->savedGame));
    }
    return runs;
}

} // namespace gridcade::app

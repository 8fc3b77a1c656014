#include "app/model/storage/kept_games.h"

#include "app/model/storage/records.h"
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

/// A game carries its own level, so one from another version of a shipped level can still be played on.
void moveAside(const KeptGame& kept, Preferences& preferences, QStringList& warnings)
{
    const QString path = newSeparatePath();
    if (!QFile::rename(kept.path, path))
        return;
    preferences.listAmongOwnFiles(path);
    warnings << Text::tr("This level has changed since you last played it. The game that you left is under "
                         "Yours on the home screen.");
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
    const daleks::RuleSet* set = rulesOfRun(game.game);
    return set ? keptPathOf(*set) : keptPathOf(game.level);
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

std::optional<KeptGame> findKeptGame(const Level& level, Preferences& preferences, QStringList& warnings)
{
    if (!mayHaveKeptGame(level))
        return std::nullopt;
    for (const QString& key : Records::withFormerKeys(Records::keyOf(level))) {
        auto kept = readKeptGame(folder().filePath(key + ".json"), warnings);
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

#include "app/model/daleks/high_scores.h"

#include "app/model/daleks/levels.h"
#include "app/model/storage/records.h"
#include "app/model/storage/rule_codes.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/level/level_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace gridcade::app {
namespace {

QString shortHash(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
}

QDir folderOf(const daleks::RuleSet& set)
{
    const QString grade = set.isExpedition() ? '-' + QString::number(set.grade) : QString();
    return {dataFolder() + "/scores/" + fileNameOf(set) + grade};
}

Result<daleks::Replay> loadReplay(const QString& path)
{
    return loadLevel(path).and_then([](const LoadedLevel& loaded) -> Result<daleks::Replay> {
        if (const auto* replay = loaded.savedGame ? std::get_if<daleks::Replay>(&*loaded.savedGame) : nullptr;
            replay && replay->game.ruleSet())
            return *replay;
        return fail(Text::tr("it holds no replay of an endless game"));
    });
}

Result<void> saveReplay(const daleks::Replay& replay, const QString& path)
{
    return saveLevel(levelOf(replay), path, replay);
}

/// Returns the score that this game's run already has, from before an undo or from an earlier board.
std::optional<HighScore> earlierScoreOf(const daleks::Game& game)
{
    std::optional<HighScore> best;
    for (const QFileInfo& file : folderOf(*game.ruleSet()).entryInfoList({"*.json"}, QDir::Files)) {
        const auto replay = loadReplay(file.filePath());
        // A window that was left idle can end its game after another has played the same run further.
        if (!replay ||
            !(daleks::continuesRun(replay->game, game) || daleks::continuesRun(game, replay->game)))
            continue;
        if (const std::int64_t score = replay->game.position().score; !best || score > best->score)
            best = HighScore{.score = score, .path = file.filePath()};
    }
    return best;
}

void setDamagedScoreAside(const QString& path, QStringList& warnings)
{
    const auto aside = setAside(path);
    if (aside)
        warnings << Text::tr("A high score could not be read, because its file is damaged. The other scores "
                             "are safe, and the file is kept as %1.")
                        .arg(*aside);
}

} // namespace

int ScoreTable::rankOf(const QString& path) const
{
    const auto found = std::ranges::find(scores, path, &HighScore::path);
    return found == scores.end() || path.isEmpty() ? 0 : static_cast<int>(found - scores.begin()) + 1;
}

ScoreTable readScores(const daleks::RuleSet& set)
{
    ScoreTable table;
    for (const QFileInfo& file :
         folderOf(set).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const auto replay = loadReplay(file.filePath());
        if (replay)
            table.scores.push_back({replay->game.position().score, replay->game.boardNumber(), replay->player,
                                    replay->date, replay->game.aids(), file.filePath()});
        else if (replay.error().isFromNewerVersion)
            ++table.fromNewerVersions;
        else
            setDamagedScoreAside(file.filePath(), table.warnings);
    }
    if (const auto old = Records().best("daleks-" + toQString(set.name)))
        table.scores.insert(table.scores.begin(), {old->score, old->stage});
    // Of equal scores the earlier stays ahead.
    std::ranges::stable_sort(table.scores, std::greater(), &HighScore::score);
    table.scores.resize(std::min(table.scores.size(), scoresShown));
    return table;
}

Result<QString> enterScore(const daleks::Replay& replay)
{
    const daleks::Game& game = replay.game;
    const QDir folder = folderOf(*game.ruleSet());
    // The file is named for the game, so that entering it again makes no second row.
    const QString path = folder.filePath(
        QString("%1-%2.json")
            .arg(game.position().score)
            .arg(shortHash(QByteArray::number(quint64{game.seed()}) + ' ' + game.moves().c_str())));
    if (QFile::exists(path))
        return path;
    const std::vector<HighScore> scores = readScores(*game.ruleSet()).scores;
    if (game.position().score <= (scores.size() < scoresShown ? 0 : scores.back().score))
        return QString();
    const auto earlier = earlierScoreOf(game);
    if (earlier && earlier->score >= game.position().score)
        return QString();
    folder.mkpath(".");
    const auto saved = saveReplay(replay, path);
    if (!saved)
        return fail(saved.error());
    if (earlier)
        QFile::remove(earlier->path);
    return path;
}

Result<void> renameScore(const QString& path, const QString& player)
{
    return loadReplay(path).and_then([&](daleks::Replay replay) {
        replay.player = player;
        return saveReplay(replay, path);
    });
}

} // namespace gridcade::app

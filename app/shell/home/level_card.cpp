#include "app/shell/home/level_card.h"

#include "app/model/packs.h"
#include "app/model/result_words.h"
#include "app/shell/home/game_card.h"
#include "app/ui/widgets.h"

#include <QDateTime>
#include <QFileInfo>

namespace gridcade::app {
namespace {

/// Games on one level share a title and a picture, so this must tell them apart.
QString describeGame(const SavedGame& game, const LevelSource& source)
{
    QString standing = LevelCard::tr("Replay");
    if (const auto* business = std::get_if<lemonade::Game>(&game))
        standing = LevelCard::tr("Day %1").arg(business->business().day());
    else if (const auto* retro = std::get_if<lemonade::RetroGame>(&game))
        standing = LevelCard::tr("Day %1").arg(retro->dayNumber());
    else if (const auto* chase = std::get_if<daleks::Game>(&game))
        standing = LevelCard::tr("%1 points").arg(grouped(chase->position().score));
    else
        return standing;
    if (source.kind != LevelSource::Kind::KeptGame)
        return LevelCard::tr("Saved game · %1").arg(standing);
    const QString when =
        QLocale().toString(QFileInfo(source.path).lastModified(), LevelCard::tr("d MMM HH:mm"));
    return LevelCard::tr("%1 · left %2").arg(standing, when);
}

} // namespace

LevelCard LevelCard::of(const LevelSource& source, const std::vector<GameInfo>& games, double pixelRatio)
{
    if (source.kind != LevelSource::Kind::PackEntry && QFileInfo(source.path).size() > largestQuickFile)
        return {};
    const auto imported = importSource(source);
    if (!imported)
        return {};

    const Level& level = imported->pack ? imported->pack->levels.front() : imported->loaded.level;
    const GameInfo& info = *std::ranges::find(games, level.game(), &GameInfo::id);
    const QPixmap picture = pictureOf(*info.makePreview(level), pictureSize, pixelRatio);
    if (const auto& pack = imported->pack)
        return {
            .packSize = static_cast<int>(pack->levels.size()), .credits = pack->credits, .picture = picture};

    const auto& saved = imported->loaded.savedGame;
    QString standing = saved ? describeGame(*saved, source) : QString();
    if (imported->result)
        standing = headlineOfResult(*imported->result);
    const bool makesClaim = source.kind != LevelSource::Kind::Shipped && standing.isEmpty();
    const bool keepsScore = level.game() != GameId::Life || level.challenge;
    return {.game = level.game(),
            .credits = {level.credits.title, level.credits.author, descriptionOf(level)},
            .picture = picture,
            .standing = standing,
            .recordKey = keepsScore ? Records::keyOf(level) : QString(),
            .earnsStars = app::earnsStars(level),
            .claim = makesClaim ? Proofs::claimOf(level) : Proofs::Claim()};
}

} // namespace gridcade::app

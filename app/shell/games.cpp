#include "app/shell/games.h"

#include "app/daleks/daleks_preview.h"
#include "app/daleks/daleks_screen.h"
#include "app/model/daleks/levels.h"
#include "app/lemonade/lemonade_preview.h"
#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/words.h"
#include "app/life/life_preview.h"
#include "app/life/life_screen.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/kept_games.h"
#include "app/ui/icons.h"
#include "core/base/text.h"
#include "core/level/level_file.h"
#include "core/life/soup.h"

#include <QDir>

namespace gridcade::app {
namespace {

struct Games {
    Q_DECLARE_TR_FUNCTIONS(Games)
};

template <typename Document>
std::unique_ptr<editor::Document> makeDocument(Level level)
{
    return std::make_unique<Document>(std::move(level));
}

template <typename GameScreen, typename Document>
std::unique_ptr<Screen> makeScreen(editor::Document& document, const ScreenContext& context)
{
    return std::make_unique<GameScreen>(static_cast<Document&>(document), context);
}

LoadedLevel classicLife(const Services& /*services*/, std::uint64_t seed)
{
    return {{life::classicSoup(seed), {.title = Games::tr("Classic Life")}}};
}

/// Under the rules that were played last, unless a given seed promises the same start every time.
LoadedLevel endlessChase(const Services& services, std::uint64_t seed)
{
    const std::vector<daleks::Game> runs = services.seed ? std::vector<daleks::Game>() : keptRuns();
    return endlessLevel(runs.empty() ? daleks::classicRules() : *runs.front().ruleSet(), seed);
}

} // namespace

std::vector<GameInfo> allGames()
{
    return {{GameId::Life, Games::tr("Life"), Games::tr("Draw a few cells, and watch them grow."),
             Games::tr("pattern"), artIcon("life"), ":/levels/life/fireworks.life.json", "life", classicLife,
             makeDocument<editor::LifeDocument>, makeScreen<LifeScreen, editor::LifeDocument>,
             makeLifePreview, nullptr},
            {GameId::Daleks, Games::tr("Scrapyard"),
             Games::tr("Dodge the robots until they wreck each other."), Games::tr("board"),
             artIcon("daleks/snapper", {"ne"}), ":/levels/daleks/the-loading-bay.daleks.json", "scrapyard",
             endlessChase, makeDocument<editor::BoardDocument>,
             makeScreen<DaleksScreen, editor::BoardDocument>, makeDaleksPreview,
             [](const Record& record) { return Games::tr("Cleared, %1 points").arg(record.score); }},
            {GameId::Lemonade, Games::tr("Lemonade Stand"),
             Games::tr("Stock up, name your price, serve the town."), Games::tr("town"),
             artIcon("town/symbols/lemon"), ":/levels/lemonade/lemon-grove.town.json", "lemonade", nullptr,
             makeDocument<editor::TownDocument>, makeScreen<LemonadeScreen, editor::TownDocument>,
             makeLemonadePreview,
             [](const Record& record) { return Games::tr("Best day %1").arg(money(record.score)); }}};
}

GameInfo infoOf(GameId game)
{
    return allGames()[static_cast<std::size_t>(game)];
}

std::optional<GameId> gameNamed(const QString& name)
{
    for (std::size_t game = 0; game < gameNames.size(); ++game) {
        if (name.toLower() == toQString(gameNames[game]))
            return static_cast<GameId>(game);
    }
    return std::nullopt;
}

QStringList shippedLevels()
{
    QStringList paths;
    for (const GameInfo& game : allGames()) {
        for (const CampaignLevel& level : campaignOf(game.id))
            paths << level.path;
        for (const QFileInfo& file :
             QDir(":/levels/" + toQString(nameOf(game.id))).entryInfoList(QDir::Files, QDir::Name))
            paths << file.filePath();
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace gridcade::app

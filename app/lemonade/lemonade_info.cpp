#include "app/lemonade/lemonade_info.h"

#include "app/lemonade/editing/own_art.h"
#include "app/lemonade/editing/town_panel.h"
#include "app/lemonade/lemonade_commands.h"
#include "app/lemonade/lemonade_preview.h"
#include "app/lemonade/lemonade_screen.h"
#include "app/lemonade/words.h"
#include "app/model/lemonade/lemonade_model.h"
#include "app/ui/icons.h"

namespace gridcade::app {
namespace {

std::unique_ptr<Screen> makeLemonadeScreen(GameSession& session, const ScreenContext& context)
{
    return std::make_unique<LemonadeScreen>(static_cast<LemonadeSession&>(session), context);
}

QString describeBestDay(const Record& record)
{
    return Lemonade::tr("Best day %1").arg(money(record.score));
}

} // namespace

GameInfo lemonadeInfo()
{
    return {.id = GameId::Lemonade,
            .name = Lemonade::tr("Lemonade Stand"),
            .tagline = Lemonade::tr("Stock up, name your price, serve the town."),
            .levelWord = Lemonade::tr("town"),
            .icon = artIcon("town/symbols/lemon"),
            .showcase = ":/levels/lemonade/lemon-grove.town.json",
            .manualPage = "lemonade",
            .editorPage = "editor#a-first-town",
            .model = lemonadeModel(),
            .makeScreen = makeLemonadeScreen,
            .makePreview = makeLemonadePreview,
            .registerCommands = registerLemonadeCommands,
            .describeRecord = describeBestDay,
            .addToEditorPanel = townPanelAdditions,
            .takePicture = askToAddPicture};
}

} // namespace gridcade::app

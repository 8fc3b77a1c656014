#include "app/life/life_info.h"

#include "app/life/life_commands.h"
#include "app/life/life_preview.h"
#include "app/life/life_screen.h"
#include "app/model/life/life_model.h"
#include "app/ui/icons.h"

namespace gridcade::app {
namespace {

std::unique_ptr<Screen> makeLifeScreen(GameSession& session, const ScreenContext& context)
{
    return std::make_unique<LifeScreen>(static_cast<LifeSession&>(session), context);
}

QString describeSolution(const Record& record)
{
    return record.score == -1 ? LifeScreen::tr("Solved with 1 cell")
                              : LifeScreen::tr("Solved with %1 cells").arg(-record.score);
}

} // namespace

GameInfo lifeInfo()
{
    return {.id = GameId::Life,
            .name = LifeScreen::tr("Life"),
            .tagline = LifeScreen::tr("Draw a few cells, and watch them grow."),
            .levelWord = LifeScreen::tr("pattern"),
            .icon = artIcon("life"),
            .showcase = ":/levels/life/fireworks.life.json",
            .manualPage = "life",
            .editorPage = "editor#a-first-pattern",
            .model = lifeModel(),
            .makeScreen = makeLifeScreen,
            .makePreview = makeLifePreview,
            .registerCommands = registerLifeCommands,
            .describeRecord = describeSolution};
}

} // namespace gridcade::app

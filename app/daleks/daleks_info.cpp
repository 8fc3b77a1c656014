#include "app/daleks/daleks_info.h"

#include "app/daleks/daleks_commands.h"
#include "app/daleks/daleks_preview.h"
#include "app/daleks/daleks_screen.h"
#include "app/daleks/panel/analysis_footer.h"
#include "app/daleks/words.h"
#include "app/model/daleks/daleks_model.h"
#include "app/ui/icons.h"

namespace gridcade::app {
namespace {

std::unique_ptr<Screen> makeDaleksScreen(GameSession& session, const ScreenContext& context)
{
    return std::make_unique<DaleksScreen>(static_cast<DaleksSession&>(session), context);
}

QString describeClearedBoard(const Record& record)
{
    return Scrapyard::tr("Cleared, %1 points").arg(record.score);
}

} // namespace

GameInfo daleksInfo()
{
    return {.id = GameId::Daleks,
            .name = Scrapyard::tr("Scrapyard"),
            .tagline = Scrapyard::tr("Outwit robots, in the style of Daleks and Robots."),
            .levelWord = Scrapyard::tr("board"),
            .icon = artIcon("daleks/snapper", {"ne"}),
            .showcase = ":/levels/daleks/the-loading-bay.daleks.json",
            .manualPage = "scrapyard",
            .model = daleksModel(),
            .makeScreen = makeDaleksScreen,
            .makePreview = makeDaleksPreview,
            .registerCommands = registerDaleksCommands,
            .describeRecord = describeClearedBoard,
            .addToEditorPanel = boardPanelAdditions,
            .searchWords = "Daleks Robots"};
}

} // namespace gridcade::app

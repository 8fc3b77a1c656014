#include "core/lemonade/retro/retro_recording.h"

namespace gridcade::lemonade {

Result<Cents> RetroRecording::cashAtEnd() const
{
    Cents cash = retroStartCash;
    for (int day = 1; day <= days(); ++day) {
        const RetroOrder& order = orders[day - 1];
        const Cents glassCost = retroGlassCost(day);
        if (cash < glassCost)
            return fail(Text::tr("its player is out of business before day %1").arg(day));
        if (cash < order.cost(glassCost))
            return fail(Text::tr("its player cannot pay for the order of day %1").arg(day));
        cash += retroOutcomeOf(order, glassCost, retroWeatherOn(day, seed)).profit();
    }
    return cash;
}

void RetroRecording::archive(JsonArchive& archive)
{
    archive.seed("seed", seed);
    archiveOrders(archive, "orders", orders);
}

const RetroGame::Player& winnerOf(const RetroGame& game)
{
    return *std::ranges::max_element(game.players(), {}, [](const RetroGame::Player& player) {
        return std::pair(player.pastOrders.size(), player.cash);
    });
}

Result<RetroRecording> recordingOf(const RetroGame& game)
{
    if (!game.isRecorded())
        return fail(Text::tr("This game was begun in an older Gridcade, which did not record its orders."));
    return RetroRecording{game.seed(), winnerOf(game).pastOrders};
}

} // namespace gridcade::lemonade

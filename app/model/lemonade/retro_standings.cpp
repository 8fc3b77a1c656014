#include "app/model/lemonade/retro_standings.h"

#include <span>

namespace gridcade::app {

using namespace lemonade;

bool hasLastTurn(const RetroGame& game)
{
    return std::ranges::all_of(std::span(game.players()).subspan(game.turn() + 1),
                               [&](const RetroGame::Player& player) { return game.isOut(player); });
}

Cents cashNow(const RetroGame& game)
{
    const RetroOrder& order = game.current().order;
    return game.current().cash - order.cost(game.glassCost()) + Cents{game.soldSoFar()} * order.price;
}

Cents cashTonight(const RetroGame& game, std::size_t player)
{
    const RetroGame::Player& own = game.players()[player];
    return own.cash + (game.phase() == Phase::Over ? 0 : game.outcomeOf(own).profit());
}

bool isOutTomorrow(const RetroGame& game, std::size_t player)
{
    return cashTonight(game, player) < retroGlassCost(game.dayNumber() + 1);
}

bool isLeading(const RetroGame& game, std::size_t player)
{
    for (std::size_t other = 0; other < game.players().size(); ++other) {
        if (other != player && cashTonight(game, other) >= cashTonight(game, player))
            return false;
    }
    return game.players().size() > 1;
}

} // namespace gridcade::app

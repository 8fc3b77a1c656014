#include "app/model/lemonade/watched_retro.h"

namespace gridcade::app {

using namespace lemonade;

WatchedRetro::WatchedRetro(SharedAtlas atlas, RetroRecording recording, QString player)
    : RetroRules(recording.start(std::move(atlas))), m_orders(std::move(recording.orders)),
      m_player(std::move(player))
{
    giveOrder();
}

void WatchedRetro::giveOrder()
{
    // The result has been verified, so the player can pay for every order.
    if (phase() == Phase::Morning && dayNumber() <= std::ssize(m_orders))
        std::ignore = setOrder(m_orders[dayNumber() - 1]);
}

Result<void> WatchedRetro::moveOn()
{
    return RetroRules::moveOn().map([this] { giveOrder(); });
}

} // namespace gridcade::app

#pragma once

#include "app/daleks/daleks_info.h"
#include "app/lemonade/lemonade_info.h"
#include "app/life/life_info.h"

namespace gridcade::app {

/// Returns the games that the program introduces to the shell, in GameId's order.
inline std::vector<GameInfo> allGames()
{
    return {lifeInfo(), daleksInfo(), lemonadeInfo()};
}

} // namespace gridcade::app

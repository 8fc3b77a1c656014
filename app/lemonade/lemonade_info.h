#pragma once

#include "app/ui/game_info.h"

namespace gridcade::app {

GameInfo lemonadeInfo();

} // namespace gridcade::app

#pragma once

#include "app/ui/game_info.h"

namespace gridcade::app {

GameInfo daleksInfo();

} // namespace gridcade::app

#pragma once

#include "app/ui/game_info.h"

namespace gridcade::app {

std::unique_ptr<Preview> makeLemonadePreview(const Level& level);

} // namespace gridcade::app

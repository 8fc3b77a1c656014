#pragma once

#include "app/model/game_session.h"

namespace gridcade::app {

GameModel daleksModel();

} // namespace gridcade::app

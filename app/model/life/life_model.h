#pragma once

#include "app/model/game_session.h"

namespace gridcade::app {

GameModel lifeModel();

} // namespace gridcade::app

#pragma once

#include "app/ui/canvas/board_card.h"

namespace gridcade::app {

class LifeScreen;

/// The screen's attempt must just have been won.
Card winCard(LifeScreen& screen);

} // namespace gridcade::app

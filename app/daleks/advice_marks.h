#pragma once

#include "app/daleks/drawing/markings.h"

namespace gridcade::app {

class DaleksScreen;

/// Returns what the board should show about a game or a replay that is at rest.
Markings markingsOf(const DaleksScreen& screen);

} // namespace gridcade::app

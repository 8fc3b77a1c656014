#pragma once

#include "app/shell/main_window.h"

namespace gridcade::app {

/// The menu bar, and with it the shortcuts that work on every screen.
void addMenus(MainWindow& window, Preferences& preferences);

} // namespace gridcade::app

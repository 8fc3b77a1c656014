#pragma once

#include "app/ui/services.h"

namespace gridcade::app {

/// Registers the commands that belong to no game: those of the window, its tabs, the view and the home
/// screen.
void registerShellCommands(Services& services);

} // namespace gridcade::app

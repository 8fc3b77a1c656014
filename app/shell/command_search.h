#pragma once

#include "app/ui/commands/command_registry.h"

namespace gridcade::app {

/// Lets the user find any command by typing part of its name, and runs the one that they choose.
void searchCommands(CommandRegistry& registry, QWidget& window);

} // namespace gridcade::app

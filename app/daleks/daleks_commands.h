#pragma once

#include "app/ui/commands/command_registry.h"

namespace gridcade::app {

/// Registers all of Scrapyard's commands.
void registerDaleksCommands(CommandRegistry& registry);

} // namespace gridcade::app

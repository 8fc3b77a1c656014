#pragma once

#include "app/ui/commands/command_registry.h"

namespace gridcade::app {

/// Shows a page of docs/, such as "life", and the keys now in force, in one window beside the game.
void showHelp(QWidget& window, CommandRegistry& registry, const QString& page);

} // namespace gridcade::app

#pragma once

#include "app/ui/commands/command_registry.h"

namespace gridcade::app {

/// Shows a guide beside the keys now in force, in a window of its own. The guide is a page of docs/guides,
/// such as "life", perhaps with a heading after a #. Without one, it shows the manual's contents.
void showHelp(QWidget& window, CommandRegistry& registry, const QString& guide);

} // namespace gridcade::app

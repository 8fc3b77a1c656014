#pragma once

#include "app/ui/commands/command_registry.h"

namespace gridcade::app {

/// Lets the user change the keys of every command. The list starts at the commands of `game`, if one is
/// given.
void showKeysDialog(CommandRegistry& registry, QWidget* parent, std::optional<GameId> game = {});

} // namespace gridcade::app

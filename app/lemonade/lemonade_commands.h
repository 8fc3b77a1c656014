#pragma once

#include "core/lemonade/action.h"

namespace gridcade::app {

class CommandRegistry;

/// Registers the commands for playing a town and for editing one.
void registerLemonadeCommands(CommandRegistry& registry);

// These return the ids of the commands that come in families.
QString commandFor(lemonade::Upgrade upgrade);
QString commandToBuy(lemonade::Supply supply);
QString commandToReturn(lemonade::Supply supply);
QString commandToStartRetro(int players);

} // namespace gridcade::app

#pragma once

#include "app/ui/commands/command_group.h"

namespace gridcade::app {

/// The sections of Life's menu, from the top.
enum class LifeMenuSection : std::uint8_t { Running, Pattern, Looks, Laboratory, Export };

/// Returns a group whose commands are Life's, and stand in that section of its menu.
template <typename Target>
CommandGroup<Target> lifeCommands(CommandRegistry& registry, LifeMenuSection section,
                                  const QString& submenu = {})
{
    CommandGroup<Target> group(registry, {QCoreApplication::translate("Life", "Life"), GameId::Life});
    group.placeIn({Menu::Game, static_cast<int>(section), submenu});
    return group;
}

void registerLifeCommands(CommandRegistry& registry);

/// Returns the ids of the commands that choose the colours, in the order of LifeColours.
QStringList colourCommands();
/// Returns the ids of the commands that the Selection button offers.
QStringList selectionCommands();

} // namespace gridcade::app

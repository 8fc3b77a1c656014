#pragma once

#include "app/lemonade/business_controls.h"
#include "app/ui/commands/command_group.h"

namespace gridcade::app {

/// Adds the commands for the menu, the notebook, the diary, the stand and the people.
void addMorningCommands(CommandGroup<BusinessControls>& business, int section);

/// Returns the id of the command that shows a tab.
QString commandFor(MorningTab tab);
/// These two return tests for CommandBuilder::offeredWhen.
std::function<bool(BusinessControls&)> onceTaught(lemonade::Lesson lesson);
std::function<bool(BusinessControls&)> withTab(MorningTab tab);

} // namespace gridcade::app

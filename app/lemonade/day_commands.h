#pragma once

#include <QString>

namespace gridcade::app {

class CommandRegistry;
struct CommandScope;

/// Registers the commands that act on DayControls, in this section of the game's menu.
void registerDayCommands(CommandRegistry& registry, const CommandScope& scope, int section);

constexpr std::size_t mostAnswerKeys = 3;
/// The answer counts from 0.
QString commandToAnswer(std::size_t answer);

} // namespace gridcade::app

#pragma once

#include "app/daleks/daleks_screen.h"
#include "app/daleks/words.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/widgets.h"

// The widgets round Scrapyard's board. Each follows what it is made for, and is deleted before that is.
namespace gridcade::app {

/// Makes the figures above the board, and the menu of other ways to play.
QWidget* makeDaleksBar(DaleksScreen& screen);
/// Shows how the board stands, and every move as a button with its key. In a replay it shows the controls.
QWidget* makeDaleksPanel(DaleksScreen& screen);
/// Shows an expedition's energy and gadgets, and hides in any other game.
QWidget* makeGearPanel(DaleksScreen& screen);
/// Shows the goal, and the special pieces and rules, under the board.
QWidget* makeRulesFooter(DaleksScreen& screen);
/// Makes a button that runs a command, and has its key at the right.
QPushButton* buttonWithKeyAtRight(CommandRegistry& commands, const QString& id, const QString& text,
                                  const QString& help);
/// Shows Pip after a finished board, and a way to the high scores if the run has a place in them.
QWidget* makeResult(DaleksScreen& screen);
QWidget* makeReplayPanel(DaleksScreen& screen);
/// Shows the solver's verdict in the editor, with the buttons that play its solution out.
QWidget* makeSolutionBar(DaleksSession& session, CommandRegistry& commands);

} // namespace gridcade::app

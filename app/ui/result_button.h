#pragma once

#include "app/ui/canvas/board_card.h"

class QPushButton;

// Every game's end offers to send the result, through the window's command of that name.
namespace gridcade::app {

class CommandRegistry;

QPushButton* makeSendResultButton(CommandRegistry& commands);
/// Puts that button under the card's details. It leaves the card open, unlike the card's own buttons.
void offerToSendResult(Card& card, CommandRegistry& commands);
/// Returns the button that ends the watching of a result, and starts the same game.
Card::Button buttonToBeatResult(CommandRegistry& commands);

} // namespace gridcade::app

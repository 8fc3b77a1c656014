#pragma once

#include "app/model/result_verdict.h"
#include "app/ui/canvas/board_card.h"

class QPushButton;

// Every game's end says how its result stands against another player's, and offers to send it through the
// window's command of that name.
namespace gridcade::app {

class CommandRegistry;

QPushButton* makeSendResultButton(CommandRegistry& commands);
/// Puts that button under the card's details. It leaves the card open, unlike the card's own buttons.
void offerToSendResult(Card& card, CommandRegistry& commands);
/// Puts the verdict, if there is one, above the card's details.
void announceVerdict(Card& card, const std::optional<ResultVerdict>& verdict);
/// Returns the button that ends the watching of a result, and starts the same game.
Card::Button buttonToBeatResult(CommandRegistry& commands);

} // namespace gridcade::app

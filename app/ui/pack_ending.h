#pragma once

#include "app/ui/canvas/board_card.h"

namespace gridcade::app {

class GameSession;

/// Makes the card that ends a game say that it also ends its pack. The level must be in a pack.
void announceEndOfPack(Card& card, const GameSession& session);

} // namespace gridcade::app

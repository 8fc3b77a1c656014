#pragma once

#include "app/ui/canvas/cards.h"

// The cards that Scrapyard lays over its board.
namespace gridcade::app {

class DaleksScreen;

/// Says how a decided board has ended, and offers the next step. The session must have a LiveGame.
Card resultCard(DaleksScreen& screen);
/// Introduces what the run's earlier boards did not have, if there is any.
std::optional<Card> cardOfNewPieces(const DaleksScreen& screen);

} // namespace gridcade::app

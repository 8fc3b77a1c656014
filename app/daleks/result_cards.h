#pragma once

#include "app/ui/canvas/cards.h"

// The cards that Scrapyard lays over its board.
namespace gridcade::app {

class DaleksScreen;

/// Says how a decided board has ended, and offers the next step. The session must have a LiveGame.
Card resultCard(DaleksScreen& screen);
/// Returns a small card for each kind of piece that an expedition has just met for the first time.
std::vector<Card> cardsOfNewPieces(const DaleksScreen& screen);

} // namespace gridcade::app

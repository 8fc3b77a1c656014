#pragma once

#include "app/lemonade/drawing/land.h"

#include <QPixmap>

// A bridge or a pier is a deck that rises from the bank, so that there is room for water and boats beneath.
namespace gridcade::app {

constexpr bool isDeck(lemonade::Ground ground)
{
    return specOf(ground).hasWater && ground != lemonade::Ground::Water;
}

/// All that decides how one tile of deck looks.
struct DeckShape {
    lemonade::Ground ground = lemonade::Ground::Footbridge;
    /// Bit n is set where the deck comes down to the ground in eightWays[n].
    int landings = 0;
    /// Bit n is set where the deck ends in fourWays[n], with a railing or a drop.
    int openSides = 0;
    /// The ways of the road or the track on it.
    int ways = 0;
};

DeckShape deckShapeAt(const Land& land, Cell cell);
/// Returns how far above the ground, in tile widths, something stands at this point of the picture.
double deckHeightAt(const Land& land, QPointF point);

/// Both are centred on the tile. The first has all that is behind or below those who cross, and the second
/// the railings in front of them.
QPixmap renderDeck(const DeckShape& shape, int tileWidth);
QPixmap renderNearRailings(const DeckShape& shape, int tileWidth);

} // namespace gridcade::app

#pragma once

#include "app/lemonade/drawing/land.h"

#include <QPixmap>

// A bridge or a pier is a deck over water. A narrow footbridge and a pier rise from the bank. Any other
// bridge is level, because its lanes may reach the bank at different tiles, and ramps there would twist it.
namespace gridcade::app {

constexpr bool isDeck(lemonade::Ground ground)
{
    return specOf(ground).hasWater && ground != lemonade::Ground::Water;
}

/// All that decides how one tile of deck looks.
struct DeckShape {
    lemonade::Ground ground = lemonade::Ground::Footbridge;
    /// The floor of a level deck is drawn with the ground, so it has only walls and railings of its own.
    bool isLevel = false;
    /// Bit n is set where the deck comes down to the ground in eightWays[n].
    int landings = 0;
    /// Bit n is set where the deck ends in fourWays[n], with a railing or a drop.
    int openSides = 0;
    /// Bit n is set where there is open water in eightWays[n].
    int water = 0;
};

bool isLevelDeck(const Land& land, Cell cell);
DeckShape deckShapeAt(const Land& land, Cell cell);
/// Returns how far above the ground, in tile widths, something stands at this point of the picture.
double deckHeightAt(const Land& land, QPointF point);

/// Both are centred on the tile. The first has all that is behind or below those who cross, and the second
/// the railings in front of them.
QPixmap renderDeck(const DeckShape& shape, int tileWidth);
QPixmap renderNearRailings(const DeckShape& shape, int tileWidth);

} // namespace gridcade::app

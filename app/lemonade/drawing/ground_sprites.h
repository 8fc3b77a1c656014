#pragma once

#include "app/lemonade/drawing/bridges.h"
#include "app/ui/canvas/art.h"

namespace gridcade::app {

/// The ground is drawn in diamonds centred on the corners where four tiles meet, so that each holds a whole
/// piece of kerb or shore and roads join by themselves. Marks on single tiles go on top.
class GroundSprites {
public:
    /// Returns the colour of a tile on a small map.
    static QRgb colourOf(lemonade::Ground ground);

    /// The width must be a multiple of 4 device pixels.
    void setTileWidth(int width) { m_cache.setScale(width); }

    /// The first is centred on the cell's top corner, and the others on the cell. Any is null where there is
    /// nothing to draw.
    QPixmap corner(const Land& land, Cell cell);
    QPixmap marks(const Land& land, Cell cell);
    QPixmap deck(const DeckShape& shape);
    QPixmap nearRailings(const DeckShape& shape);
    /// The tide at a corner, where it is centred. `wet` has a bit for each tile round it, as in TideCorner.
    QPixmap tide(int wet);
    /// Covers exactly one tile.
    QPixmap solid();
    /// The haze over a tile that is past the playable edge.
    QPixmap veil();
    /// Returns any sprite as it looks through that haze.
    QPixmap hazed(const QPixmap& sprite);
    /// The line of the playable edge. Bit n of `sides` is set where it runs on the side toward fourWays[n].
    QPixmap edge(int sides, int lineWidth);
    /// The sign beside a level crossing, which stands on the middle of its lower edge.
    QPixmap crossingSign();

private:
    static constexpr qsizetype mostHazedPixels = 6'000'000;

    SpriteCache m_cache;
    /// These are kept by the cache keys of the clear sprites.
    QCache<qint64, QPixmap> m_hazed{mostHazedPixels};
};

} // namespace gridcade::app

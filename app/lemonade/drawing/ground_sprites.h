#pragma once

#include "app/ui/canvas/art.h"
#include "core/lemonade/town/town.h"

namespace gridcade::app {

/// The ground is drawn in diamonds centred on the corners where four tiles meet, so that each holds a whole
/// piece of kerb or shore and roads join by themselves. Marks on single tiles go on top.
class GroundSprites {
public:
    static QRgb colourAt(const lemonade::Town& town, Cell cell);

    /// The width must be a multiple of 4 device pixels.
    void setTileWidth(int width) { m_cache.setScale(width); }

    /// The first is centred on the cell's top corner, and the second on the cell. Either is null where there
    /// is nothing to draw.
    QPixmap corner(const lemonade::Town& town, Cell cell);
    QPixmap marks(const lemonade::Town& town, Cell cell);

private:
    SpriteCache m_cache;
};

} // namespace gridcade::app

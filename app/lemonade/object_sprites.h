#pragma once

#include "app/canvas/art.h"
#include "core/lemonade/town.h"

namespace gridcade::app {

/// Buildings, trees and all else that stands on a tile.
class ObjectSprites {
public:
    /// Where the middle of the tile is in a sprite, in tile widths.
    static constexpr QPointF foot{0.75, 1.625};

    void setTileWidth(int width) { m_cache.setScale(width); }
    QPixmap sprite(const lemonade::Town& town, Cell cell, const lemonade::TownObject& object);

private:
    SpriteCache m_cache;
};

} // namespace gridcade::app

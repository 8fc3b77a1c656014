#pragma once

#include "app/ui/canvas/art.h"
#include "core/lemonade/business/upgrades.h"
#include "core/lemonade/town/town.h"

namespace gridcade::app {

/// Buildings, trees and all else that stands on a tile.
class ObjectSprites {
public:
    /// Where the middle of the tile is in a sprite, in tile widths.
    static constexpr QPointF foot{0.75, 1.625};

    void setTileWidth(int width) { m_cache.setScale(width); }
    /// Returns whether that changes the sprites.
    bool setWindowsLit(bool lit) { return std::exchange(m_windowsLit, lit) != lit; }
    QPixmap sprite(const lemonade::Town& town, Cell cell, const lemonade::TownObject& object);

    QPixmap stand(lemonade::Facing facing, const std::vector<lemonade::Upgrade>& upgrades);
    /// One of town/props.
    QPixmap prop(const QString& name, lemonade::Facing facing);

private:
    QPixmap render(const QString& name, lemonade::Facing facing, QStringList tags) const;

    SpriteCache m_cache;
    bool m_windowsLit = false;
    /// Their places here are their keys in the cache.
    QStringList m_props;
};

} // namespace gridcade::app

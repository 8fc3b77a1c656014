#pragma once

#include "app/ui/canvas/art.h"
#include "core/lemonade/business/upgrades.h"
#include "core/lemonade/town/town.h"

namespace gridcade::app {

struct ObjectSprite {
    QPixmap picture;
    /// This leads from the middle of the anchor's tile to the picture's top left, in pixels.
    QPoint offset;
};

/// Buildings, trees and all else that stands on a tile.
class ObjectSprites {
public:
    /// Where the middle of the tile is in the picture of the stand or of a prop, in tile widths.
    static constexpr QPointF foot{0.75, 1.625};
    /// No sprite reaches higher than this above the middle of its anchor's tile, in tile widths.
    static constexpr double tallest = 3;

    /// Shows one object whole, in a square of this many pixels.
    static QPixmap thumbnail(const lemonade::Town& town, const lemonade::TownObject& object, int side);

    void setTileWidth(int width) { m_cache.setScale(width); }
    /// Returns whether that changes the sprites.
    bool setWindowsLit(bool lit) { return std::exchange(m_windowsLit, lit) != lit; }
    ObjectSprite sprite(const lemonade::Town& town, Cell anchor, const lemonade::TownObject& object);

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

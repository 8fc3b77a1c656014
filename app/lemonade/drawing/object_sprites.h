#pragma once

#include "app/lemonade/drawing/buildings/solid_pen.h"
#include "app/lemonade/drawing/own_pictures.h"
#include "app/ui/canvas/art.h"
#include "core/lemonade/business/upgrades.h"
#include "core/lemonade/town/town.h"

#include <functional>

namespace gridcade::app {

struct ObjectSprite {
    QPixmap picture;
    /// This leads from the middle of the anchor's tile to the picture's top left, in pixels.
    QPoint offset;
};

enum class SellerPose : std::uint8_t { Serving, Calling, Mixing, Away };

/// Buildings, trees and all else that stands on a tile.
class ObjectSprites {
public:
    /// Where the middle of the tile is in the picture of the stand or of a prop, in tile widths.
    static constexpr QPointF foot{0.75, 1.625};
    /// No sprite reaches higher than this above the middle of its anchor's tile, in tile widths.
    static constexpr double tallest = 3;

    /// Shows one object whole, in a square of this many pixels.
    static QPixmap thumbnail(const lemonade::Town& town, const lemonade::TownObject& object, int side);

    void setTileWidth(int width);
    /// Returns whether that changes the sprites.
    bool setWindowsLit(bool lit) { return std::exchange(m_windowsLit, lit) != lit; }
    /// The object need not be in the town, as when it is about to be placed.
    ObjectSprite sprite(const lemonade::Town& town, Cell anchor, const lemonade::TownObject& object);

    QPixmap stand(lemonade::StandType type, const std::vector<lemonade::Upgrade>& upgrades,
                  SellerPose seller);
    /// `drawing` is a path in resources/art/town.
    QPixmap prop(const QString& drawing, bool showsSeller);
    QPixmap festoon(Cell span);

private:
    QPixmap render(const QString& name, const QStringList& tags) const;

    ObjectSprite oneTile(const lemonade::Town& town, Cell anchor, const lemonade::TownObject& object);
    ObjectSprite ownSprite(const lemonade::Town& town, const lemonade::TownObject& object);
    /// Returns what `paint` draws on a footprint. It is kept under the key, which need not hold the size.
    ObjectSprite fitted(std::array<int, 5> key, lemonade::Footprint size,
                        const std::function<void(QPainter&)>& paint);

    static constexpr qsizetype mostFittedPixels = 24'000'000;
    static constexpr qsizetype mostPartPixels = 4'000'000;

    SpriteCache m_cache;
    QCache<quint64, ObjectSprite> m_fitted{mostFittedPixels};
    PartCache m_parts{mostPartPixels};
    OwnPictures m_ownPictures;
    bool m_windowsLit = false;
    /// Their places here are their keys in the cache.
    QStringList m_props;
};

} // namespace gridcade::app

#pragma once

#include "app/ui/canvas/art.h"
#include "core/lemonade/day/traffic.h"

namespace gridcade::app {

/// Draws people and cars, and keeps the forms that it has drawn lately.
class CrowdSprites {
public:
    /// Where the ground is in a sprite, in tile widths.
    static constexpr QPointF walkerFoot{24 / 128.0, 58 / 128.0};
    static constexpr QPointF carFoot{48 / 128.0, 54 / 128.0};

    void setTileWidth(int width) { m_cache.setScale(width); }
    /// Drawing every form of a great crowd at once would stall a frame, so in one only a few new forms are
    /// drawn each time, and the rest make do with a form that there is.
    void beginFrame(std::size_t people);
    /// `tick` times the fidgeting of those who wait, and the waving of those who act.
    QPixmap walker(const lemonade::Walker& walker, int tick);
    /// Someone of the cast who stands by a cart, and looks toward it.
    QPixmap keeper(lemonade::CastMember who);
    /// An umbrella is placed like its owner's sprite, but umbrellaLift() higher.
    QPixmap umbrella(const lemonade::Walker& walker);
    static double umbrellaLift(lemonade::WalkerKind kind);
    QPixmap car(const lemonade::Car& car);
    qsizetype pixelsKept() const { return m_cache.pixelsKept(); }

private:
    SpriteCache m_cache;
    int m_newFormsLeft = INT32_MAX;
};

} // namespace gridcade::app

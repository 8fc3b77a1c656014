#pragma once

#include "app/lemonade/drawing/backdrop.h"
#include "app/lemonade/drawing/crowd_sprites.h"
#include "app/lemonade/drawing/ground_sprites.h"
#include "app/lemonade/drawing/prop_sprites.h"
#include "app/lemonade/drawing/tide.h"
#include "app/lemonade/drawing/vehicle_sprites.h"
#include "app/ui/canvas/camera.h"

namespace gridcade::app {

/// One frame of a day, as it is to be shown.
struct DayFrame {
    const lemonade::Day& day;
    Land land;
    /// This is how far the picture is between the day's last two ticks.
    double fraction = 0;
    bool isMotionReduced = false;
    bool isLit = false;
    bool showsTide = true;

    double ticksShown() const { return isMotionReduced ? 0 : day.ticks() + fraction; }
};

/// Places the sprites of all that moves in a day: people and what they carry, vehicles and the tide.
class MovingThings {
public:
    /// The still picture uses both too, and they outlive this.
    MovingThings(CrowdSprites& crowd, GroundSprites& ground) : m_crowd(crowd), m_ground(ground) {}

    void setTileWidth(int width);
    /// Must be called when another town is shown.
    void forgetTown() { m_tideCorners.reset(); }
    /// Returns them in order from back to front.
    std::vector<Standing> inView(const Camera& camera, const DayFrame& frame);

private:
    void addActorsProps(const Camera& camera, const DayFrame& frame, std::vector<Standing>& moving);
    void addTide(const Camera& camera, const DayFrame& frame, const QRectF& view,
                 std::vector<Standing>& moving);

    CrowdSprites& m_crowd;
    GroundSprites& m_ground;
    PropSprites m_props;
    VehicleSprites m_vehicles;
    std::optional<std::vector<TideCorner>> m_tideCorners;
};

} // namespace gridcade::app

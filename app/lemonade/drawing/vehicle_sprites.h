#pragma once

#include "app/lemonade/drawing/shown_line.h"
#include "app/ui/canvas/art.h"
#include "core/lemonade/day/day.h"

#include <QRectF>

namespace gridcade::app {

/// One sprite of a train, a barrier or a boat. Its points are in tile widths.
struct VehiclePart {
    enum class Level : std::uint8_t { Water, Ground, Air };

    /// This is the point on the ground that decides what it is in front of.
    QPointF ground;
    QPointF topLeft;
    QPixmap sprite;
    int opacity = 255;
    Level level = Level::Ground;
};

/// Draws a day's trains, barriers and boats, and keeps each form that it has drawn.
class VehicleSprites {
public:
    void setTileWidth(int width) { m_cache.setScale(width); }
    /// `fraction` is how far the picture is between the day's last two ticks, and `view` is in tile widths.
    std::vector<VehiclePart> partsIn(const QRectF& view, const Land& land, const lemonade::Day& day,
                                     double fraction, bool isLit);

private:
    enum class Drawing : std::uint8_t { Engine, Carriage, Launch, RowingBoat, Barrier, Steam, TrainDue };

    void addTrain(const Land& land, const lemonade::Trains& trains, std::size_t line, double fraction);
    void addSteam(const ShownLine& shown, int clock);
    void addBarriers(const lemonade::Day& day, std::size_t crossing);
    void addBoats(const lemonade::Day& day, double fraction);
    void addTrainDue(const lemonade::Day& day);
    void addVehicle(Drawing drawing, QPointF ground, Cell heading, int opacity);

    SpriteCache m_cache;
    /// These three belong to the frame that is being drawn.
    QRectF m_view;
    bool m_isLit = false;
    std::vector<VehiclePart> m_parts;
};

} // namespace gridcade::app

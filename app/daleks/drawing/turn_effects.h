#pragma once

#include "app/daleks/drawing/animation.h"
#include "app/ui/canvas/art.h"
#include "app/ui/canvas/camera.h"

class QPainter;

namespace gridcade::app {

constexpr QColor energyColour(0x7F, 0xE9, 0xFF);

inline QPointF centreOf(const Camera& camera, Cell cell)
{
    return camera.toView(cell, {0.5, 0.5});
}

void drawCentred(QPainter& painter, const QPixmap& pixmap, QPointF centre, QSizeF size, double opacity);

/// Draws what lies over the pieces while a turn is shown: rings, beams, flashes, smoke, points and chains.
class TurnEffects {
public:
    explicit TurnEffects(const Animation& animation) : m_animation(animation) {}

    void paint(QPainter& painter, const Camera& camera);

private:
    void paintRings(QPainter& painter, const Camera& camera) const;
    void paintSpots(QPainter& painter, const Camera& camera);
    void paintWreck(QPainter& painter, const Camera& camera, const Animation::Wreck& wreck);
    void paintWords(QPainter& painter, const Camera& camera) const;
    QPixmap flash();

    const Animation& m_animation;
    SpriteCache m_sprites;
};

} // namespace gridcade::app

#pragma once

#include "app/lemonade/drawing/prop_sprites.h"
#include "app/ui/canvas/camera.h"
#include "core/lemonade/day/day.h"

namespace gridcade::app {

/// Returns where the gulls are on the ground, in tile widths.
std::optional<QPointF> placeOfGulls(const lemonade::Day& day);

/// Draws the gulls as they land, hop to the stand, squabble over it and fly off.
class GullFlock {
public:
    void clear() { m_lastSeen.reset(); }
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }
    void paint(QPainter& painter, const Camera& camera, const lemonade::Day& day, double fraction);

private:
    struct Sighting {
        QPointF place;
        double ticks = 0;
    };
    void paintLanded(QPainter& painter, const Camera& camera, const lemonade::Day& day, QPointF place,
                     double ticks);
    void paintSquabbling(QPainter& painter, const Camera& camera, QPointF stand, double ticks);
    void paintLeaving(QPainter& painter, const Camera& camera, const Sighting& from, double ticks);
    void paintFlying(QPainter& painter, QPointF viewPoint, bool isMirrored, double beat);

    PropSprites m_sprites;
    /// The rules forget a flock as soon as it goes, and it flies off from here.
    std::optional<Sighting> m_lastSeen;
    bool m_reducedMotion = false;
};

} // namespace gridcade::app

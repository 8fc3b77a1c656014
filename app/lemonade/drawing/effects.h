#pragma once

#include "app/ui/canvas/art.h"
#include "app/ui/canvas/camera.h"
#include "core/lemonade/day/day.h"

namespace gridcade::app {

/// What is shown over one walker's head: a speech bubble, or a regular's badge.
struct Bubble {
    int walker = 0;
    QPoint topLeft;
    QPixmap picture;
};

/// Remembers the day's recent events, and turns them into bubbles, coins and the ring of a call.
class Effects {
public:
    /// Is called after every tick of the day.
    void tick(const std::vector<lemonade::Event>& events);
    void clear() { m_recent.clear(); }
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

    /// Returns the bubbles that are in view. `fraction` is how far the picture is between the last two ticks.
    std::vector<Bubble> bubbles(const Camera& camera, const lemonade::Day& day, double fraction);
    /// Paints the ring of a call and the coins of recent sales.
    void paintAtStand(QPainter& painter, const Camera& camera, const lemonade::Day& day, double fraction);
    /// Paints all of it, for a picture that has no scene.
    void paint(QPainter& painter, const Camera& camera, const lemonade::Day& day, double fraction);

private:
    struct Recent {
        lemonade::Event event;
        int age = 0;
    };
    void setScale(const Camera& camera);
    QPixmap bubblePicture(int symbol);
    QPixmap badgePicture();
    void paintCoin(QPainter& painter, QPointF stand, const Recent& sale, double fraction);

    std::vector<Recent> m_recent;
    bool m_reducedMotion = false;
    SpriteCache m_symbols;
};

} // namespace gridcade::app

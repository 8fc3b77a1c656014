#pragma once

#include "app/ui/canvas/art.h"
#include "app/ui/canvas/camera.h"
#include "core/lemonade/day/day.h"

namespace gridcade::app {

/// Thought bubbles, coins and the ring of a call. It only replays the day's events.
class Effects {
public:
    /// Call after every tick of the day.
    void tick(const std::vector<lemonade::Event>& events);
    void clear() { m_recent.clear(); }
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

    void paint(QPainter& painter, const Camera& camera, const lemonade::Day& day, double fraction);

private:
    struct Recent {
        lemonade::Event event;
        int age = 0;
    };
    void paintBubble(QPainter& painter, QPointF head, int symbol);
    void paintCoin(QPainter& painter, QPointF stand, const Recent& sale, double fraction);

    std::vector<Recent> m_recent;
    bool m_reducedMotion = false;
    SpriteCache m_symbols;
};

} // namespace gridcade::app

#pragma once

#include "app/ui/canvas/art.h"
#include "app/ui/canvas/camera.h"
#include "core/lemonade/day/day.h"

namespace gridcade::app {

/// Only the 1979 rules know these; a Day itself is just dry or wet.
enum class Clouds : std::uint8_t { None, Overcast, Storm };

/// Returns the colour of the light, which goes from a warm morning through white to dusk, and at a night
/// market on into darkness.
QRgb daylightOf(const lemonade::Day& day, Clouds clouds);
bool areLightsOn(const lemonade::Day& day, Clouds clouds);

/// Something that lights the ground round it once the lights are on.
struct Light {
    Cell tile;
    /// This is in tile widths.
    double reach = 1;
};
std::vector<Light> lightsOf(const lemonade::Day& day);

/// What the time and the weather put over the town: lamplight, rain and lightning.
class Sky {
public:
    /// Rain then stands still, and nothing flashes.
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }
    void paint(QPainter& painter, const Camera& camera, const lemonade::Day& day, Clouds clouds,
               double fraction);

private:
    void paintLamplight(QPainter& painter, const Camera& camera, const lemonade::Day& day, double strength);
    void paintRain(QPainter& painter, const Camera& camera, const lemonade::Town& town, int heaviness,
                   double ticks);
    void paintLightning(QPainter& painter, const Camera& camera, double ticks);

    bool m_reducedMotion = false;
    SpriteCache m_glows;
    SpriteCache m_rain;
    SpriteCache m_lightning;
};

} // namespace gridcade::app

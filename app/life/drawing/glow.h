#pragma once

#include "app/life/drawing/raster.h"

namespace gridcade::app {

/// Draws cells of two states as lights that leave fading trails. The trails are kept for the view and not for
/// the pattern, so they cost the same however large that is.
class Glow {
public:
    static constexpr QRgb night = 0xFF0A0D1C;
    static constexpr QRgb light = 0xFF5FE8D8;
    /// Smaller cells have no room for a halo.
    static constexpr int leastPixels = 4;

    /// `drawLines` is called between the ground and the cells.
    void paint(QPainter& painter, const Raster& raster, const Grid<std::uint8_t>& picture,
               std::int64_t generation, const std::function<void()>& drawLines);

private:
    void followView(const Raster& raster, const Grid<std::uint8_t>& picture);
    void followGeneration(std::int64_t generation);
    void paintSpecks(QPainter& painter, const Raster& raster, const Grid<std::uint8_t>& picture) const;
    QImage groundUnder(const Grid<std::uint8_t>& picture) const;
    void paintLights(QPainter& painter, const Raster& raster, const Grid<std::uint8_t>& picture);

    /// A square's heat is 255 if it was alive in the generation shown before, and then fades.
    Grid<std::uint8_t> m_heat;
    Grid<std::uint8_t> m_lastPicture;
    bool m_hasPast = false;
    Cell m_corner;
    int m_shift = 0;
    std::int64_t m_generation = INT64_MAX;
    /// The first is for a cell that has lived on, and the second for one that has just been born.
    std::array<QImage, 2> m_sprites;
};

} // namespace gridcade::app

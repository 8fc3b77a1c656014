#pragma once

#include "app/lemonade/drawing/backdrop.h"
#include "app/lemonade/drawing/ground_sprites.h"
#include "app/ui/canvas/camera.h"

#include <span>

class QPainter;

namespace gridcade::app {

/// Paints the ground of a town and of the country round it. It refers to all that it is given, and is meant
/// to be short-lived.
class GroundPainter {
public:
    GroundPainter(const Land& land, GroundSprites& sprites, const Camera& camera, bool isEdited)
        : m_land(land), m_sprites(sprites), m_camera(camera), m_isEdited(isEdited)
    {
    }

    /// Paints what is flat, and adds the parts of the ground that stand up.
    void paint(QPainter& painter, std::span<const Cell> cells, std::vector<Standing>& standing) const;
    /// Paints the grid, the haze over the surroundings and the playable edge.
    void paintEditorMarks(QPainter& painter, std::span<const Cell> cells, bool showsGrid) const;
    /// The editor hazes what stands in the country, so that it is not taken for part of the town.
    QPixmap asSeenOn(Cell cell, const QPixmap& sprite) const;

private:
    Land m_land;
    GroundSprites& m_sprites;
    const Camera& m_camera;
    bool m_isEdited;
};

} // namespace gridcade::app

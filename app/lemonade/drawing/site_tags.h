#pragma once

#include "app/ui/canvas/camera.h"
#include "core/lemonade/game.h"

class QPainter;

// What the morning shows over the town.
namespace gridcade::app {

/// Each site's name and rent, with marks for an event and a rival.
void paintSiteTags(QPainter& painter, const Camera& camera, const lemonade::Game& game);
/// The site whose tag or drawing is under a point of the view.
std::optional<std::size_t> siteAt(const Camera& camera, const lemonade::Game& game, QPointF viewPoint);

/// Dots where a sign would reach more people, and what one would do on the tile at `cursor`.
void paintSignHints(QPainter& painter, const Camera& camera, const lemonade::Game& game, Cell cursor);

} // namespace gridcade::app

#pragma once

#include "app/ui/canvas/camera.h"
#include "core/daleks/turn.h"

class QPainter;

namespace gridcade::app {

/// What the board shows about the next move.
struct Markings {
    std::vector<Cell> safeSteps;
    /// Where a hint says to go.
    std::optional<Cell> hint;
    /// What a step would bring about.
    std::vector<daleks::Beat> preview;
};

/// Each is told by its shape as well as by its colour.
void paintMarkings(QPainter& painter, const Camera& camera, const Markings& markings);

} // namespace gridcade::app

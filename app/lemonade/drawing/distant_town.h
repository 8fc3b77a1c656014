#pragma once

#include "app/lemonade/drawing/land.h"
#include "app/ui/canvas/camera.h"

#include <QRgb>

class QPainter;

// A town that is too far away for its sprites is drawn as dots of colour.
namespace gridcade::app {

QRgb overviewColourOf(const lemonade::Town& town, const lemonade::TownObject& object);

/// `land` is the town's, and `area` is in the pixels of the view.
void paintFromAfar(QPainter& painter, const Camera& camera, const lemonade::Town& town, const Land& land,
                   const QRect& area);

} // namespace gridcade::app

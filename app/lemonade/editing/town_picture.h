#pragma once

#include "core/grid/region.h"
#include "core/lemonade/town/town.h"

#include <QPixmap>

namespace gridcade::app {

/// Draws these cells of a town and all that stands on them, as large as they fit, on a card with round
/// corners.
QPixmap townPicture(const lemonade::Town& town, const Region& cells, QSize size, double pixelRatio);

/// Draws these cells alone on a lawn, where the painter would carry a town on past its edges.
QPixmap stampPicture(const lemonade::Town& town, const Region& cells, QSize size, double pixelRatio);

} // namespace gridcade::app

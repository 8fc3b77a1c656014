#pragma once

#include "app/lemonade/drawing/land.h"

#include <QPointF>

class QPainter;

namespace gridcade::app {

enum class TrackBed : std::uint8_t { Ballast, Planks };

/// Bit n is set where the track goes on in fourWays[n]. Tracks that lie side by side are not joined.
int trackWays(const Land& land, Cell cell);

/// Returns where in the picture the signs of a level crossing stand, which is at the kerbs of its road.
std::vector<QPointF> placesOfCrossingSigns(const Land& land, Cell cell);

/// Paints one tile of track, and a little of the next, so that the caller can cut it without a seam. The
/// painter counts in tile widths from the middle of the tile.
void paintTrack(QPainter& painter, int ways, TrackBed bed);

} // namespace gridcade::app

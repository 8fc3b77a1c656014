#pragma once

#include "core/life/snapshot.h"

#include <QList>
#include <QMargins>
#include <QRgb>
#include <atomic>

// Pictures of a pattern to keep. Any thread may call these functions.
namespace gridcade::app {

/// Says what a picture or an animation shows.
struct Film {
    static constexpr std::int64_t mostFrames = 600;

    /// These are the generation that it starts from, and any edits after that, in order.
    std::vector<life::Snapshot> keys;
    /// Both are included. A longer range than `mostFrames` skips generations evenly.
    std::int64_t first = 0;
    std::int64_t last = 0;
    /// Without an area, it shows all that is ever alive.
    std::optional<Rect> area;
    QList<QRgb> colours;
    /// Neither side has more pixels than this.
    int pixels = 640;
    /// This many cells are cut off each side of the area. A negative number adds to it.
    QMargins crop;
    /// At 0, a short period is slow enough to follow and a long one is over in a few seconds.
    int framesPerSecond = 0;
};

/// Draws the first frame.
Result<QByteArray> pngOf(const Film& film, const std::atomic<bool>& cancel);
/// The animation loops for ever.
Result<QByteArray> gifOf(const Film& film, const std::atomic<bool>& cancel);
/// Animates one period of `pattern` in place of the film's own keys and range. A gun first fires until its
/// ships leave the picture, so that the loop has no seam.
Result<QByteArray> gifOfOnePeriod(Film film, const life::Snapshot& pattern, const std::atomic<bool>& cancel);

} // namespace gridcade::app

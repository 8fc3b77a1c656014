#pragma once

#include "core/life/snapshot.h"

#include <QImage>
#include <atomic>

// Pictures of a pattern to keep. Any thread may call these.
namespace gridcade::app {

struct Film {
    static constexpr std::int64_t mostFrames = 600;

    /// The generation that it starts from, and any edits after that, in order.
    std::vector<life::Snapshot> keys;
    /// Both are included. A longer range than `mostFrames` skips generations evenly.
    std::int64_t first = 0;
    std::int64_t last = 0;
    /// Otherwise it is all that is ever alive.
    std::optional<Rect> area;
    QList<QRgb> colours;
    /// The most that either side may have.
    int pixels = 640;
};

/// The first frame.
Result<QByteArray> pngOf(const Film& film, const std::atomic<bool>& cancel);
/// It loops for ever.
Result<QByteArray> gifOf(const Film& film, const std::atomic<bool>& cancel);

} // namespace gridcade::app

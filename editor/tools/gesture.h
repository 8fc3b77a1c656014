#pragma once

#include "core/base/error.h"
#include "core/grid/region.h"

#include <memory>

namespace gridcade::editor {

/// One use of a tool, from press to release. What it does to the document is a gesture there, which the
/// controller can cancel.
class Gesture {
public:
    Gesture() = default;
    virtual ~Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)

    /// Is also called for the cell where the gesture starts.
    virtual void moveTo(Cell cell) = 0;
    virtual void finish() = 0;
    /// Returns the cells that the gesture is marking out.
    virtual Region marquee() const { return {}; }
    /// Returns the shape of the piece that the gesture is carrying.
    virtual Region carriedShape() const { return {}; }
};

/// It is null if the press did all that there was to do. An error tells the user why the tool cannot be used.
using StartedGesture = Result<std::unique_ptr<Gesture>>;

} // namespace gridcade::editor

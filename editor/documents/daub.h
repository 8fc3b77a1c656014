#pragma once

#include "core/grid/region.h"
#include "editor/documents/patch.h"

#include <functional>

namespace gridcade::editor {

/// One paint over some cells. Things of several cells fill the region side by side, and never reach out of
/// it.
struct Daub {
    Region region;
    Paint paint;

    bool operator==(const Daub&) const = default;
};

/// How a tool came by its cells, which decides where things of several cells go.
struct Spread {
    enum class Kind : std::uint8_t {
        Stroke,  ///< They are centred on the cells.
        Outline, ///< They are centred on the cells, and stand along the line if nothing else turns them.
        Area,    ///< They stay within the cells.
    };

    Kind kind = Kind::Stroke;
    /// A stroke or an outline is laid from here on.
    Cell start;
    /// If there is one, it says whether the thing at a cell is laid, or leaves a gap.
    std::function<bool(Cell)> isLucky;
};

} // namespace gridcade::editor

#pragma once

#include "editor/tools/tool_context.h"

namespace gridcade::editor {

/// Maps a cell to its image in a mirror.
struct Reflection {
    Symmetry symmetry;
    bool isHexagonal = false;
    /// Cells are mapped relative to this one, so that nothing overflows far out on Life's plane.
    Cell origin;
    Cell imageOfOrigin;

    Cell operator()(Cell cell) const;
    Region operator()(const Region& region) const;
};

/// Returns the mirrors that are switched on, unless they are too far from `near` to matter.
std::vector<Reflection> mirrorsOf(const ToolContext& context, Cell near);

} // namespace gridcade::editor

#pragma once

#include "editor/tools/tool_context.h"

namespace gridcade::editor {

/// Maps a cell to its image in a mirror.
struct Reflection {
    Symmetry symmetry;
    Cell shift;

    Cell operator()(Cell cell) const { return symmetry(cell) + shift; }
};

/// Returns the mirrors that are switched on, unless they are too far from `near` to matter.
std::vector<Reflection> mirrorsOf(const ToolContext& context, Cell near);

} // namespace gridcade::editor

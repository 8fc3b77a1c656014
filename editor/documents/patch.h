#pragma once

#include "core/grid/cell.h"

#include <QString>
#include <algorithm>
#include <vector>

namespace gridcade::editor {

/// What a cell can hold on one layer. Only the document knows what a value means, except that 0 is blank.
struct Paint {
    int layer = 0;
    int value = 0;

    bool operator==(const Paint&) const = default;
};

struct PaletteEntry {
    QString name;
    Paint paint;
    /// Cells round the pointer that are painted at once; empty for a plain brush.
    std::vector<Cell> stamp;
    QString note;
};

struct Change {
    Cell at;
    int layer;
    int before;
    int after;
};

/// What a gesture does, in order: both its preview and its undo record.
using Patch = std::vector<Change>;

inline Patch reversed(Patch patch)
{
    std::ranges::reverse(patch);
    for (Change& change : patch)
        std::swap(change.before, change.after);
    return patch;
}

} // namespace gridcade::editor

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
    /// The cells round the pointer that are painted at once. A plain brush has none.
    std::vector<Cell> stamp;
    QString note;
    /// A long palette shows its entries under these headings, and can be searched.
    QString group;
};

struct Change {
    Cell at;
    int layer;
    int before;
    int after;
};

/// A list of changes in the order in which they are made. Reversed, it undoes them.
using Patch = std::vector<Change>;

inline Patch reversed(Patch patch)
{
    std::ranges::reverse(patch);
    for (Change& change : patch)
        std::swap(change.before, change.after);
    return patch;
}

} // namespace gridcade::editor

#pragma once

#include "core/lemonade/town/town.h"

#include <QRectF>
#include <span>

namespace gridcade::app {

/// Remembers how each tile of a town looked, so that an edit repaints only its own part of the picture.
class TownChanges {
public:
    /// Returns the part of the picture, in tile widths, in which these cells have changed since they were
    /// last asked about. It returns nothing if the town has another size or layout, since then all has
    /// changed.
    std::optional<QRectF> among(const lemonade::Town& town, std::span<const Cell> cells);

private:
    Layout m_layout{};
    Grid<std::uint32_t> m_looks;
};

} // namespace gridcade::app

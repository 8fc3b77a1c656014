#pragma once

#include "core/lemonade/town/town.h"

#include <QRectF>
#include <span>

namespace gridcade::app {

/// Remembers how each tile of a town looked, so that an edit repaints only its own part of the picture.
class TownChanges {
public:
    /// The part of the picture, in tile widths, that differs among these cells since they were last asked
    /// about. Nothing if the town has another size or layout, so that all of it does.
    std::optional<QRectF> among(const lemonade::Town& town, std::span<const Cell> cells);

private:
    Layout m_layout{};
    Grid<std::uint32_t> m_looks;
};

} // namespace gridcade::app

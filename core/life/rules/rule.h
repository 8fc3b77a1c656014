#pragma once

#include "core/base/error.h"
#include "core/grid/cell.h"

#include <string_view>

namespace gridcade::life {

/// Bit n of each set stands for n live neighbours. The default is Conway's rule.
struct Transition {
    std::uint16_t birth = 1 << 3;
    std::uint16_t survival = 1 << 2 | 1 << 3;

    bool operator==(const Transition&) const = default;
};

/// A Life-like rule and the grid that it runs on.
struct Rule {
    Transition transition;
    /// The size of a grid with dead edges; 0 is endless.
    std::int64_t width = 0;
    std::int64_t height = 0;

    /// Centred on the origin, as in Golly.
    Rect grid() const;
    bool isFinite() const { return width != 0 && height != 0; }

    /// What to apply to the stored cells of this generation. Under B0 the endless background would come
    /// alive, so as in Golly the cells are stored complemented whenever it is, and it always reads as dead.
    Transition storedTransition(std::int64_t generation) const;

    /// The canonical spelling, such as B3/S23:P17,32.
    QString text() const;
    bool operator==(const Rule&) const = default;
};

/// Takes any spelling of a Life-like rule, and refuses other families by name.
Result<Rule> parseRule(std::string_view text);

} // namespace gridcade::life

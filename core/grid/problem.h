#pragma once

#include "core/grid/cell.h"

#include <QString>
#include <optional>

namespace gridcade {

/// Something that keeps a readable level from being played.
struct Problem {
    QString text;
    std::optional<Cell> at;
};

} // namespace gridcade

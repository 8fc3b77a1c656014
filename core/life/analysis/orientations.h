#pragma once

#include "core/life/rules/rule.h"

namespace gridcade::life {

/// A turn or a mirror of the lattice, given by where it takes one step right and one step down.
struct Orientation {
    Cell right{1, 0};
    Cell down{0, 1};

    constexpr Cell operator()(Cell cell) const { return right * cell.x + down * cell.y; }
};

/// Lists the orientations in which the rule is the same, with the identity first. A square grid has eight and
/// a hexagonal one twelve. Nothing is assumed of a rule from a file.
std::vector<Orientation> orientationsOf(const Rule& rule);

} // namespace gridcade::life

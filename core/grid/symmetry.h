#pragma once

#include "core/grid/cell.h"

namespace gridcade {

/// One of the eight ways to lay the lattice on itself with the origin fixed: x is negated, or not, and then
/// all is turned clockwise.
struct Symmetry {
    bool flips = false;
    int quarterTurns = 0;

    constexpr Cell operator()(Cell cell) const
    {
        cell.x = flips ? -cell.x : cell.x;
        for (int turn = 0; turn < quarterTurns; ++turn)
            cell = {-cell.y, cell.x};
        return cell;
    }
    constexpr bool operator==(const Symmetry&) const = default;
};

constexpr Symmetry turnRight{false, 1};
constexpr Symmetry turnLeft{false, 3};

/// As seen on screen, where a town's lattice stands on its corner.
constexpr Symmetry flipAcross(bool isIsometric)
{
    return {true, isIsometric ? 3 : 0};
}

constexpr Symmetry flipDown(bool isIsometric)
{
    return {true, isIsometric ? 1 : 2};
}

} // namespace gridcade

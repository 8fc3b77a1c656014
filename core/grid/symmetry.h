#pragma once

#include "core/grid/cell.h"

namespace gridcade {

/// One of the eight rotations and reflections about the origin. It negates x if it flips, and then turns
/// clockwise.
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

/// These two flip as seen on screen, where a town's lattice stands on its corner.
constexpr Symmetry flipAcross(bool isIsometric)
{
    return {true, isIsometric ? 3 : 0};
}

constexpr Symmetry flipDown(bool isIsometric)
{
    return {true, isIsometric ? 1 : 2};
}

} // namespace gridcade

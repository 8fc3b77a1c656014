#pragma once

#include "core/life/tree.h"

// Edits of whole trees. Each takes roots and returns a root. It remembers what it made of a node, so a shared
// node is worked on once and its result is shared too.
namespace gridcade::life {

/// Returns a tree in which every cell has this state, even those beyond wholePlane.
NodePointer filledTree(State state);

/// These keep only the cells inside an area, or only those outside it.
NodePointer treeInside(const NodePointer& root, const Extent& area);
NodePointer treeOutside(const NodePointer& root, const Extent& area);

/// Replaces each state with its entry in `newStates`. State 0 must stay 0.
NodePointer recolouredTree(const NodePointer& root, const std::array<State, mostStates>& newStates);

/// Fails if the result would pass the memory limit.
Result<NodePointer> combinedTrees(const NodePointer& first, const NodePointer& second, Combine how);

/// Fails if the result would pass the memory limit. The caller must keep the cells within wholePlane.
Result<NodePointer> movedTree(const NodePointer& root, Cell offset);

// These two mirror about the root's middle, which is a corner of four cells and not the cell (0, 0).

/// (x, y) goes to (-1 - x, y).
NodePointer mirroredAcross(const NodePointer& root);
/// (x, y) goes to (y - 1, x + 1).
NodePointer transposed(const NodePointer& root);

} // namespace gridcade::life

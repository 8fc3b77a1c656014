#pragma once

#include "core/life/cells.h"

#include <unordered_map>

// The quadtree inside Cells. A node of level n is a square of 2^n cells a side and knows nothing of where it
// is, so one node can stand in many places. An empty square is a null pointer. The root always has level 64
// and is centred on the origin, so no edit re-roots it.
namespace gridcade::life {

constexpr int rootLevel = 64;
/// This many nodes fit in the memory limit, with room for the tables that build them.
constexpr std::size_t mostNodes = memoryLimit / 512;

/// A rectangle that is counted from a node's top-left. All its sides are inclusive.
struct Extent {
    std::uint64_t left = 0;
    std::uint64_t top = 0;
    std::uint64_t right = 0;
    std::uint64_t bottom = 0;

    auto operator<=>(const Extent&) const = default;
};

/// The order is north-west, north-east, south-west, south-east.
using Quarters = std::array<NodePointer, 4>;

struct Node {
    Population population = 0;
    Extent extent;
};

/// Every node of level blockShift is a leaf, and every higher one is a branch.
struct Leaf : Node {
    Planes planes;
};

struct Branch : Node {
    Quarters quarters;
};

NodePointer makeLeaf(Planes planes);
NodePointer makeBranch(Quarters quarters, int level);
/// Returns the root whose middle is these four squares, each of the given level.
NodePointer rootAround(Quarters quarters, int level);

/// Both accept a null node, and return an empty value for it.
const Planes& planesOf(const Node* leaf);
const Quarters& quartersOf(const Node* branch);

/// These convert between the plane's coordinates and the root's.
Extent extentOf(const Rect& area);
Rect areaOf(const Extent& extent);

/// Hashes the keys of a NodeTable, which remembers work already done on shared nodes.
struct NodesHash {
    template <std::size_t count>
    std::size_t operator()(const std::array<const Node*, count>& nodes) const noexcept
    {
        std::uint64_t hash = 0;
        for (const Node* node : nodes)
            hash = mixBits(hash + std::hash<const Node*>()(node));
        return hash;
    }
};

template <std::size_t count, typename Value>
using NodeTable = std::unordered_map<std::array<const Node*, count>, Value, NodesHash>;

} // namespace gridcade::life

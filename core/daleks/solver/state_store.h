#pragma once

#include "core/daleks/solver/state.h"

#include <vector>

namespace gridcade::daleks {

/// A set of states, numbered from zero in the order they came. A stored state never moves.
class StateStore {
public:
    struct Entry {
        int number;
        bool isNew;
    };

    Entry add(State state);
    State operator[](int number) const { return m_states[number]; }
    int size() const { return static_cast<int>(m_states.size()); }
    /// The size is computed from the contents, not asked of the allocator, so that it is the same on every
    /// machine.
    std::int64_t bytes() const { return m_bytes; }

private:
    struct Slot {
        std::uint32_t hash = 0;
        int number = -1;
    };

    void growTable();
    State keep(State state);

    std::vector<std::vector<PackedCell>> m_blocks;
    std::vector<State> m_states;
    /// A hash table with open addressing. Its size is a power of two, and it is at most half full.
    std::vector<Slot> m_table = std::vector<Slot>(256);
    std::int64_t m_bytes = 0;
};

} // namespace gridcade::daleks

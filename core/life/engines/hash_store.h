#pragma once

#include "core/life/engines/intern_table.h"
#include "core/life/engines/kernels.h"
#include "core/life/tree.h"

#include <hwy/cache_control.h>

namespace gridcade::life {

/// HashLife's squares, each stored once. A square of level n is 2^n cells a side: a patch at level 4, and
/// above that four squares of the level below. Square 0 is empty, at every level.
class HashStore {
public:
    using Id = InternTable::Id;
    using Quad = std::array<Id, 4>;
    static constexpr Id unknown = ~Id{0};
    /// The two words after a square's quarters, in which the engine remembers what becomes of it.
    enum Memo : std::uint8_t { Full = 4, Partial };

    /// This is thrown when a square does not fit. After unwinding, no local variable holds a square that a
    /// collection could miss.
    struct NoRoom {};

    HashStore(const CompiledRule& rule, std::size_t memory, InternTable::Poll poll);

    Quad quartersOf(Id id) const
    {
        Quad quarters;
        std::memcpy(quarters.data(), m_quads.record(id, quadWords), sizeof quarters);
        return quarters;
    }
    /// The reference is valid until the next square is made.
    Id& memo(Id id, Memo which) const { return m_quads.record(id, quadWords)[which]; }
    const std::uint16_t* rowsOf(Id patch) const
    {
        return reinterpret_cast<const std::uint16_t*>(m_patches.record(patch & ~patchBit, m_patchWords));
    }

    /// Starts fetching the slot that join() will need, and returns the hash to pass to it.
    std::uint32_t prefetchSlot(const Quad& quarters) const
    {
        const std::uint32_t hash = InternTable::hashOf(quarters.data(), quarters.size());
        hwy::Prefetch(m_quads.slotOf(hash));
        return hash;
    }

    void prefetchRecord(std::uint32_t hash) const { hwy::Prefetch(m_quads.likelyRecord(hash, quadWords)); }

    Q_ALWAYS_INLINE Id join(const Quad& quarters, std::uint32_t hash)
    {
        if ((quarters[0] | quarters[1] | quarters[2] | quarters[3]) == 0)
            return 0;
        const Id id = m_quads.intern(quarters.data(), hash, quarters.size(), quadWords);
        return id != 0 ? id : growAndIntern(m_quads, quarters.data(), quarters.size(), quadWords);
    }

    Id join(const Quad& quarters)
    {
        return join(quarters, InternTable::hashOf(quarters.data(), quarters.size()));
    }
    Id patch(const Patch& rows);
    /// Returns the square in the middle of four of this level.
    Id middleOf(const Quad& squares, int level);

    /// These convert from and to the nodes of Cells. `known` holds what is converted already.
    Id import(const NodePointer& node, int level, NodeTable<1, Id>& known);
    NodePointer toNode(Id id, int level, std::unordered_map<Id, NodePointer>& known) const;

    /// Frees every square that the roots do not lead to. Without `keepsMemos`, it forgets every memo first.
    void beginCollecting(std::vector<Id> roots, bool keepsMemos);
    /// Finishes a collection, or growth, that the poll paused. Until then squares may only be read.
    void finishPendingWork();
    /// Returns whether a collection left so little room that the next would come at once.
    bool isCrowded() const;
    std::size_t bytes() const { return m_quads.bytes() + m_patches.bytes(); }
    Id end() const { return m_quads.end(); }

private:
    static constexpr std::size_t quadWords = 6;
    /// This bit marks a patch's number. It keeps a square of patches apart from a higher one with the same
    /// numbers.
    static constexpr Id patchBit = Id{1} << 31;

    Id growAndIntern(InternTable& table, const void* key, std::size_t keyWords, std::size_t words);
    Id internPatch(const Patch& rows, std::size_t words);
    void mark();

    CompiledRule m_rule;
    std::size_t m_memory;
    InternTable::Poll m_poll;
    std::size_t m_patchWords;
    InternTable m_quads;
    InternTable m_patches;

    std::vector<Id> m_toMark;
    std::vector<bool> m_quadMarks;
    std::vector<bool> m_patchMarks;
    bool m_keepsMemos = true;
};

} // namespace gridcade::life

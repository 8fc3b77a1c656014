#pragma once

#include "core/life/engines/intern_table.h"
#include "core/life/engines/leaves.h"
#include "core/life/tree.h"

namespace gridcade::life {

/// HashLife's squares, each stored once with its future. A square of level n is 2^n cells a side: a leaf, or
/// above that four squares of the level below. Square 0 is empty, at every level.
///
/// Two threads may make squares and set futures at once. Everything else needs the store to itself.
class HashStore {
public:
    using Id = InternTable::Id;
    using Quad = std::array<Id, 4>;
    static constexpr Id unknown = ~Id{0};
    static constexpr std::size_t mostAtOnce = InternTable::mostAtOnce;

    /// This is thrown when a square does not fit. After unwinding, no local variable holds a square that a
    /// collection could miss, and no thread reads a table that has to move.
    struct NoRoom {};

    HashStore(const CompiledRules& rules, std::size_t memory, InternTable::Poll poll);

    const Leaves& leaves() const { return *m_leaves; }
    const std::uint32_t* wordsOf(Id leaf) const
    {
        return m_leafTable.record(leaf & ~leafBit, m_leaves->words());
    }
    Quad quartersOf(Id id) const
    {
        Quad quarters;
        std::memcpy(quarters.data(), m_quads.record(id, quadWords), sizeof quarters);
        return quarters;
    }
    /// Returns the quarters of the square in the middle of these four, which must not be leaves.
    Quad innerQuartersOf(const Quad& squares) const
    {
        return {quartersOf(squares[0])[3], quartersOf(squares[1])[2], quartersOf(squares[2])[1],
                quartersOf(squares[3])[0]};
    }
    void prefetch(Id id) const { hwy::Prefetch(m_quads.record(id, quadWords)); }

    Id future(Id id) const { return memo(id, Full).load(std::memory_order_acquire); }
    void setFuture(Id id, Id future) { memo(id, Full).store(future, std::memory_order_release); }
    /// A square also remembers the latest of its futures for a shorter leap, and which kind of leap that was.
    Id partialFuture(Id id, std::uint8_t kind)
    {
        const bool fits =
            std::atomic_ref(m_partialKinds[id]).load(std::memory_order_acquire) == kind || id == 0;
        return fits ? memo(id, Partial).load(std::memory_order_acquire) : unknown;
    }
    void setPartialFuture(Id id, std::uint8_t kind, Id future)
    {
        memo(id, Partial).store(future, std::memory_order_release);
        std::atomic_ref(m_partialKinds[id]).store(kind, std::memory_order_release);
    }

    /// This must be on while two threads are at work. Each passes its number, which is 0 or 1.
    void setShared(bool isShared);
    void joinAll(std::span<const Quad> quarters, Id* squares, int thread);
    Id join(const Quad& quarters);
    /// The leaves' words follow one another.
    void addLeaves(const std::uint32_t* words, std::span<Id> leaves, int thread);

    /// These convert from and to the nodes of Cells. `known` holds what is converted already.
    Id import(const NodePointer& node, int level, NodeTable<1, Id>& known);
    NodePointer toNode(Id id, int level, std::unordered_map<Id, NodePointer>& known) const;

    /// Enlarges what has run out of room, and returns false if the memory does not allow it.
    bool grow();
    /// Frees every square that the roots do not lead to. Without `keepsMemos`, it forgets every future first.
    void beginCollecting(std::vector<Id> roots, bool keepsMemos);
    /// Finishes a collection or growth, unless the poll pauses it. Until then squares may only be read.
    void finishPendingWork();
    /// Returns whether a collection left so little room that the next would come at once.
    bool isCrowded() const { return m_quads.isCrowded() || m_leafTable.isCrowded(); }
    std::size_t bytes() const { return m_quads.bytes() + m_leafTable.bytes(); }

private:
    /// These are the two words after a square's quarters.
    enum Memo : std::uint8_t { Full = 4, Partial };
    static constexpr std::size_t quadWords = 6;
    /// This bit marks a leaf's number. It keeps a square of leaves apart from a higher one with the same
    /// numbers.
    static constexpr Id leafBit = Id{1} << 31;

    std::atomic_ref<Id> memo(Id id, Memo which) const
    {
        return std::atomic_ref(m_quads.record(id, quadWords)[which]);
    }
    Id importBlock(const Planes& block);
    void paste(Id id, int level, int left, int top, Planes& block) const;
    void mark();

    CompiledRule m_rule;
    std::unique_ptr<const Leaves> m_leaves;
    std::size_t m_memory;
    InternTable::Poll m_poll;
    InternTable m_quads;
    InternTable m_leafTable;
    std::vector<std::uint8_t> m_partialKinds;

    std::vector<Id> m_toMark;
    bool m_keepsMemos = true;
};

} // namespace gridcade::life

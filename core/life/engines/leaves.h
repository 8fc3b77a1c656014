#pragma once

#include "core/life/engines/compiled_rule.h"

#include <span>

namespace gridcade::life {

/// Says how HashLife's smallest squares hold their cells, and computes their futures. Large leaves spare
/// look-ups in memory and small ones spare computing, so the faster a rule's kernel is, the larger they are.
class Leaves {
public:
    /// A leaf is so many words, which are all zero if it is empty.
    static constexpr std::size_t mostWords = 8 * CompiledRule::mostPlanes;
    /// These are the quarters of a square, in reading order.
    using Four = std::array<const std::uint32_t*, 4>;

    Leaves(int level, std::size_t words, Work work) : m_level(level), m_words(words), m_work(work) {}
    virtual ~Leaves() = default;
    Q_DISABLE_COPY_MOVE(Leaves)

    /// A leaf is 2^level cells a side.
    int level() const { return m_level; }
    std::size_t words() const { return m_words; }
    /// Estimates the work for one square's longest step.
    Work work() const { return m_work; }

    /// Writes the leaf in the middle of each square, after at most half as many generations as a leaf is
    /// wide. The parity is that of the generation that they start from.
    virtual void step(std::span<const Four> squares, std::size_t parity, int generations,
                      std::uint32_t* middles) const = 0;
    /// These copy between a leaf and its part of a block in the engines' planes. What they write to starts
    /// blank.
    virtual void cut(const Planes& block, int left, int top, std::uint32_t* leaf) const = 0;
    virtual void paste(const std::uint32_t* leaf, int left, int top, Planes& block) const = 0;

private:
    int m_level;
    std::size_t m_words;
    Work m_work;
};

std::unique_ptr<const Leaves> leavesFor(const CompiledRules& rules);

} // namespace gridcade::life

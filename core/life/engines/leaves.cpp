#include "core/life/engines/leaves.h"

#include "core/life/engines/kernels.h"
#include "core/life/engines/state_kernel.h"

namespace gridcade::life {
namespace {

/// Each leaf is a whole block of one plane.
class BlockLeaves final : public Leaves {
public:
    explicit BlockLeaves(const CompiledRule& rule)
        : Leaves(blockShift, blockSide, 11 * rule.tileWork()), m_rule(rule)
    {
    }

    void step(std::span<const Four> squares, std::size_t /*parity*/, int generations,
              std::uint32_t* middles) const override
    {
        stepBlocks(squares, m_rule, generations, middles);
    }

    void cut(const Planes& block, int /*left*/, int /*top*/, std::uint32_t* leaf) const override
    {
        for (int y = 0; y < blockSide; ++y)
            leaf[blockWordOf(y)] = block[0][y];
    }

    void paste(const std::uint32_t* leaf, int /*left*/, int /*top*/, Planes& block) const override
    {
        Block& rows = block.edit(0);
        for (int y = 0; y < blockSide; ++y)
            rows[y] = leaf[blockWordOf(y)];
    }

private:
    CompiledRule m_rule;
};

class PatchLeaves final : public Leaves {
public:
    explicit PatchLeaves(const CompiledRules& rules)
        : Leaves(patchShift, rules[0].planes * patchSide / 2, 4 * rules[0].tileWork()), m_rules(rules)
    {
    }

    void step(std::span<const Four> squares, std::size_t parity, int generations,
              std::uint32_t* middles) const override
    {
        for (const auto& [nw, ne, sw, se] : squares) {
            Patch middle;
            stepPatches({rowsOf(nw), rowsOf(ne), rowsOf(sw), rowsOf(se)}, m_rules, parity, generations,
                        middle);
            std::memcpy(middles, middle.data(), words() * sizeof *middles);
            middles += words();
        }
    }

    void cut(const Planes& block, int left, int top, std::uint32_t* leaf) const override
    {
        Patch rows{};
        for (int plane = 0; plane < m_rules[0].planes; ++plane) {
            for (int y = 0; y < patchSide; ++y)
                rows[plane * patchSide + patchWordOf(y)] = block[plane][top + y] >> left;
        }
        std::memcpy(leaf, rows.data(), words() * sizeof *leaf);
    }

    void paste(const std::uint32_t* leaf, int left, int top, Planes& block) const override
    {
        for (int plane = 0; plane < m_rules[0].planes; ++plane) {
            Block& rows = block.edit(plane);
            for (int y = 0; y < patchSide; ++y)
                rows[top + y] |= std::uint32_t{rowsOf(leaf)[plane * patchSide + patchWordOf(y)]} << left;
        }
    }

private:
    static const std::uint16_t* rowsOf(const std::uint32_t* leaf)
    {
        return reinterpret_cast<const std::uint16_t*>(leaf);
    }

    CompiledRules m_rules;
};

/// Each leaf is four rows of four cells. A row is a word with a byte for each cell, and the first cell
/// lowest.
class StateLeaves final : public Leaves {
public:
    explicit StateLeaves(const CompiledRule& rule) : Leaves(2, side, 80), m_rule(rule) {}

    void step(std::span<const Four> squares, std::size_t /*parity*/, int generations,
              std::uint32_t* middles) const override
    {
        stepLeavesByState(squares, m_rule, generations, middles);
    }

    void cut(const Planes& block, int left, int top, std::uint32_t* leaf) const override
    {
        for (int plane = 0; plane < block.count(); ++plane) {
            for (int y = 0; y < side; ++y)
                leaf[y] |= static_cast<std::uint32_t>(spreadBits[block[plane][top + y] >> left & 0xF])
                           << plane;
        }
    }

    void paste(const std::uint32_t* leaf, int left, int top, Planes& block) const override
    {
        for (int plane = 0; plane < m_rule.planes; ++plane) {
            Block& rows = block.edit(plane);
            for (int y = 0; y < side; ++y)
                rows[top + y] |= lowBitsOf(leaf[y] >> plane) << left;
        }
    }

private:
    static constexpr int side = 4;

    CompiledRule m_rule;
};

} // namespace

std::unique_ptr<const Leaves> leavesFor(const CompiledRules& rules)
{
    if (rules[0].stateRule)
        return std::make_unique<StateLeaves>(rules[0]);
    if (rules[0].planes == 1 && !rules[0].alternates)
        return std::make_unique<BlockLeaves>(rules[0]);
    return std::make_unique<PatchLeaves>(rules);
}

} // namespace gridcade::life

// An island is a set of cells that touch, within a generation or from one to the next. Islands are never cut,
// so a split is a partition of the islands into sets that each run unchanged without the others.
#include "core/life/analysis/pseudo_objects.h"

#include <numeric>

namespace gridcade::life {
namespace {

/// A group lists the numbers of its islands in ascending order.
using Group = std::vector<std::size_t>;

class IslandSplitter {
public:
    IslandSplitter(const Cycle& whole, const ShapeRunner& runner, const std::atomic<bool>& cancel)
        : m_whole(whole), m_runner(runner), m_cancel(cancel)
    {
        findIslands();
    }

    std::vector<Group> split()
    {
        Group all(m_islands.size());
        std::iota(all.begin(), all.end(), 0);
        if (all.size() <= mostTried)
            return partitionOf(all);
        // There are too many ways to try, so only islands that stand alone come off.
        std::vector<Group> groups;
        Group rest;
        for (const std::size_t island : all) {
            if (standsAlone({island}))
                groups.push_back({island});
            else
                rest.push_back(island);
        }
        if (rest.empty())
            return groups;
        if (!standsAlone(rest))
            return {all};
        std::ranges::copy(rest.size() <= mostTried ? partitionOf(rest) : std::vector<Group>{rest},
                          std::back_inserter(groups));
        return groups;
    }

    Shape shapeOf(const Group& group, int phase) const
    {
        Shape shape;
        for (const std::size_t island : group)
            std::ranges::copy(m_islands[island].after(phase), std::back_inserter(shape));
        sortShape(shape);
        return shape;
    }

private:
    static constexpr std::size_t mostTried = 10;

    void findIslands()
    {
        // Cells are numbered phase after phase.
        std::vector<std::size_t> firsts{0};
        for (const Shape& phase : m_whole.phases)
            firsts.push_back(firsts.back() + phase.size());
        std::vector<std::size_t> parents(firsts.back());
        std::iota(parents.begin(), parents.end(), 0);
        const auto rootOf = [&](std::size_t cell) {
            while (parents[cell] != cell) {
                parents[cell] = parents[parents[cell]];
                cell = parents[cell];
            }
            return cell;
        };
        const auto join = [&](std::size_t cell, Cell at, int phase) {
            const Shape& shape = m_whole.phases[phase];
            for (std::int64_t y = at.y - 1; y <= at.y + 1; ++y) {
                auto other = std::ranges::lower_bound(shape, Cell{at.x - 1, y}, std::less{}, &CellChange::at);
                for (; other != shape.end() && other->at < Cell{at.x + 2, y}; ++other)
                    parents[rootOf(cell)] = rootOf(firsts[phase] + (other - shape.begin()));
            }
        };
        const int period = m_whole.period();
        for (int phase = 0; phase < period && !m_cancel; ++phase) {
            std::size_t cell = firsts[phase];
            for (const CellChange& live : m_whole.phases[phase]) {
                join(cell, live.at, phase);
                join(cell, phase + 1 < period ? live.at : live.at - m_whole.shift, (phase + 1) % period);
                ++cell;
            }
        }
        std::unordered_map<std::size_t, std::size_t> numbers;
        for (int phase = 0; phase < period && !m_cancel; ++phase) {
            std::size_t cell = firsts[phase];
            for (const CellChange& live : m_whole.phases[phase]) {
                const auto [number, isNew] = numbers.try_emplace(rootOf(cell++), m_islands.size());
                if (isNew)
                    m_islands.push_back({std::vector<Shape>(period), m_whole.shift});
                m_islands[number->second].phases[phase].push_back(live);
            }
        }
    }

    bool standsAlone(const Group& group)
    {
        const auto [known, isNew] = m_standsAlone.try_emplace(group, true);
        for (int phase = 0; isNew && known->second && phase < m_whole.period(); ++phase) {
            known->second =
                !m_cancel && shiftBetween(m_runner.step(shapeOf(group, phase), m_whole.parity + phase),
                                          shapeOf(group, phase + 1)) == Cell{};
        }
        return known->second;
    }

    /// Splits the islands into as many groups as possible, and returns none if there is no way. Some objects
    /// split into three or four but not into two.
    std::vector<Group> partitionOf(const Group& islands)
    {
        if (const auto known = m_partitions.find(islands); known != m_partitions.end())
            return known->second;
        std::vector<Group> best;
        // The first island is always chosen, so that no partition is met twice.
        for (unsigned chosen = 1; chosen < 1U << islands.size() && best.size() < islands.size();
             chosen += 2) {
            Group group;
            Group rest;
            for (std::size_t i = 0; i < islands.size(); ++i) {
                if ((chosen >> i & 1) != 0)
                    group.push_back(islands[i]);
                else
                    rest.push_back(islands[i]);
            }
            if (rest.size() < best.size() || !standsAlone(group))
                continue;
            auto groups = rest.empty() ? std::vector<Group>() : partitionOf(rest);
            if (groups.size() >= best.size() && groups.empty() == rest.empty()) {
                groups.push_back(group);
                best = std::move(groups);
            }
        }
        return m_partitions[islands] = best;
    }

    const Cycle& m_whole;
    const ShapeRunner& m_runner;
    const std::atomic<bool>& m_cancel;
    std::vector<Cycle> m_islands;
    std::map<Group, bool> m_standsAlone;
    std::map<Group, std::vector<Group>> m_partitions;
};

} // namespace

std::vector<Cycle> independentParts(const Cycle& whole, const ShapeRunner& runner,
                                    const std::atomic<bool>& cancel)
{
    IslandSplitter splitter(whole, runner, cancel);
    const auto groups = splitter.split();
    if (groups.size() <= 1)
        return {whole};
    std::vector<Cycle> parts;
    for (const Group& group : groups) {
        // A part's period may be shorter than the whole's.
        auto part = runner.cycleOf(splitter.shapeOf(group, 0), whole.parity, whole.period(), cancel);
        if (!part)
            return {whole};
        parts.push_back(std::move(*part));
    }
    return parts;
}

} // namespace gridcade::life

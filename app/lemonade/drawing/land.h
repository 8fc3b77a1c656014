#pragma once

#include "app/lemonade/drawing/surroundings.h"

namespace gridcade::app {

/// The ground of a town and of the country round it. It refers to both, and is meant to be short-lived.
class Land {
public:
    /// A town by itself is a land that ends at its edge.
    Land(const lemonade::Town& town, const Surroundings* surroundings = nullptr)
        : m_town(town), m_surroundings(surroundings)
    {
    }

    std::optional<lemonade::Ground> at(Cell cell) const
    {
        if (const Cell slot = m_town.slotOf(cell); m_town.ground.contains(slot))
            return m_town.ground[slot];
        return m_surroundings ? std::optional(m_surroundings->groundAt(cell)) : std::nullopt;
    }

    bool isInTown(Cell cell) const { return m_town.contains(cell); }

    /// Returns whether there is ground at the cell and it passes the test.
    template <typename Test>
    bool is(Cell cell, const Test& test) const
    {
        const auto ground = at(cell);
        return ground && test(*ground);
    }

    /// Bit n is set where the road goes on in fourWays[n].
    int roadWays(Cell cell) const
    {
        int ways = 0;
        for (std::size_t way = 0; way < fourWays.size(); ++way) {
            const Cell next = at(cell + fourWays[way]) ? cell + fourWays[way] : cell - fourWays[way];
            if (is(next, lemonade::carriesCars))
                ways |= 1 << way;
        }
        return ways;
    }

private:
    const lemonade::Town& m_town;
    const Surroundings* m_surroundings;
};

/// These are the bits of the two ways along each axis.
constexpr int waysAlongX = 0b1010;
constexpr int waysAlongY = 0b0101;

constexpr bool hasWay(int ways, std::size_t way)
{
    return (ways >> way & 1) != 0;
}

} // namespace gridcade::app

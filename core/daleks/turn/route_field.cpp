#include "core/daleks/turn/route_field.h"

#include <limits>

namespace gridcade::daleks {
namespace {

// A Dalek steps to an entry that is one less than its own. Neither of these marks is one less than any other
// entry, so no step leads to them or away from them.
constexpr int wall = -4;
constexpr int unreached = -2;

} // namespace

Maze::Maze(const Board& board, bool areGatesOpen, bool isFourWay)
    : stride(board.width() + 2),
      ways(isFourWay ? std::span<const Cell>(fourWays) : std::span<const Cell>(eightWays)),
      blank(static_cast<std::size_t>(stride) * (board.height() + 2), wall)
{
    board.forEach([&](Cell cell, Square square) {
        const bool isShut = !areGatesOpen && board.floorAt(cell) == Floor::Gate;
        blank[indexOf(cell)] = square == Square::Wall || isShut ? wall : unreached;
    });
}

RouteField::RouteField(const Maze& maze, Cell target)
    : m_maze(maze), m_target(target), m_steps(maze.blank), m_queue{maze.indexOf(target)}
{
    m_steps[m_queue.front()] = 0;
}

void RouteField::searchUntil(int index)
{
    for (; m_steps[index] == unreached && !isComplete(); ++m_next) {
        const int from = m_queue[m_next];
        for (const Cell way : m_maze.ways) {
            const auto to = static_cast<int>(from + way.y * m_maze.stride + way.x);
            if (m_steps[to] == unreached) {
                m_steps[to] = m_steps[from] + 1;
                m_queue.push_back(to);
            }
        }
    }
}

int RouteField::stepsFrom(Cell from)
{
    searchUntil(m_maze.indexOf(from));
    return std::max(0, m_steps[m_maze.indexOf(from)]);
}

Cell RouteField::wayFrom(Cell from)
{
    const int closer = stepsFrom(from) - 1;
    Cell best;
    std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
    for (const Cell way : m_maze.ways) {
        const std::int64_t length = squaredLength(from + way - m_target);
        if (m_steps[m_maze.indexOf(from + way)] == closer && length < nearest) {
            best = way;
            nearest = length;
        }
    }
    return best;
}

bool hasWalls(const Board& board)
{
    return std::ranges::find(board.values(), Square::Wall) != board.values().end();
}

} // namespace gridcade::daleks

#pragma once

#include "core/daleks/board.h"

#include <span>

namespace gridcade::daleks {

/// A board as a robot that plans its route sees it. Scrap, pits and other robots do not show.
struct Maze {
    Maze(const Board& board, bool areGatesOpen, bool isFourWay);

    int indexOf(Cell cell) const { return static_cast<int>((cell.y + 1) * stride + cell.x + 1); }

    int stride;
    /// These are the steps that the robot can take, clockwise from north.
    std::span<const Cell> ways;
    /// What a RouteField starts from. A border of wall surrounds the board, so that no neighbour needs a
    /// bounds check.
    std::vector<int> blank;
};

/// The shortest routes through a maze to one square. It searches only as far out as it is asked about.
class RouteField {
public:
    /// The maze must outlive this object.
    RouteField(const Maze& maze, Cell target);

    /// Returns the step that a robot takes from here, which is none if no route leads to the target.
    Cell wayFrom(Cell from);
    /// Returns the length of the route from here, or zero if there is none.
    int stepsFrom(Cell from);
    /// Returns whether the search has been everywhere that has a route.
    bool isComplete() const { return m_next == m_queue.size(); }
    bool hasReached(Cell cell) const { return m_steps[m_maze.indexOf(cell)] >= 0; }

private:
    void searchUntil(int index);

    const Maze& m_maze;
    Cell m_target;
    /// The steps from each square to the target.
    std::vector<int> m_steps;
    std::vector<int> m_queue;
    std::size_t m_next = 0;
};

bool hasWalls(const Board& board);

} // namespace gridcade::daleks

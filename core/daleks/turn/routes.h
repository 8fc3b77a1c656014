#pragma once

#include "core/daleks/turn/route_field.h"

#include <memory>
#include <unordered_map>

namespace gridcade::daleks {

/// A cache of routes round the walls starts afresh when it holds this much.
constexpr std::int64_t mostRouteBytes = 48 << 20;

/// Tells robots which way to step on one board, and remembers the routes that it has found.
class Routes {
public:
    /// What a robot's route depends on, apart from the walls and where it is.
    struct Errand {
        Cell target;
        bool areGatesOpen = false;
        bool isFourWay = false;
    };

    /// Every later board must have the same walls and gates as this one.
    explicit Routes(const Board& board);

    /// Returns the robot's step, which is none if it has no route.
    Cell wayFrom(const Board& board, Cell from, const Errand& errand);
    /// Returns how many routes have been begun.
    std::int64_t searches() const { return m_searches; }

private:
    struct Atlas {
        Maze maze;
        std::unordered_map<int, RouteField> fields;
        /// A field that has been everywhere it can tells which robots are walled off, which would otherwise
        /// take a search of the whole board for every new target.
        std::optional<RouteField> complete;
    };

    RouteField& fieldIn(Atlas& atlas, Cell target);

    bool m_isOpenGround;
    /// There is one for each state of the gates and each kind of step.
    std::array<std::unique_ptr<Atlas>, 4> m_atlases;
    std::int64_t m_searches = 0;
};

} // namespace gridcade::daleks

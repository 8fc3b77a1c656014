#pragma once

#include "core/lemonade/walker.h"

namespace gridcade::lemonade {

struct Car {
    int id = 0;
    std::uint32_t looks = 0;
    Motion motion;
    int stuckFor = 0; ///< Ticks spent behind other cars.
};

/// Cars that cross the town between the ends of its roads, keeping right and stopping for people.
class Traffic {
public:
    Traffic(const Town& town, Random random);

    const std::vector<Car>& cars() const { return m_cars; }
    void tick(const std::vector<Walker>& walkers);

private:
    struct RoadEnd {
        Cell tile;
        Cell wayOut;
    };
    void sendCar();
    bool isBehindCar(const Car& car) const;

    Router m_router;
    Random m_random;
    std::vector<RoadEnd> m_ends;
    std::vector<Car> m_cars;
    int m_sent = 0;
    int m_ticksToNext = 0;
};

} // namespace gridcade::lemonade

#pragma once

#include "core/lemonade/day/trains.h"
#include "core/lemonade/day/walker.h"

namespace gridcade::lemonade {

constexpr std::size_t mostCars = 40;

struct Car {
    int id = 0;
    std::uint32_t looks = 0;
    Motion motion;
    int stuckFor = 0; ///< Ticks spent behind other cars.
};

/// Cars that cross the town between the ends of its roads, keeping right and stopping for people.
class Traffic {
public:
    /// Without a seed there are no cars.
    Traffic(const Town& town, std::optional<std::uint64_t> seed);

    const std::vector<Car>& cars() const { return m_cars; }
    void forgetPeople() { m_onRoad.clear(); }
    /// Cars stop for everyone noted since forgetPeople().
    void notePerson(const Motion& motion);
    /// Cars wait at the level crossings that `trains` close.
    void tick(const Trains* trains = nullptr);

    void archive(JsonArchive& archive);

private:
    struct RoadEnd {
        Cell tile;
        Cell wayOut;
    };
    void sendCar(Random& random);
    bool isBehindCar(const Car& car) const;

    Router m_router;
    std::uint64_t m_seed;
    std::vector<RoadEnd> m_ends;
    std::vector<Car> m_cars;
    std::vector<Point> m_onRoad;
    int m_tries = 0;
    int m_ticksToNext = 0;
};

} // namespace gridcade::lemonade

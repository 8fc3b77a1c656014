#pragma once

#include "core/lemonade/business/regulars.h"
#include "core/lemonade/day/clock.h"
#include "core/lemonade/day/walker.h"
#include "core/lemonade/day/weather.h"

namespace gridcade::lemonade {

/// A route search gives up after this many tiles. Someone whose way is harder to find stays at home.
constexpr int routeSearchCap = 20'000;
/// What one person pays differs from their kind's usual by up to this percentage.
constexpr int budgetSpreadPercent = 25;

/// A group of places between which people walk. It is never empty.
using District = std::vector<Place>;

struct Arrival {
    int tick = 0;
    Walker walker;
    /// Someone who comes by train sets out as late as the train on this line is.
    std::optional<std::size_t> line;
};

/// Returns the most that the usual walker of a kind pays, at a stand with a middling reputation.
Cents usualBudget(WalkerKind kind, int temperature, const Scenario& scenario);
/// Someone who feels the cold pays for a hot drink what they would for a cold one at this temperature.
constexpr int chillyPaysAsAt = 28;

/// Invents the people of one day. Each person comes from their own stream of random numbers.
class Crowd {
public:
    /// The scenario must outlive this.
    Crowd(const std::vector<District>& districts, const Scenario& scenario, bool isWeekend,
          const Weather& weather);

    Arrival townsperson(Random random) const;
    /// Returns someone of the first district whose way leads past `tile`. Their kind is random unless one is
    /// given.
    Arrival visitor(Cell tile, std::optional<WalkerKind> kind, Random random) const;
    /// Returns someone who walks with `leader`, as the `place`th behind them.
    Arrival companion(const Arrival& leader, int place, Random random) const;
    Arrival inRush(const Rush& rush, Random random) const;
    /// Returns someone who sets out at this tick from a door that is a short walk from `tile`, to call there.
    Arrival guest(Cell tile, WalkerKind kind, int tick, Random random) const;
    /// `index` is their place among the regulars.
    Arrival regular(const Regular& regular, int index, Cell standDoor, Random random) const;
    /// Returns someone who leaves a station of the first district at this tick, on an errand in town.
    Arrival passenger(const Place& station, int tick, Random random) const;

private:
    struct Directory {
        /// Each list holds a place once for every tile that it covers.
        District all;
        std::map<Purpose, District> byPurpose;

        Place pick(Purpose purpose, Random& random) const;
    };
    WalkerKind pickKind(Random& random) const;
    Arrival make(WalkerKind kind, const Directory& directory, Random& random) const;
    Arrival leaving(const Place& origin, WalkerKind kind, int tick, Random& random) const;

    const Scenario* m_scenario;
    std::vector<Directory> m_directories;
    std::array<int, kindCount> m_weights{};
    bool m_isWeekend;
    Weather m_weather;
};

/// Sorts the arrivals by when they set out, and numbers the walkers in that order.
void sortAndNumber(std::vector<Arrival>& arrivals);

/// Returns the points that a walker passes on a route. They end inside the destination, unless the walker has
/// a tile to call at first.
std::vector<Point> pathAlong(const Route& route, const Walker& walker);

} // namespace gridcade::lemonade

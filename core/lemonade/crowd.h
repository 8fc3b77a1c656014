#pragma once

#include "core/lemonade/business/regulars.h"
#include "core/lemonade/day/walker.h"
#include "core/lemonade/day/weather.h"

namespace gridcade::lemonade {

/// Nobody sets out after this tick, which is dusk.
constexpr int duskTick = 160 * ticksPerSecond;
/// In tiles searched. Someone whose way is harder to find stays at home.
constexpr int routeSearchCap = 20'000;
/// The percentage who are not thirsty but would come if called.
constexpr int temptedPercent = 60;
/// What one person pays differs from their kind's usual by up to this percentage.
constexpr int budgetSpreadPercent = 25;

/// Places between which people walk; never empty.
using District = std::vector<Place>;

struct Arrival {
    int tick = 0;
    Walker walker;
};

/// The most that the usual walker of a kind pays, at a stand with a middling reputation.
Cents usualBudget(WalkerKind kind, int temperature);

/// Makes up the people of one day. Each comes from random numbers of their own.
class Crowd {
public:
    Crowd(const std::vector<District>& districts, const Scenario& scenario, bool isWeekend,
          const Weather& weather);

    Arrival townsperson(Random random) const;
    /// Someone of the first district whose way leads past `tile`; of any kind if none is given.
    Arrival visitor(Cell tile, std::optional<WalkerKind> kind, Random random) const;
    /// `index` is their place among the regulars.
    Arrival regular(const Regular& regular, int index, Cell standDoor, Random random) const;

private:
    struct Directory {
        District all;
        std::map<Purpose, District> byPurpose;

        Place pick(Purpose purpose, Random& random) const;
    };
    WalkerKind pickKind(Random& random) const;
    Arrival make(WalkerKind kind, const Directory& directory, Random& random) const;

    std::vector<Directory> m_directories;
    std::array<int, kindCount> m_weights{};
    bool m_isWeekend;
    Weather m_weather;
};

/// Puts them in order of setting out, and numbers them in that order.
void putInOrder(std::vector<Arrival>& arrivals);

/// The points that a walker passes on a route, which ends at their destination unless they have a call to
/// make.
std::vector<Point> pathAlong(const Route& route, const Walker& walker);

} // namespace gridcade::lemonade

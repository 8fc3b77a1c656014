#pragma once

#include "core/lemonade/town/atlas.h"

// What is known of a day before it comes.
namespace gridcade::lemonade {

/// The forecast and the calendar cover today and the days after it, this many in all.
constexpr int daysForecast = 3;

/// Returns the weekday, from 0 for Monday. Days count from 1.
int weekdayOf(int day, const Scenario& scenario);
bool isWeekend(int day, const Scenario& scenario);

/// An event at one site, announced beforehand, that more than doubles the people who pass it.
struct Occasion {
    std::size_t site = 0;
    /// Most of those who come for the event are of this kind.
    WalkerKind draws = WalkerKind::Child;
    /// Only an event on the town's calendar may have a name.
    QString name;
};
constexpr int occasionExtraPercent = 140;
constexpr int occasionOwnKindPercent = 70;
/// Its visitors pay this much, compared with the same people on an ordinary day.
constexpr int occasionPaysPercent = 140;

/// The shore is under water from one tick up to the other.
struct HighTide {
    int from = 0;
    int to = 0;

    bool covers(int tick) const { return tick >= from && tick < to; }
};

struct Agenda {
    int day = 1;
    Weather forecast;
    std::optional<Occasion> occasion;
    /// This order is on offer, whether or not it has been accepted.
    std::optional<Order> order;
    std::optional<int> contestHour;
    std::optional<HighTide> tide;
    QString message;
    std::vector<Lesson> lessons;
};

/// Returns a day's agenda as it is known this many days before.
Agenda agendaFor(int day, const Atlas& atlas, std::uint64_t seed, int daysBefore = 0);
/// Returns the kind of each of the three judges of a contest on this day.
std::array<WalkerKind, 3> judgesOn(int day);

/// Returns each site's rent on a day. An auction changes it daily, and a friend may waive the dearest.
std::vector<Cents> rentsOn(int day, const Atlas& atlas, const Kit& kit, std::uint64_t seed);
/// Returns the sugar that each kind likes best in this town and this summer.
ByKind<int> tastesIn(const Scenario& scenario, std::uint64_t seed);

} // namespace gridcade::lemonade

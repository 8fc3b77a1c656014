#include "core/lemonade/day/timeline.h"

#include "core/lemonade/people/cast.h"

namespace gridcade::lemonade {

std::vector<Mark> timelineOf(const Agenda& agenda, const Business& business, const Atlas& atlas,
                             const std::vector<Trainload>& trainloads, const Trains* trains, int now)
{
    const Scenario& scenario = atlas.scenario();
    std::vector<Mark> marks;
    for (const Rush& rush : scenario.programme.rushes) {
        if (rush.happensOn(isWeekend(agenda.day, scenario)))
            marks.push_back(
                {Mark::Kind::Rush, tickAtHour(rush.hour, scenario), 0, rush.people, rush.who, rush.name});
    }
    for (const Trainload& load : trainloads) {
        // A train that has been keeps its place, however late the next ones are.
        const int ticksLeft = trains ? trains->ticksUntil(load.call) : 0;
        const int tick = trains && ticksLeft > -ticksAtStation ? now + ticksLeft : load.call.tick;
        marks.push_back({.kind = Mark::Kind::Train,
                         .tick = tick,
                         .count = load.people,
                         .isLate = tick >= now && tick - load.call.tick >= 3 * ticksPerSecond});
    }
    if (const Order* order = business.orderOn(agenda.day))
        marks.push_back({Mark::Kind::Order, tickAtHour(order->hour, scenario), 0, order->cups, order->who});
    if (agenda.contestHour)
        marks.push_back({Mark::Kind::Contest, tickAtHour(*agenda.contestHour, scenario)});
    if (agenda.tide)
        marks.push_back({Mark::Kind::Tide, agenda.tide->from, agenda.tide->to});
    if (scenario.programme.has(Twist::Night))
        marks.push_back({Mark::Kind::Nightfall, tickAtHour(nightfallHour, scenario)});
    for (const CastMember who : castAbout(agenda.day, scenario, business.kit())) {
        if (!isRival(who) && openRequest(who, business.kit()))
            marks.push_back({.kind = Mark::Kind::Friend,
                             .tick = (specOf(who).hour - earliestHour + 1) * ticksPerHour,
                             .cast = who});
    }
    std::ranges::stable_sort(marks, {}, &Mark::tick);
    return marks;
}

} // namespace gridcade::lemonade

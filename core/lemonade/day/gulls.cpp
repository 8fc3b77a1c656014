#include "core/lemonade/day/gulls.h"

#include "core/lemonade/day/calls.h"
#include "core/lemonade/saving/ranges.h"

namespace gridcade::lemonade {

std::optional<Point> Gulls::flock(const Street& street) const
{
    const std::vector<int>& landings = street.plan.gullTicks;
    if (m_gone >= landings.size() || street.tick < landings[m_gone])
        return std::nullopt;
    // Gulls hop over anything, so they come in a straight line from one side or another.
    constexpr int tilesOff = 4;
    const Point counter = centreOfSpot(street.own().field.counter());
    const Cell way = eightWays[mixBits(landings[m_gone]) % eightWays.size()];
    const int ticksLeft = std::max(0, landings[m_gone] + ticksToRaid - street.tick);
    const int distance = (way.x == 0 || way.y == 0 ? 10 : 7) * tilesOff * unitsPerTile / 10;
    return counter + way * (distance * ticksLeft / ticksToRaid);
}

void Gulls::tick(Street& street)
{
    if (!flock(street) || street.tick < street.plan.gullTicks[m_gone] + ticksToRaid)
        return;
    ++m_gone;
    m_squabbleEnds = street.tick + squabbleTicks;
    Business& business = street.own().business;
    business.stock().spill(business.menu().front().product);
    street.events.push_back({Event::Kind::GullsRaided, Event::nobody});
}

void Gulls::hearCall(Cell aim, Street& street)
{
    if (const auto place = flock(street); place && isWithinCall(*place, aim)) {
        ++m_gone;
        street.events.push_back({Event::Kind::GullsScared, Event::nobody});
    }
}

void Gulls::archive(JsonArchive& archive)
{
    archive.number("flocksGone", m_gone, 0, mostTicks);
    archive.number("squabbleEnds", m_squabbleEnds, 0, 2 * mostTicks);
}

} // namespace gridcade::lemonade

#include "core/lemonade/queue.h"

#include <set>

namespace gridcade::lemonade {
namespace {

void walkAlong(Walker& walker, const std::vector<Spot>& spots)
{
    std::vector<Point> points(spots.size());
    std::ranges::transform(spots, points.begin(), centreOfSpot);
    walker.motion.follow(points);
}

class Lines {
public:
    Lines(const ApproachField& field, std::vector<Walker>& walkers, std::vector<Event>& events)
        : m_field(field), m_walkers(walkers), m_events(events)
    {
    }

    void tick()
    {
        for (Walker& walker : m_walkers) {
            if (walker.activity == Activity::Waiting)
                wait(walker);
            if (walker.holdsSpot())
                m_held.insert(walker.spot);
        }
        moveUp();
        for (Walker& walker : m_walkers) {
            if (walker.activity == Activity::Approaching && walker.motion.hasArrived())
                approach(walker);
        }
    }

    void sendToBack(Walker& cutter)
    {
        int furthest = 0;
        for (Walker& walker : m_walkers) {
            if (!walker.holdsSpot())
                continue;
            m_held.insert(walker.spot);
            furthest = std::max(furthest, m_field.steps(walker.spot));
            // Seeing fair play calms those who saw the cut.
            if (&walker != &cutter && walker.memory && walker.memory->kind == Event::Kind::Overtaken) {
                walker.waited /= 2;
                m_events.push_back({Event::Kind::Cheered, walker.id});
            }
        }
        cutter.hasCutIn = false;
        cutter.pushiness = -1;
        m_events.push_back({Event::Kind::SentBack, cutter.id});
        join(cutter, cutter.motion.spot(), furthest + 1);
    }

private:
    void giveUp(Walker& walker)
    {
        walker.moveOn();
        m_events.push_back({Event::Kind::TiredOfWaiting, walker.id});
    }

    void wait(Walker& walker)
    {
        const Mood before = walker.mood();
        if (++walker.waited >= walker.patience)
            giveUp(walker);
        else if (walker.mood() == Mood::Complaining && before != Mood::Complaining)
            m_events.push_back({Event::Kind::Complained, walker.id});
    }

    void moveUp()
    {
        std::map<Spot, std::vector<Walker*>> claims;
        for (Walker& walker : m_walkers) {
            if (walker.activity != Activity::Waiting || !walker.motion.hasArrived())
                continue;
            const auto ahead = m_field.stepsAhead(walker.spot);
            walker.motion.heading =
                (ahead.empty() ? centreOfTile(m_field.stand()) : centreOfSpot(ahead.front())) -
                walker.motion.position;
            if (!ahead.empty() && !m_held.contains(ahead.back()))
                claims[ahead.back()].push_back(&walker);
        }
        for (const auto& [spot, rivals] : claims) {
            Walker& first = *std::ranges::max(rivals, {}, &Walker::pushiness);
            for (const Walker* other : rivals) {
                if (other->waited > first.waited) {
                    m_events.push_back({Event::Kind::Overtaken, other->id});
                    first.hasCutIn = true;
                }
            }
            m_held.erase(first.spot);
            hold(first, m_field.stepsAhead(first.spot));
        }
    }

    void hold(Walker& walker, const std::vector<Spot>& way)
    {
        walker.activity = Activity::Waiting;
        walker.spot = way.back();
        m_held.insert(walker.spot);
        walkAlong(walker, way);
    }

    void approach(Walker& walker)
    {
        const Spot here = walker.motion.spot();
        const auto ahead = m_field.stepsAhead(here);
        if (!ahead.empty() && !m_held.contains(here) && !m_held.contains(ahead.back())) {
            walkAlong(walker, ahead);
            return;
        }
        // Usually this very spot; a step back if it is road, or if someone took it in the same tick.
        join(walker, here, m_field.steps(here));
    }

    /// Takes the free spot nearest to `from` that is at least this many steps from the counter.
    void join(Walker& walker, Spot from, int leastSteps)
    {
        const auto way = m_field.wayToNearest(from, [&](Spot spot) {
            return m_field.allowsWaiting(spot) && !m_held.contains(spot) && m_field.steps(spot) >= leastSteps;
        });
        if (way.empty())
            giveUp(walker);
        else
            hold(walker, way);
    }

    const ApproachField& m_field;
    std::vector<Walker>& m_walkers;
    std::vector<Event>& m_events;
    std::set<Spot> m_held;
};

} // namespace

void tickLines(const ApproachField& field, std::vector<Walker>& walkers, std::vector<Event>& events)
{
    Lines(field, walkers, events).tick();
}

void sendToBack(const ApproachField& field, std::vector<Walker>& walkers, int id, std::vector<Event>& events)
{
    Lines(field, walkers, events).sendToBack(*std::ranges::find(walkers, id, &Walker::id));
}

Walker* walkerAtCounter(const ApproachField& field, std::vector<Walker>& walkers)
{
    const auto found = std::ranges::find_if(walkers, [&](const Walker& walker) {
        return walker.holdsSpot() && walker.spot == field.counter() && walker.motion.hasArrived();
    });
    return found == walkers.end() ? nullptr : &*found;
}

} // namespace gridcade::lemonade

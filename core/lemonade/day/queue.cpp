#include "core/lemonade/day/queue.h"

namespace gridcade::lemonade {
namespace {

/// Anyone pushier than this stays where they meet a line instead of going to its end.
constexpr int mostPolite = 850;
/// Being overtaken costs as much patience as this wait.
constexpr int offenceTicks = 3 * ticksPerSecond;

void walkAlong(Walker& walker, const std::vector<Spot>& spots)
{
    std::vector<Point> points(spots.size());
    std::ranges::transform(spots, points.begin(), centreOfSpot);
    walker.motion.follow(points);
}

class Lines {
public:
    Lines(const Fields& fields, Customers customers, std::vector<Event>& events)
        : m_fields(fields), m_customers(customers), m_events(events)
    {
    }

    void tick()
    {
        for (Walker* walker : m_customers) {
            if (walker->activity == Activity::Waiting)
                wait(*walker);
        }
        for (Walker* walker : m_customers) {
            if (walker->activity == Activity::Waiting && walker->motion.hasArrived())
                moveUp(*walker);
        }
        for (Walker* walker : m_customers) {
            if (walker->activity == Activity::Approaching && walker->motion.hasArrived())
                approach(*walker);
        }
    }

    void sendToBack(Walker& cutter)
    {
        int furthest = 0;
        for (Walker* walker : m_customers) {
            if (!walker->waitsFor(cutter.vendor))
                continue;
            furthest = std::max(furthest, fieldOf(cutter).steps(walker->spot));
            // Seeing fair play calms those who saw the cut.
            if (walker != &cutter && walker->memory && walker->memory->kind == Event::Kind::Overtaken) {
                walker->waited /= 2;
                report(Event::Kind::Cheered, *walker);
            }
        }
        cutter.hasCutIn = false;
        cutter.pushiness = 0;
        report(Event::Kind::SentBack, cutter);
        join(cutter, furthest + 1);
    }

private:
    const ApproachField& fieldOf(const Walker& walker) const { return *m_fields[rowOf(walker.vendor)]; }

    /// There are never more than a few dozen customers, so looking through them beats keeping a map.
    const Walker* holderOf(Spot spot) const
    {
        const auto found = std::ranges::find_if(
            m_customers, [&](const Walker* walker) { return walker->spot == spot && walker->holdsSpot(); });
        return found == m_customers.end() ? nullptr : *found;
    }

    void report(Event::Kind kind, const Walker& walker) { m_events.push_back(eventOf(kind, walker)); }

    void giveUp(Walker& walker)
    {
        walker.moveOn();
        report(Event::Kind::TiredOfWaiting, walker);
    }

    void wait(Walker& walker)
    {
        const Mood before = walker.mood();
        ++walker.waited;
        if (walker.waited >= walker.patience)
            giveUp(walker);
        else if (walker.mood() == Mood::Complaining && before != Mood::Complaining)
            report(Event::Kind::Complained, walker);
    }

    void moveUp(Walker& walker)
    {
        const ApproachField& field = fieldOf(walker);
        const bool isFirst = walker.spot == field.counter();
        walker.motion.heading =
            (isFirst ? centreOfTile(field.stand()) : centreOfSpot(field.ahead(walker.spot))) -
            walker.motion.position;
        const Spot next = field.nextPlace(walker.spot);
        if (isFirst || holderOf(next))
            return;

        std::vector<Walker*> claimants;
        std::ranges::copy_if(m_customers, std::back_inserter(claimants), [&](const Walker* other) {
            return other->waitsFor(walker.vendor) && other->activity == Activity::Waiting &&
                   other->motion.hasArrived() && field.nextPlace(other->spot) == next;
        });
        // A long wait makes anyone pushy, so that a meek walker does not hold up a whole line.
        Walker& first = *std::ranges::max(
            claimants, {}, [](const Walker* other) { return other->pushiness + 2 * other->waited; });
        for (Walker* other : claimants) {
            // Nobody minds taking turns where lines merge, unless they have waited clearly longer.
            if (other->waited > first.waited + offenceTicks) {
                report(Event::Kind::Overtaken, *other);
                other->waited += offenceTicks;
                markCutter(first);
            }
        }
        hold(first, field.stepsAhead(first.spot));
    }

    void markCutter(Walker& walker)
    {
        if (!walker.hasCutIn)
            report(Event::Kind::CutIn, walker);
        walker.hasCutIn = true;
    }

    static void hold(Walker& walker, const std::vector<Spot>& way)
    {
        walker.activity = Activity::Waiting;
        walker.spot = way.back();
        walkAlong(walker, way);
    }

    void approach(Walker& walker)
    {
        const ApproachField& field = fieldOf(walker);
        const Spot here = walker.motion.spot();
        if (!field.contains(here)) {
            giveUp(walker);
            return;
        }
        const auto isInLine = [&](Spot spot) {
            return holderOf(spot) && holderOf(spot)->vendor == walker.vendor;
        };
        const Spot met = isInLine(here) ? here : field.nextPlace(here);
        if (here != field.counter() && !isInLine(met)) {
            walkAlong(walker, field.stepsAhead(here));
            return;
        }
        const bool goesToEnd = walker.pushiness <= mostPolite && met != field.counter();
        const std::optional<Spot> end = goesToEnd ? endOfLine(walker, met) : std::nullopt;
        if (end) {
            hold(walker, field.wayToNearest(here, [&](Spot spot) { return spot == *end; }));
        } else {
            // The walker usually takes this very spot, or one further back if it is road or someone took it
            // in the same tick.
            join(walker, field.steps(here));
            const auto isPassed = [&](const Walker* other) {
                return other != &walker && other->waitsFor(walker.vendor) &&
                       field.nextPlace(other->spot) == met;
            };
            if (walker.pushiness > mostPolite && met != field.counter() && isInLine(met) &&
                std::ranges::any_of(m_customers, isPassed))
                markCutter(walker);
        }
    }

    /// Returns the free spot behind the last of those who wait behind `spot`, keeping the line straight if it
    /// can.
    std::optional<Spot> endOfLine(const Walker& walker, Spot spot) const
    {
        const ApproachField& field = fieldOf(walker);
        while (true) {
            std::vector<Spot> behind;
            for (int y = -stepsBetweenPlaces; y <= stepsBetweenPlaces; ++y) {
                for (int x = -stepsBetweenPlaces; x <= stepsBetweenPlaces; ++x) {
                    const Spot next = spot + Cell{x, y};
                    if (field.contains(next) && field.allowsWaiting(next) && next != field.counter() &&
                        field.nextPlace(next) == spot)
                        behind.push_back(next);
                }
            }
            if (behind.empty())
                return std::nullopt;
            const Spot straight = spot + (spot - field.ahead(spot)) * stepsBetweenPlaces;
            spot = std::ranges::min(behind, {}, [&](Spot next) { return squaredLength(next - straight); });
            if (!holderOf(spot))
                return spot;
        }
    }

    /// Takes the nearest free spot that is at least this many steps from the counter.
    void join(Walker& walker, int leastSteps)
    {
        const ApproachField& field = fieldOf(walker);
        const auto way = field.wayToNearest(walker.motion.spot(), [&](Spot spot) {
            return field.allowsWaiting(spot) && field.steps(spot) >= leastSteps && !holderOf(spot);
        });
        if (way.empty())
            giveUp(walker);
        else
            hold(walker, way);
    }

    Fields m_fields;
    Customers m_customers;
    std::vector<Event>& m_events;
};

} // namespace

std::vector<Walker*> customersAmong(std::vector<Walker>& walkers)
{
    std::vector<Walker*> customers;
    for (Walker& walker : walkers) {
        if (walker.isCustomer())
            customers.push_back(&walker);
    }
    return customers;
}

void tickLines(const Fields& fields, Customers customers, std::vector<Event>& events)
{
    Lines(fields, customers, events).tick();
}

void sendToBack(const Fields& fields, Customers customers, int id, std::vector<Event>& events)
{
    Lines(fields, customers, events).sendToBack(**std::ranges::find(customers, id, &Walker::id));
}

void walkRoundLines(Walker& walker, Customers customers, const Terrain& terrain)
{
    constexpr std::int64_t elbowRoom = unitsPerSpot * 5 / 4;
    Motion& motion = walker.motion;
    for (const Walker* other : customers) {
        const Cell offset = motion.position - other->motion.position;
        if (!other->holdsSpot() || squaredLength(offset) > elbowRoom * elbowRoom)
            continue;
        const bool isAhead = offset.x * motion.heading.x + offset.y * motion.heading.y < 0;
        if (!isAhead)
            continue;
        // The step is at right angles to their way, so that it never holds them back.
        const std::int64_t side = motion.heading.x * offset.y - motion.heading.y * offset.x >= 0 ? 1 : -1;
        const std::int64_t length = stepsBetween(motion.heading, {});
        const Point aside = motion.position + Cell{-motion.heading.y * side * walker.speed / length,
                                                   motion.heading.x * side * walker.speed / length};
        const Cell tile = floorDivide(aside, unitsPerTile);
        // Someone who is heading for this very place has to push through.
        if (squaredLength(motion.path.back() - other->motion.position) <= elbowRoom * elbowRoom)
            return;
        if (tile == motion.tile() || (terrain.factor(tile) != 0 && terrain.factor(tile) <= 3))
            motion.position = aside;
        return;
    }
}

Walker* walkerAtCounter(const ApproachField& field, Vendor vendor, Customers customers)
{
    const auto found = std::ranges::find_if(customers, [&](const Walker* walker) {
        return walker->waitsFor(vendor) && walker->spot == field.counter() && walker->motion.hasArrived();
    });
    return found == customers.end() ? nullptr : *found;
}

} // namespace gridcade::lemonade

#pragma once

#include "core/lemonade/day/day_plan.h"
#include "core/lemonade/day/queue.h"
#include "core/lemonade/day/stand_work.h"

namespace gridcade::lemonade {

/// Nobody joins a stand that already has this many customers.
constexpr int longestLine = 20;

/// One stand at work: the player's, the rival's, or one that staff run. All follow the same rules.
struct Stall {
    Vendor vendor = Vendor::Player;
    Site site;
    ApproachField field;
    Business business;
    /// This is how the stand works by itself, and `service` is how it does at this tick.
    Service usualService;
    Service service = usualService;
    StandWork work;
    /// The member of staff who runs it.
    std::optional<CastMember> keeper;
    /// This counts those who are waiting here, and those on their way.
    int customers = 0;
    /// The tide is in, and nobody can reach the counter.
    bool isFlooded = false;
    /// The seller's last call was aimed at this tile.
    Cell lastAim = site.door();

    /// Returns how many steps a walker is from the counter, or INT32_MAX if they are far off.
    int stepsTo(const Walker& walker) const
    {
        const Spot spot = walker.motion.spot();
        return field.contains(spot) ? field.steps(spot) : INT32_MAX;
    }
};

/// What the rules of a day work on. A Day owns one, and hands it to the functions that play each rule.
struct Street {
    SharedAtlas atlas;
    DayPlan plan;
    /// The player's comes first.
    std::vector<Stall> stalls;
    /// The walkers are sorted by id.
    std::vector<Walker> walkers;
    /// These events are not yet in the books or reported. Those from the player's actions wait here for the
    /// next tick.
    std::vector<Event> events;
    int tick = 0;

    const Scenario& scenario() const { return atlas->scenario(); }
    Stall& own() { return stalls.front(); }
    const Stall& own() const { return stalls.front(); }
    /// Each of these returns null if there is no such stall today, or once the walker has gone.
    Stall* stallOf(Vendor vendor);
    const Stall* stallOf(Vendor vendor) const;
    Walker* walker(int id);
    const Walker* walker(int id) const;

    Fields fields() const;
    void countCustomers();
    Palate palateOf(WalkerKind kind, const Stall& stall) const;
};

} // namespace gridcade::lemonade

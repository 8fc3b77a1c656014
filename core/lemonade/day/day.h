#pragma once

#include "core/lemonade/day/stand_work.h"
#include "core/lemonade/day/trade.h"
#include "core/lemonade/day/traffic.h"

namespace gridcade::lemonade {

/// Calling out carries this many steps from the counter.
constexpr int earshotSteps = 6 * spotsPerTile;
/// Nobody joins a stand that already has this many customers.
constexpr int longestLine = 20;
/// Someone who is talked into a cup pays this much, compared with what they would otherwise.
constexpr int calledPaysPercent = 120;

/// One day, from opening until the streets are empty. The same plan and inputs always give the same day.
class Day {
public:
    Day(SharedAtlas atlas, const Business& business, DayPlan plan);

    /// Plays a thirtieth of a second, and returns what happened. The last tick closes the books.
    std::vector<Event> tick();
    int ticks() const { return m_tick; }
    bool isOver() const
    {
        return m_tick >= m_plan.dusk && m_walkers.empty() && m_aboard.empty() &&
               m_arrived == m_plan.arrivals.size();
    }
    /// Returns 0 at opening and 1 at dusk, and more than 1 after that.
    double timeOfDay() const { return static_cast<double>(m_tick) / m_plan.dusk; }

    /// Those already heading for the stand keep the price that they saw.
    void setPrice(Cents price) { m_business.setPrice(price); }
    void setRecipe(const Recipe& recipe) { m_business.setRecipe(recipe); }
    Result<void> buyEmergencyIce() { return m_business.buyEmergencyIce(); }
    /// Calling reaches people further off, and tempts some who were not thirsty. Serving stops meanwhile.
    Result<void> callOut();
    /// One cup, shared down the line, makes everyone forget how long they have waited. It works once for each
    /// person.
    Result<void> handOutSamples();
    Result<void> sendCutterBack();
    /// Moving costs the new site's rent and the time to set up. Those who were on their way or waiting follow
    /// the stand.
    Result<void> moveStand(std::size_t site);

    const Atlas& atlas() const { return *m_atlas; }
    const Town& town() const { return m_atlas->town(); }
    const Business& business() const { return m_business; }
    const Weather& weather() const { return m_plan.weather; }
    const Service& service() const { return m_plan.service; }
    const std::optional<Site>& rival() const { return m_plan.rival; }
    const ApproachField& field(Vendor vendor = Vendor::Player) const
    {
        return m_fields[static_cast<std::size_t>(vendor)];
    }
    /// The walkers are sorted by id.
    const std::vector<Walker>& walkers() const { return m_walkers; }
    /// Returns null once the walker has gone.
    const Walker* walker(int id) const;
    const std::vector<Car>& cars() const { return m_traffic.cars(); }
    const Trains& trains() const { return m_trains; }
    const std::vector<Trainload>& trainloads() const { return m_atlas->trainloads(m_openingSite); }
    /// Returns the train that will next bring people, or is letting them out now. It is null after the last.
    const Trainload* nextTrainload() const;

    bool isMixing() const { return m_work.isMixing(); }
    bool isCalling() const { return m_work.isCalling(); }
    bool isSettingUp() const { return m_work.isSettingUp(); }
    /// Counts those who are waiting at this stand, and those on their way to it.
    int customersOf(Vendor vendor) const { return m_customers[static_cast<std::size_t>(vendor)]; }
    /// Of those who have cut in, returns the one nearest the counter, or null if nobody has.
    const Walker* lineCutter() const;
    bool isPassingWithin(const Walker& walker, int steps, Vendor vendor = Vendor::Player) const;
    /// Returns how many people have entered each tile today, stored as the town's ground is.
    const Grid<int>& footfall() const { return m_footfall; }

    /// Writes the day so far, or reads it into a day that has the same plan and has not begun. A saved day
    /// holds the state itself and not the actions that led to it, so that it resumes at the same tick with
    /// the same people even after the rules have been retuned.
    void archive(JsonArchive& archive);

private:
    ApproachField fieldFor(const Site& site) const;
    void letPeopleOut();
    bool isAboard(const Arrival& arrival) const;
    void countCustomers();
    void route(Walker& walker);
    void walk(Walker& walker);
    bool noticesStand(const Walker& walker) const;
    /// Has the walker look at the price, the stock and the lines, and head for a stand or walk on.
    void considerBuying(Walker& walker);
    bool prefersRival(const Walker& walker) const;
    void headFor(Vendor vendor, Walker& walker);
    void checkWalkers(JsonArchive& archive) const;

    SharedAtlas m_atlas;
    Business m_business;
    DayPlan m_plan;
    Router m_router;
    /// There is one field for each Vendor who is in town today.
    std::vector<ApproachField> m_fields;
    Traffic m_traffic;
    Trains m_trains;
    /// The day's people were planned for this site, wherever the stand has moved since.
    std::size_t m_openingSite;
    std::size_t m_arrived = 0;
    /// These arrivals are due, but their train is late.
    std::vector<std::size_t> m_aboard;
    std::vector<Walker> m_walkers;
    std::array<int, 2> m_customers{};
    int m_tick = 0;
    int m_searchBudget = 0;
    StandWork m_work;
    /// These events are not yet in the books or reported. Those from the player's actions wait here for the
    /// next tick.
    std::vector<Event> m_events;
    Grid<int> m_footfall;
};

} // namespace gridcade::lemonade

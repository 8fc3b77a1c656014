#pragma once

#include "core/lemonade/day/day_plan.h"
#include "core/lemonade/day/queue.h"
#include "core/lemonade/day/traffic.h"

namespace gridcade::lemonade {

/// How far calling out carries.
constexpr int earshotSteps = 6 * spotsPerTile;
/// Nobody joins more people than this.
constexpr int longestLine = 20;
constexpr int callingTicks = 3 * ticksPerSecond / 2;
/// What someone who is talked into a cup pays, compared with otherwise.
constexpr int calledPaysPercent = 120;
constexpr int settingUpTicks = 10 * ticksPerSecond;

constexpr Cents rivalPriceFor(Cents price)
{
    return price * 9 / 10;
}

/// Of a thousand who could afford either stand, how many pick the rival's when the lines are equal.
int rivalShare(const Reputation& reputation);

/// One day, from opening until the streets are empty. The same plan and inputs always give the same day.
class Day {
public:
    Day(SharedAtlas atlas, const Business& business, DayPlan plan);

    /// A thirtieth of a second. The last tick closes the books.
    std::vector<Event> tick();
    int ticks() const { return m_tick; }
    bool isOver() const
    {
        return m_tick >= m_plan.dusk && m_walkers.empty() && m_arrived == m_plan.arrivals.size();
    }
    /// From 0 at opening to 1 at dusk, and on.
    double timeOfDay() const { return static_cast<double>(m_tick) / m_plan.dusk; }

    /// Those already heading for the stand keep the price that they saw.
    void setPrice(Cents price) { m_business.setPrice(price); }
    void setRecipe(const Recipe& recipe) { m_business.setRecipe(recipe); }
    Result<void> buyEmergencyIce() { return m_business.buyEmergencyIce(); }
    /// Reaches people further off, and tempts some who were not thirsty. Serving stops meanwhile.
    Result<void> callOut();
    /// One cup, shared down the line, makes everyone forget how long they have waited; once each.
    Result<void> handOutSamples();
    Result<void> sendCutterBack();
    /// Costs that site's rent and the time to set up. Those who were on their way or waiting follow.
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
    /// In order of id.
    const std::vector<Walker>& walkers() const { return m_walkers; }
    /// Null once they have gone.
    const Walker* walker(int id) const;
    const std::vector<Car>& cars() const { return m_traffic.cars(); }

    bool isMixing() const { return m_mixingFor > 0; }
    bool isCalling() const { return m_callingFor > 0; }
    bool isSettingUp() const { return m_settingUpFor > 0; }
    /// Those waiting, and those on their way to.
    int customersOf(Vendor vendor) const { return m_customers[static_cast<std::size_t>(vendor)]; }
    /// Of those who have cut in, the one nearest the counter; or null.
    const Walker* lineCutter() const;
    bool isPassingWithin(const Walker& walker, int steps, Vendor vendor = Vendor::Player) const;
    /// How many people have entered each tile today, stored as the town's ground is.
    const Grid<int>& footfall() const { return m_footfall; }

    /// Writes the day so far, or reads it into a day that has the same plan and has not begun.
    void archive(JsonArchive& archive);

private:
    ApproachField fieldFor(const Site& site) const;
    void countCustomers();
    void route(Walker& walker);
    void walk(Walker& walker);
    bool noticesStand(const Walker& walker) const;
    void considerBuying(Walker& walker);
    void headFor(Vendor vendor, Walker& walker);
    void serve(Customers customers);
    void serveAtRival(Customers customers);
    void sell(Walker& customer);
    void count(const Event& event);
    void checkWalkers(JsonArchive& archive) const;

    SharedAtlas m_atlas;
    Business m_business;
    DayPlan m_plan;
    Router m_router;
    /// One for each Vendor who is there.
    std::vector<ApproachField> m_fields;
    Traffic m_traffic;
    std::size_t m_arrived = 0;
    std::vector<Walker> m_walkers;
    std::array<int, 2> m_customers{};
    int m_tick = 0;
    int m_searchBudget = 0;
    int m_mixingFor = 0;
    int m_servingFor = 0;
    int m_rivalServingFor = 0;
    int m_callingFor = 0;
    int m_settingUpFor = 0;
    /// Not yet counted or reported; those from the player's actions wait for the next tick.
    std::vector<Event> m_events;
    Grid<int> m_footfall;
};

} // namespace gridcade::lemonade

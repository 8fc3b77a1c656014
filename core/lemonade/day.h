#pragma once

#include "core/lemonade/approach_field.h"
#include "core/lemonade/business.h"
#include "core/lemonade/crowd.h"
#include "core/lemonade/traffic.h"

namespace gridcade::lemonade {

/// One day in a town that has no problems, from opening until the streets are empty.
/// The same town, seed, business and inputs always give the same day.
class Day {
public:
    Day(Town town, const Business& business, std::uint64_t seed);
    /// With a given crowd instead of the scenario's.
    Day(Town town, const Business& business, std::uint64_t seed, std::vector<Arrival> arrivals);

    /// A thirtieth of a second. The last tick closes the books.
    std::vector<Event> tick();
    int ticks() const { return m_tick; }
    bool isOver() const { return m_tick >= duskTick && m_walkers.empty() && m_arrived == m_arrivals.size(); }

    /// Those already heading for the stand keep the price that they saw.
    void setPrice(Cents price) { m_business.setPrice(price); }
    void setRecipe(const Recipe& recipe) { m_business.setRecipe(recipe); }
    Result<void> buyEmergencyIce() { return m_business.buyEmergencyIce(); }
    /// Reaches people twice as far off, and tempts some who were not thirsty. Serving stops meanwhile.
    Result<void> callOut();
    /// One cup, shared down the line, makes everyone forget how long they have waited; once each.
    Result<void> handOutSamples();
    Result<void> sendCutterBack();
    /// Those who were on their way or waiting head for the new site.
    Result<void> moveStand(Cell to);

    const Town& town() const { return m_town; }
    const Business& business() const { return m_business; }
    const Weather& weather() const { return m_weather; }
    const ApproachField& field() const { return m_field; }
    const std::vector<Walker>& walkers() const { return m_walkers; }
    const std::vector<Car>& cars() const { return m_traffic.cars(); }
    bool isMixing() const { return m_mixingFor > 0; }

    bool isCalling() const { return m_callingFor > 0; }
    /// Of those who have cut in, the one nearest the counter; or null.
    const Walker* lineCutter() const;
    /// How many people have entered each tile today.
    const std::map<Cell, int>& footfall() const { return m_footfall; }

private:
    static ApproachField fieldFor(const Town& town, const Terrain& terrain);
    bool isPassingWithin(const Walker& walker, int steps) const;
    void considerBuying(Walker& walker, std::vector<Event>& events);
    void sell(Walker& customer, std::vector<Event>& events);
    void route(Walker& walker);
    void walk(Walker& walker, std::vector<Event>& events);
    void serve(std::vector<Event>& events);
    void count(const std::vector<Event>& events);

    Town m_town;
    Business m_business;
    Weather m_weather;
    Router m_router;
    ApproachField m_field;
    Traffic m_traffic;
    std::vector<Arrival> m_arrivals;
    std::size_t m_arrived = 0;
    std::vector<Walker> m_walkers;
    int m_tick = 0;
    int m_searchBudget = 0;
    int m_mixingFor = 0;
    int m_servingFor = 0;
    int m_callingFor = 0;
    /// From the player's actions; the next tick reports them.
    std::vector<Event> m_pendingEvents;
    std::map<Cell, int> m_footfall;
};

} // namespace gridcade::lemonade

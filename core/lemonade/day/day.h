#pragma once

#include "core/lemonade/action.h"
#include "core/lemonade/day/gulls.h"
#include "core/lemonade/day/remarks.h"
#include "core/lemonade/day/scenes.h"
#include "core/lemonade/day/timeline.h"
#include "core/lemonade/day/traffic.h"

namespace gridcade::lemonade {

/// In a town where ice melts, a stand without a cooler loses this percentage of it every hour.
constexpr int meltPercentPerHour = 9;

/// One day, from opening until the streets are empty. The same plan and actions always give the same day.
class Day {
public:
    Day(SharedAtlas atlas, const Business& business, DayPlan plan);

    /// Plays a thirtieth of a second, and returns what happened, except at the rival's cart. The last tick
    /// closes the books.
    std::vector<Event> tick();
    /// Carries out one of the day's actions for a vendor, or refuses it and changes nothing. Those already
    /// heading for a stand keep the price that they saw.
    Result<void> act(const Action& action, Vendor vendor = Vendor::Player);

    int ticks() const { return m_street.tick; }
    bool isOver() const
    {
        return ticks() >= m_street.plan.dusk && walkers().empty() && m_aboard.empty() &&
               m_arrived >= m_street.plan.arrivals.size();
    }
    /// Returns 0 at opening and 1 at dusk, and more than 1 after that.
    double timeOfDay() const { return static_cast<double>(ticks()) / m_street.plan.dusk; }

    /// The functions of calls.h and choice.h answer questions about this.
    const Street& street() const { return m_street; }
    const Atlas& atlas() const { return *m_street.atlas; }
    const Town& town() const { return atlas().town(); }
    const Weather& weather() const { return m_street.plan.weather; }
    const Agenda& agenda() const { return m_street.plan.agenda; }
    /// Returns where the rival stands, once he has come.
    std::optional<Site> rival() const;
    Cents rentOf(std::size_t site) const;

    /// The player's own stall comes first, and the next three describe it.
    const std::vector<Stall>& stalls() const { return m_street.stalls; }
    const Business& business() const { return m_street.own().business; }
    const Service& service() const { return m_street.own().service; }
    const StandWork& work() const { return m_street.own().work; }
    /// The vendor must be in town.
    const ApproachField& field(Vendor vendor = Vendor::Player) const
    {
        return m_street.stallOf(vendor)->field;
    }
    /// Counts those who are waiting at this stand, and those on their way to it.
    int customersOf(Vendor vendor) const;
    bool isMixing() const { return work().mixing().has_value(); }
    bool isCalling() const { return work().errand() == Errand::Calling; }
    bool isSettingUp() const { return work().errand() == Errand::SettingUp; }
    /// Returns the tile at which the player's last call was aimed.
    Cell lastAim() const { return m_street.own().lastAim; }
    /// Once the player has tasted the rival's drink, his recipe, stock and cash are known for the day.
    bool hasScouted() const { return m_hasScouted; }

    /// The walkers are sorted by id.
    const std::vector<Walker>& walkers() const { return m_street.walkers; }
    /// Returns null once the walker has gone.
    const Walker* walker(int id) const { return m_street.walker(id); }
    /// Of those who have cut in, returns the one nearest the counter, or null if nobody has.
    const Walker* lineCutter() const;
    bool isPassingWithin(const Walker& walker, int steps) const;
    const std::vector<Car>& cars() const { return m_traffic.cars(); }
    const Trains& trains() const { return m_trains; }
    const std::vector<Trainload>& trainloads() const { return atlas().trainloads(m_openingSite); }
    /// Returns the train that will next bring people, or is letting them out now. It is null after the last.
    const Trainload* nextTrainload() const;

    const Scenes& scenes() const { return m_scenes; }
    const Gulls& gulls() const { return m_gulls; }
    bool isTideIn() const { return agenda().tide && agenda().tide->covers(ticks()); }
    std::vector<Mark> timeline() const;
    const std::vector<Remark>& remarks() const { return m_remarks; }
    /// Returns how many people have entered each tile today, stored as the town's ground is.
    const Grid<int>& footfall() const { return m_footfall; }

    /// Writes the day so far, or reads it into a day that has the same plan and has not begun. A saved day
    /// holds the state itself and not the actions that led to it, so that it resumes at the same tick with
    /// the same people even after the rules have been retuned.
    void archive(JsonArchive& archive);

private:
    void openStall(Vendor vendor, const Site& site, const Business& business, const Service& service);
    bool isRivalDue() const;
    void openRivalsCart();
    void placeOwnStall();
    ApproachField fieldFor(const Site& site) const;
    Terrain terrainWith(bool highTide) const;
    void followTheClock();
    void letPeopleOut();
    bool isAboard(const Arrival& arrival) const;
    void route(Walker& walker);
    void move(Walker& walker, Customers customers);
    void walk(Walker& walker, Customers customers);
    void letKeepersAct();
    void enterEvents();
    void close();
    Result<void> call(Cell aim, Stall& stall);
    Result<void> sendBack(const Walker* cutter);
    Result<void> scout();
    /// Moving costs the new site's rent and the time to set up. Those who were on their way or waiting follow
    /// the stand.
    Result<void> moveStand(std::size_t site);
    void archiveVersion2(JsonArchive& archive);
    void checkWalkers(JsonArchive& archive) const;

    Street m_street;
    Router m_router;
    Traffic m_traffic;
    Trains m_trains;
    Scenes m_scenes;
    Gulls m_gulls;
    /// The day's people were planned for this site, wherever the stand has moved since.
    std::size_t m_openingSite;
    std::size_t m_arrived = 0;
    /// These arrivals are due, but their train is late.
    std::vector<std::size_t> m_aboard;
    int m_searchBudget = 0;
    bool m_hasScouted = false;
    std::vector<Remark> m_remarks;
    Grid<int> m_footfall;
};

} // namespace gridcade::lemonade

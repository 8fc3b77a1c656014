#pragma once

#include "core/lemonade/day/day_plan.h"
#include "core/lemonade/day/queue.h"

namespace gridcade::lemonade {

constexpr int callingTicks = 3 * ticksPerSecond / 2;
constexpr int settingUpTicks = 10 * ticksPerSecond;

/// The work behind the player's counter and the rival's: mixing, serving, calling out and setting up. Each
/// job takes time, and this class knows how far along it is.
class StandWork {
public:
    bool isMixing() const { return m_ticksSpentMixing > 0; }
    bool isCalling() const { return m_callingTicksLeft > 0; }
    bool isSettingUp() const { return m_settingUpTicksLeft > 0; }

    void startCalling() { m_callingTicksLeft = callingTicks; }
    /// Starts setting up at a new site, which abandons a cup that is half served.
    void startSettingUp();

    /// Does one tick's work at the player's stand. If it has sold out, everyone in line is sent away.
    void tickPlayer(Business& business, const DayPlan& plan, const ApproachField& field, Customers customers,
                    std::vector<Event>& events);
    /// Does one tick's work at the rival's cart, which never runs out.
    void tickRival(const ApproachField& field, Customers customers);

    void archive(JsonArchive& archive);

private:
    void mix(Business& business, const Service& service);

    int m_ticksSpentMixing = 0;
    int m_ticksSpentServing = 0;
    int m_rivalTicksSpentServing = 0;
    int m_callingTicksLeft = 0;
    int m_settingUpTicksLeft = 0;
};

} // namespace gridcade::lemonade

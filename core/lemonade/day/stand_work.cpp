#include "core/lemonade/day/stand_work.h"

#include "core/lemonade/day/trade.h"

namespace gridcade::lemonade {
namespace {

void sendLineAway(Customers customers, std::vector<Event>& events)
{
    for (Walker* walker : customers) {
        if (walker->waitsFor(Vendor::Player)) {
            walker->moveOn();
            events.push_back({Event::Kind::SoldOut, walker->id});
        }
    }
}

} // namespace

void StandWork::startSettingUp()
{
    m_ticksSpentServing = 0;
    m_settingUpTicksLeft = settingUpTicks;
}

void StandWork::tickPlayer(Business& business, const DayPlan& plan, const ApproachField& field,
                           Customers customers, std::vector<Event>& events)
{
    const bool isBusy = isSettingUp() || (isCalling() && !plan.service.hasHelper);
    m_callingTicksLeft = std::max(m_callingTicksLeft - 1, 0);
    m_settingUpTicksLeft = std::max(m_settingUpTicksLeft - 1, 0);
    if (isBusy)
        return;
    if (business.cupsLeft() == 0) {
        m_ticksSpentServing = 0;
        m_ticksSpentMixing = 0;
        sendLineAway(customers, events);
        return;
    }
    Walker* customer = walkerAtCounter(field, Vendor::Player, customers);
    if (customer)
        customer->activity = Activity::BeingServed;
    if (business.cupsInPitcher() == 0) {
        // After the first pitcher, the next is mixed only for someone, so that no lemons are wasted at dusk.
        if (customer || isMixing() || business.books().sold == 0)
            mix(business, plan.service);
        return;
    }
    if (!customer)
        return;
    ++m_ticksSpentServing;
    if (m_ticksSpentServing >= plan.service.servingTicks) {
        m_ticksSpentServing = 0;
        events.push_back(sellCup(business, *customer, plan));
    }
}

void StandWork::mix(Business& business, const Service& service)
{
    ++m_ticksSpentMixing;
    // A helper has the next pitcher ready.
    if (service.hasHelper || m_ticksSpentMixing >= service.mixingTicks) {
        m_ticksSpentMixing = 0;
        business.mixPitcher();
    }
}

void StandWork::tickRival(const ApproachField& field, Customers customers)
{
    Walker* customer = walkerAtCounter(field, Vendor::Rival, customers);
    if (!customer)
        return;
    customer->activity = Activity::BeingServed;
    ++m_rivalTicksSpentServing;
    if (m_rivalTicksSpentServing >= Service().servingTicks) {
        m_rivalTicksSpentServing = 0;
        customer->hasCup = true;
        customer->moveOn();
    }
}

void StandWork::archive(JsonArchive& archive)
{
    archive.number("mixingFor", m_ticksSpentMixing, 0, duskTick);
    archive.number("servingFor", m_ticksSpentServing, 0, duskTick);
    archive.number("rivalServingFor", m_rivalTicksSpentServing, 0, duskTick);
    archive.number("callingFor", m_callingTicksLeft, 0, duskTick);
    archive.number("settingUpFor", m_settingUpTicksLeft, 0, duskTick);
}

} // namespace gridcade::lemonade

// What the player can do while a day runs. Each action either takes effect at once or is refused with a
// reason.
#include "core/lemonade/day/day.h"

namespace gridcade::lemonade {

Result<void> Day::callOut()
{
    if (isCalling())
        return fail(Text::tr("You are still calling."));
    if (m_business.cupsLeft() == 0)
        return fail(Text::tr("You have nothing to offer them."));
    m_callingFor = callingTicks;
    for (Walker& walker : m_walkers) {
        if ((walker.wantsADrink || walker.canBeTempted) && isPassingWithin(walker, earshotSteps)) {
            walker.mostPaid = walker.mostPaid * calledPaysPercent / 100;
            considerBuying(walker);
        }
    }
    return {};
}

Result<void> Day::handOutSamples()
{
    const auto wantsOne = [](const Walker& walker) {
        return walker.waitsFor(Vendor::Player) && walker.activity == Activity::Waiting &&
               !walker.hasHadSample;
    };
    if (std::ranges::none_of(m_walkers, wantsOne))
        return fail(std::ranges::count(m_walkers, Activity::Waiting, &Walker::activity) == 0
                        ? Text::tr("Nobody is waiting in line.")
                        : Text::tr("Everyone in line has had a sample."));
    // The last cup in the pitcher belongs to whoever is at the counter.
    if (std::min(m_business.cupsInPitcher(), m_business.cupsLeft()) < 2)
        return fail(Text::tr("The pitcher has no cup to spare. Wait for the next one."));
    m_business.pourCup();
    for (Walker& walker : m_walkers) {
        if (wantsOne(walker)) {
            walker.hasHadSample = true;
            walker.waited = 0;
            m_events.push_back({Event::Kind::Cheered, walker.id});
        }
    }
    return {};
}

const Walker* Day::lineCutter() const
{
    const Walker* nearest = nullptr;
    for (const Walker& walker : m_walkers) {
        if (walker.waitsFor(Vendor::Player) && walker.activity == Activity::Waiting && walker.hasCutIn &&
            (!nearest || field().steps(walker.spot) < field().steps(nearest->spot)))
            nearest = &walker;
    }
    return nearest;
}

Result<void> Day::sendCutterBack()
{
    const Walker* cutter = lineCutter();
    if (!cutter)
        return fail(Text::tr("Nobody in line has cut in."));
    sendToBack(m_fields, customersAmong(m_walkers), cutter->id, m_events);
    countCustomers();
    return {};
}

Result<void> Day::moveStand(std::size_t site)
{
    if (site == m_business.site())
        return fail(Text::tr("The stand is already there."));
    const Site& to = m_atlas->sites()[site];
    if (auto paid = m_business.moveTo(site, to.rent); !paid)
        return paid;
    m_fields.front() = fieldFor(to);
    m_servingFor = 0;
    m_settingUpFor = settingUpTicks;
    for (Walker& walker : m_walkers) {
        if (!walker.isCustomer() || walker.vendor != Vendor::Player)
            continue;
        walker.moveOn();
        if (field().contains(walker.motion.spot()))
            walker.activity = Activity::Approaching;
        else
            walker.wantsADrink = true;
    }
    countCustomers();
    return {};
}

} // namespace gridcade::lemonade

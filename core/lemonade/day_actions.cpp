// What the player can do while a day runs. Each action either takes effect at once or is refused with a
// reason.
#include "core/lemonade/day.h"

#include "core/lemonade/queue.h"

namespace gridcade::lemonade {

Result<void> Day::callOut()
{
    constexpr int callingTicks = 3 * ticksPerSecond;
    constexpr int earshotSteps = 8 * spotsPerTile;
    if (isCalling())
        return fail(Text::tr("You are still calling."));
    if (m_business.cupsLeft() == 0)
        return fail(Text::tr("You have nothing to offer them."));
    m_callingFor = callingTicks;
    for (Walker& walker : m_walkers) {
        if (!isPassingWithin(walker, earshotSteps))
            continue;
        if (walker.wantsADrink || walker.canBeTempted)
            considerBuying(walker, m_pendingEvents);
    }
    return {};
}

Result<void> Day::handOutSamples()
{
    const auto wantsOne = [](const Walker& walker) {
        return walker.activity == Activity::Waiting && !walker.hasHadSample;
    };
    if (std::ranges::none_of(m_walkers, wantsOne))
        return fail(Text::tr("Nobody in line is without a sample."));
    // The last cup in the pitcher belongs to whoever is at the counter.
    if (std::min(m_business.cupsInPitcher(), m_business.cupsLeft()) < 2)
        return fail(Text::tr("There is not enough in the pitcher."));
    m_business.pourCup();
    for (Walker& walker : m_walkers) {
        if (wantsOne(walker)) {
            walker.hasHadSample = true;
            walker.waited = 0;
            m_pendingEvents.push_back({Event::Kind::Cheered, walker.id});
        }
    }
    return {};
}

const Walker* Day::lineCutter() const
{
    const Walker* nearest = nullptr;
    for (const Walker& walker : m_walkers) {
        if (walker.activity == Activity::Waiting && walker.hasCutIn &&
            (!nearest || m_field.steps(walker.spot) < m_field.steps(nearest->spot)))
            nearest = &walker;
    }
    return nearest;
}

Result<void> Day::sendCutterBack()
{
    const Walker* cutter = lineCutter();
    if (!cutter)
        return fail(Text::tr("Nobody in line has cut in."));
    sendToBack(m_field, m_walkers, cutter->id, m_pendingEvents);
    return {};
}

Result<void> Day::moveStand(Cell to)
{
    const TownObject* site = m_town.objectAt(to);
    if (!site || site->type != ObjectType::Pitch)
        return fail(Text::tr("The stand can only move to a pitch."));
    // Swapping two objects blocks the same tiles, so every route stays good.
    Town moved = m_town;
    std::swap(moved.objects[to].type, moved.objects[m_field.stand()].type);
    if (const auto found = problems(moved); !found.empty())
        return fail(found.front().text);

    m_town = std::move(moved);
    m_field = fieldFor(m_town, m_router.terrain());
    m_servingFor = 0;
    for (Walker& walker : m_walkers) {
        if (walker.activity != Activity::Approaching && !walker.holdsSpot())
            continue;
        walker.moveOn();
        if (m_field.contains(walker.motion.spot()))
            walker.activity = Activity::Approaching;
        else
            walker.wantsADrink = true;
    }
    return {};
}

} // namespace gridcade::lemonade

#include "core/lemonade/day/word_of_mouth.h"

namespace gridcade::lemonade {
namespace {

constexpr std::int64_t talkingDistance = unitsPerTile;
/// Nobody walks further than this for a stranger's smile.
constexpr int furthestTemptedSteps = 10 * spotsPerTile;

void reportWord(Event::Kind kind, const Walker& hearer, const Walker& teller, Street& street)
{
    street.events.push_back({.kind = kind, .walker = hearer.id, .vendor = teller.vendor, .other = teller.id});
}

void tempt(Walker& hearer, const Walker& teller, const Stall& stall, Street& street)
{
    if (!hearer.isPassing() || !hearer.canBeTempted || hearer.wantsADrink ||
        stall.stepsTo(hearer) > furthestTemptedSteps ||
        hearer.luck(WordLuck + teller.id) >= temptedByWordPercent * stall.service.talkPercent / 100)
        return;
    hearer.wantsADrink = true;
    hearer.lure = Lure::Word;
    hearer.vendor = teller.vendor;
    reportWord(Event::Kind::Tempted, hearer, teller, street);
}

void putOff(Walker& hearer, const Walker& teller, Street& street)
{
    const bool isInLine = hearer.isCustomer() && hearer.vendor == teller.vendor && !hearer.hasCup &&
                          hearer.activity != Activity::BeingServed;
    const bool isThirsty = hearer.isPassing() && hearer.wantsADrink && !hearer.isChilly;
    // Those who have queued already are harder to put off.
    if ((!isInLine && !isThirsty) || hearer.luck(WordLuck + teller.id) >= putOffPercent / (isInLine ? 2 : 1))
        return;
    hearer.wantsADrink = false;
    hearer.canBeTempted = false;
    if (isInLine)
        hearer.moveOn();
    reportWord(Event::Kind::PutOff, hearer, teller, street);
}

} // namespace

void spreadWord(Street& street)
{
    // People pass each other slowly enough that a look now and then misses nobody.
    constexpr int ticksBetweenLooks = 6;
    if (street.tick % ticksBetweenLooks != 0)
        return;
    for (Walker& teller : street.walkers) {
        if (teller.aftertaste == 0)
            continue;
        const bool isPleased = teller.aftertaste > 0;
        teller.aftertaste -= std::clamp(teller.aftertaste, -ticksBetweenLooks, ticksBetweenLooks);
        const Stall& stall = *street.stallOf(teller.vendor);
        for (Walker& hearer : street.walkers) {
            if (squaredLength(hearer.motion.position - teller.motion.position) >
                    talkingDistance * talkingDistance ||
                hearer.seeksPlayer())
                continue;
            if (isPleased)
                tempt(hearer, teller, stall, street);
            else
                putOff(hearer, teller, street);
        }
    }
}

} // namespace gridcade::lemonade

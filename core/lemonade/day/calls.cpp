#include "core/lemonade/day/calls.h"

#include "core/lemonade/day/choice.h"
#include "core/lemonade/day/trade.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::lemonade {
namespace {

/// This percentage of the passers-by who love a sample come for a cup.
constexpr int wonBySamplePercent = 35;

bool isWithinHearing(const Walker& walker, const Stall& stall)
{
    const bool isLoyal = walker.seeksPlayer() && stall.vendor != Vendor::Player;
    return walker.isPassing() && walker.role == Role::None && !isLoyal && stall.stepsTo(walker) != INT32_MAX;
}

/// Grants the request of someone of the cast, if it is this wish. Returns whether it was.
bool grantWish(Wish wish, Walker& walker, Street& street)
{
    const Request* request =
        walker.hasRequest ? openRequest(*walker.cast, street.own().business.kit()) : nullptr;
    if (!request || request->wish != wish)
        return false;
    walker.hasRequest = false;
    grantRequest(*walker.cast, walker.id, street);
    return true;
}

void reportAt(Event::Kind kind, const Walker& walker, const Stall& stall, Street& street)
{
    street.events.push_back({.kind = kind, .walker = walker.id, .vendor = stall.vendor});
}

void hearCall(Walker& walker, int chance, Stall& stall, Street& street)
{
    const bool wasWaitingForIt = grantWish(Wish::Called, walker, street);
    const bool isFirst = walker.callsHeard == 0;
    walker.callsHeard = std::min(walker.callsHeard + 1, 100);
    if (!wasWaitingForIt && (!walker.isUndecided() || walker.hasRequest))
        return;
    if (!isFirst && !wasWaitingForIt && !walker.seeksPlayer()) {
        walker.wantsADrink = false;
        walker.canBeTempted = false;
        reportAt(Event::Kind::TiredOfCalls, walker, stall, street);
    } else if (wasWaitingForIt || walker.wantsADrink || walker.luck(CallLuck) < chance) {
        walker.lure = Lure::Call;
        walker.mostPaid = walker.mostPaid * calledPaysPercent / 100;
        considerBuying(walker, stall, street);
    } else {
        reportAt(Event::Kind::Shrugged, walker, stall, street);
    }
}

void taste(Walker& walker, Product product, const Recipe& cup, Stall& stall, Street& street)
{
    const Palate palate = street.palateOf(walker.kind, stall);
    const Opinion opinion = opinionOf(product, cup, palate);
    walker.hasHadSample = true;
    stall.business.notebook().noteSample(walker.kind, product, cup.sugar, palate.idealSugar);
    street.events.push_back(
        {Event::Kind::Tasted, walker.id, 0, opinion.verdict, opinion.isLoved(), stall.vendor, product});
    const bool wasWaitingForIt = grantWish(Wish::Sample, walker, street);
    if (walker.holdsSpot()) {
        walker.waited = 0;
    } else if (wasWaitingForIt || (walker.isUndecided() && !walker.hasRequest && opinion.isLoved() &&
                                   walker.luck(SampleLuck) < wonBySamplePercent)) {
        considerBuying(walker, stall, street);
    }
}

} // namespace

int temptedByCallPercent(int listeners, int voice)
{
    constexpr int alone = 14;
    constexpr int perCompanion = 15;
    constexpr int most = 90;
    return std::min(alone + perCompanion * (listeners - 1), most) / (voice < clearVoice ? 2 : 1);
}

bool wouldHearCall(const Walker& walker, const Stall& stall)
{
    return walker.wouldListen() && isWithinHearing(walker, stall);
}

bool couldBeCalled(const Walker& walker, const Stall& stall)
{
    return wouldHearCall(walker, stall) && stall.field.stepsFromTile(walker.motion.tile()) <= earshotSteps;
}

bool isInEarshot(Cell aim, const Stall& stall)
{
    // A voice carries over a house or a pond, so the distance is also measured as the crow flies.
    constexpr std::int64_t tiles = earshotSteps / spotsPerTile;
    return stall.field.stepsFromTile(aim) <= earshotSteps ||
           squaredLength(aim - stall.site.door()) <= tiles * tiles;
}

int listenersAt(Cell aim, const Stall& stall, const Street& street)
{
    return static_cast<int>(std::ranges::count_if(street.walkers, [&](const Walker& walker) {
        return isWithinCall(walker.motion.position, aim) && wouldHearCall(walker, stall);
    }));
}

std::vector<Group> groupsInEarshot(const Stall& stall, const Street& street)
{
    // A few groups are all that anyone can choose among, and a city's street would have hundreds.
    constexpr std::size_t mostGroups = 6;
    constexpr std::size_t mostPeople = 150;
    std::vector<Point> people;
    for (const Walker& walker : street.walkers) {
        if (people.size() < mostPeople && couldBeCalled(walker, stall))
            people.push_back(walker.motion.position);
    }
    const auto aimAt = [](Point person) { return floorDivide(person, unitsPerTile); };
    std::vector<Group> groups;
    while (!people.empty() && groups.size() < mostGroups) {
        const Cell aim = aimAt(std::ranges::max(people, {}, [&](Point person) {
            return std::ranges::count_if(people,
                                         [&](Point other) { return isWithinCall(other, aimAt(person)); });
        }));
        std::erase_if(people, [&](Point person) { return isWithinCall(person, aim); });
        groups.push_back({aim, listenersAt(aim, stall, street)});
    }
    std::ranges::stable_sort(groups, {},
                             [&](const Group& group) { return stall.field.stepsFromTile(group.aim); });
    return groups;
}

Cell nearestAim(const Stall& stall, const Street& street)
{
    const Walker* nearest = nullptr;
    for (const Walker& walker : street.walkers) {
        if (couldBeCalled(walker, stall) && (!nearest || stall.stepsTo(walker) < stall.stepsTo(*nearest)))
            nearest = &walker;
    }
    return nearest ? nearest->motion.tile() : stall.site.door();
}

Result<void> checkCanCall(const Stall& stall)
{
    if (auto free = stall.work.checkFree(); !free)
        return free;
    if (stall.isFlooded)
        return fail(Text::tr("Nobody can reach the stand until the tide goes out."));
    if (stall.business.cupsLeft() == 0)
        return fail(Text::tr("You have nothing to offer them."));
    if (stall.work.voice() < voicePerCall)
        return fail(Text::tr("Your voice needs a rest."));
    return {};
}

Result<void> callOut(Cell aim, Stall& stall, Street& street)
{
    if (auto able = checkCanCall(stall); !able)
        return able;
    if (!isInEarshot(aim, stall))
        return fail(Text::tr("Your voice does not carry that far."));
    const int chance = temptedByCallPercent(listenersAt(aim, stall, street), stall.work.voice());
    stall.work.changeVoice(-voicePerCall);
    stall.work.beginErrand(Errand::Calling, callingTicks);
    stall.lastAim = aim;
    ++stall.business.books().calls;
    for (Walker& walker : street.walkers) {
        if (isWithinCall(walker.motion.position, aim) && isWithinHearing(walker, stall))
            hearCall(walker, chance, stall, street);
    }
    return {};
}

void drawPeople(int percent, Street& street)
{
    Stall& stall = street.own();
    for (Walker& walker : street.walkers) {
        if (walker.isUndecided() && !walker.hasRequest && isWithinHearing(walker, stall) &&
            stall.stepsTo(walker) <= earshotSteps && walker.luck(DrawLuck) < percent) {
            walker.lure = Lure::Word;
            considerBuying(walker, stall, street);
        }
    }
}

Result<void> handOutSamples(Product product, Stall& stall, Street& street)
{
    if (auto free = stall.work.checkFree(); !free)
        return free;
    const auto wantsOne = [&](const Walker& walker) {
        if (walker.hasHadSample || walker.hasCup)
            return false;
        if (walker.activity == Activity::Waiting)
            return walker.vendor == stall.vendor;
        return isWithinHearing(walker, stall) && stall.stepsTo(walker) <= sampleSteps;
    };
    if (std::ranges::none_of(street.walkers, wantsOne))
        return fail(Text::tr("Nobody is near who has not had a sample."));
    // The last cup in the pitcher belongs to whoever is at the counter.
    Business& business = stall.business;
    if (std::min(business.stock().cupsMixed(product), business.cupsLeft(product)) < 2)
        return fail(Text::tr("The pitcher has no cup to spare. Wait for the next one."));
    const Recipe cup = business.stock().pourCup(*business.drink(product));
    stall.work.beginErrand(Errand::Sampling, samplingTicks);
    for (Walker& walker : street.walkers) {
        if (wantsOne(walker))
            taste(walker, product, cup, stall, street);
    }
    return {};
}

} // namespace gridcade::lemonade

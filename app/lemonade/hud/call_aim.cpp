#include "app/lemonade/hud/call_aim.h"

#include "app/lemonade/words.h"
#include "core/lemonade/day/calls.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

using Tone = AimWords::Tone;

AimWords promiseOfCrowd(int listeners)
{
    constexpr int fairChance = 30;
    constexpr int goodChance = 45;
    constexpr int greatChance = 70;
    if (listeners == 0)
        return {Tone::Poor, Lemonade::tr("Nobody here would listen")};
    if (listeners == 1)
        return {Tone::Poor, Lemonade::tr("1 person: a long shot")};
    const int chance = temptedByCallPercent(listeners, fullVoice);
    if (chance < fairChance)
        return {Tone::Poor, Lemonade::tr("%n people: a long shot", nullptr, listeners)};
    if (chance < goodChance)
        return {Tone::Fair, Lemonade::tr("%n people: worth a try", nullptr, listeners)};
    if (chance < greatChance)
        return {Tone::Good, Lemonade::tr("%n people: a good crowd", nullptr, listeners)};
    return {Tone::Good, Lemonade::tr("%n people: a great crowd!", nullptr, listeners)};
}

AimWords promiseOfTarget(Cell aim, const Day& day)
{
    if (const auto flock = day.gulls().flock(day.street()); flock && isWithinCall(*flock, aim))
        return {Tone::Good, Lemonade::tr("Shoo the gulls away")};
    bool hasAnyoneHeard = false;
    for (const Walker& walker : day.walkers()) {
        if (!isWithinCall(walker.motion.position, aim))
            continue;
        if (walker.cast && waitsToBeCalled(walker, day))
            return {Tone::Good, Lemonade::tr("Call to %1").arg(specOf(*walker.cast).name)};
        hasAnyoneHeard =
            hasAnyoneHeard || (walker.isPassing() && walker.isUndecided() && walker.callsHeard > 0);
    }
    const int listeners = listenersAt(aim, day.street().own(), day.street());
    if (listeners == 0 && hasAnyoneHeard)
        return {Tone::Poor, Lemonade::tr("They have heard you already")};
    return promiseOfCrowd(listeners);
}

QString whoTurnedRound(int people)
{
    const QStringList sentences{
        Lemonade::tr("Nobody turned round"),      Lemonade::tr("One person turned round"),
        Lemonade::tr("Two people turned round"),  Lemonade::tr("Three people turned round"),
        Lemonade::tr("Four people turned round"), Lemonade::tr("Five people turned round"),
        Lemonade::tr("Six people turned round")};
    return sentences.value(people, Lemonade::tr("%n people turned round", nullptr, people));
}

} // namespace

bool CallTarget::overlaps(const CallTarget& other) const
{
    return (isGulls && other.isGulls) || std::ranges::find_first_of(walkers, other.walkers) != walkers.end();
}

bool waitsToBeCalled(const Walker& walker, const Day& day)
{
    if (!walker.cast || !walker.hasRequest || !day.isPassingWithin(walker, earshotSteps))
        return false;
    const Request* request = openRequest(*walker.cast, day.business().kit());
    return request && request->wish == Wish::Called;
}

std::vector<CallTarget> callTargetsOf(const Day& day)
{
    const Street& street = day.street();
    std::vector<CallTarget> targets;
    if (day.gulls().flock(street))
        targets.push_back({.isGulls = true});
    for (const Walker& walker : day.walkers()) {
        if (waitsToBeCalled(walker, day))
            targets.push_back({.walkers = {walker.id}});
    }
    std::vector<Group> groups = groupsInEarshot(street.own(), street);
    std::ranges::stable_sort(groups, std::greater(), &Group::listeners);
    std::vector<int> taken;
    for (const Group& group : groups) {
        CallTarget target;
        for (const Walker& walker : day.walkers()) {
            if (isWithinCall(walker.motion.position, group.aim) && couldBeCalled(walker, street.own()) &&
                !isAmong(walker.id, taken)) {
                target.walkers.push_back(walker.id);
                taken.push_back(walker.id);
            }
        }
        if (!target.walkers.empty())
            targets.push_back(std::move(target));
    }
    return targets;
}

std::optional<Cell> aimFor(const CallTarget& target, const Day& day)
{
    const Street& street = day.street();
    if (target.isGulls) {
        const auto flock = day.gulls().flock(street);
        return flock ? std::optional(floorDivide(*flock, unitsPerTile)) : std::nullopt;
    }
    std::vector<Cell> tiles;
    for (const int id : target.walkers) {
        const Walker* walker = day.walker(id);
        if (walker && (couldBeCalled(*walker, street.own()) || waitsToBeCalled(*walker, day)) &&
            !isAmong(walker->motion.tile(), tiles))
            tiles.push_back(walker->motion.tile());
    }
    if (tiles.empty())
        return std::nullopt;
    return std::ranges::max(tiles, {}, [&](Cell tile) { return listenersAt(tile, street.own(), street); });
}

AimWords promiseOfCall(Cell aim, const Day& day)
{
    const Stall& stall = day.street().own();
    if (!isInEarshot(aim, stall))
        return {Tone::Refused, Lemonade::tr("Out of earshot")};
    AimWords words = promiseOfTarget(aim, day);
    if (const Result<void> able = checkCanCall(stall); !able) {
        words.tone = Tone::Refused;
        words.note = able.error().cause;
    } else if (stall.work.voice() < clearVoice) {
        words.tone = std::min(words.tone, Tone::Fair);
        words.note = Lemonade::tr("You are hoarse, so fewer will come.");
    }
    return words;
}

AimWords outcomeOfCall(std::span<const Event> events)
{
    using enum Event::Kind;
    const auto count = [&](Event::Kind kind) {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    };
    const int coming = count(WantsToBuy);
    if (count(GullsScared) > 0)
        return {Tone::Good, Lemonade::tr("The gulls flap off"),
                coming > 0 ? whoTurnedRound(coming) : QString()};

    AimWords words{
        coming > 0 ? Tone::Good : Tone::Poor,
        whoTurnedRound(coming + count(TooDear) + count(TiredOfWaiting) + count(SoldOut) + count(Chilly))};
    if (count(TooDear) > 0)
        words.note = Lemonade::tr("%n found it too dear.", nullptr, count(TooDear));
    else if (count(TiredOfWaiting) > 0)
        words.note = Lemonade::tr("%n found the line too long.", nullptr, count(TiredOfWaiting));
    else if (count(Chilly) > 0)
        words.note = Lemonade::tr("%n wanted something hot.", nullptr, count(Chilly));
    else if (count(SoldOut) > 0)
        words.note = Lemonade::tr("%n found it sold out.", nullptr, count(SoldOut));
    else if (count(TiredOfCalls) > 0)
        words.note = Lemonade::tr("%n grew tired of your calls.", nullptr, count(TiredOfCalls));
    return words;
}

} // namespace gridcade::app

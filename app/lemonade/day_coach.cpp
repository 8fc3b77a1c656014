#include "app/lemonade/day_coach.h"

#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/hud/call_aim.h"
#include "app/lemonade/words.h"
#include "app/ui/commands/command_registry.h"
#include "core/lemonade/day/calls.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

/// What a topic looks at, to see whether its time has come.
struct Classroom {
    const Game& game;
    const Day& day;
    const CommandRegistry& commands;

    /// A town that asks for lessons and has no calendar teaches each on the day given here.
    bool teaches(Lesson lesson, int usualDay) const
    {
        const Scenario& scenario = game.atlas().scenario();
        if (scenario.lessons > 0 && scenario.programme.calendar.empty())
            return day.business().day() == usualDay;
        return isAmong(lesson, day.agenda().lessons);
    }
    bool isLessonDay(int number) const
    {
        return game.atlas().scenario().lessons > 0 && day.business().day() == number;
    }
    /// A twist may not come up on the first day, so it is still new on the second.
    bool isNew(Twist twist) const
    {
        return game.atlas().scenario().programme.has(twist) && day.business().day() <= 2;
    }
    /// Returns whether such a mark is due within an hour.
    bool isDue(Mark::Kind kind) const
    {
        return std::ranges::any_of(day.timeline(), [&](const Mark& mark) {
            return mark.kind == kind && mark.tick > day.ticks() && mark.tick - day.ticks() < ticksPerHour;
        });
    }
    template <typename Test>
    const Walker* someone(const Test& test) const
    {
        const auto found = std::ranges::find_if(day.walkers(), test);
        return found == day.walkers().end() ? nullptr : &*found;
    }
    /// Returns a sentence about keys to follow another, or nothing if one of the commands has no key.
    QString keys(const QString& pattern, const QStringList& ids) const
    {
        const QString sentence = commands.sentence(pattern, ids);
        return sentence.isEmpty() ? sentence : ' ' + sentence;
    }
    QString aimingKeys() const
    {
        return keys(Lemonade::tr("Or press %1 and then %2."), {"lemonade.nextGroup", "lemonade.callOut"});
    }
};

QPointF feetOf(const Walker& walker)
{
    return projectMotion(walker.motion, 1);
}

DayTip teachMoments(const Classroom& room)
{
    if (!room.day.scenes().asking() || !room.teaches(Lesson::Moments, 0))
        return {};
    return {Lemonade::tr("Choose an answer, or let it pass.") +
            room.keys(Lemonade::tr("%1 stops the clock while you think."), {"lemonade.pause"})};
}

DayTip teachGulls(const Classroom& room)
{
    const auto flock = room.isNew(Twist::Gulls) ? room.day.gulls().flock(room.day.street()) : std::nullopt;
    if (!flock)
        return {};
    return {Lemonade::tr("Gulls! Click them before they reach the pitcher.") + room.aimingKeys(),
            projectCorner(*flock) / unitsPerTile + QPointF(0, 0.3)};
}

DayTip teachCallingFriends(const Classroom& room)
{
    const Walker* waiting =
        room.someone([&](const Walker& walker) { return waitsToBeCalled(walker, room.day); });
    if (!waiting || !waiting->cast || !room.game.hasTaught(Lesson::Call))
        return {};
    return {Lemonade::tr("Click %1 to call out.").arg(specOf(*waiting->cast).name) + room.aimingKeys(),
            feetOf(*waiting)};
}

DayTip teachLine(const Classroom& room)
{
    const Walker* cutter = room.teaches(Lesson::Line, 3) ? room.day.lineCutter() : nullptr;
    if (!cutter)
        return {};
    return {
        Lemonade::tr("Someone has pushed in. Click them to send them back, though they may leave in a huff."),
        feetOf(*cutter), "lemonade.sendBack"};
}

DayTip teachSamples(const Classroom& room)
{
    if (!room.teaches(Lesson::Samples, 2))
        return {};
    const Walker* restless = room.someone([](const Walker& walker) {
        return walker.waitsFor(Vendor::Player) && walker.mood() != Mood::Calm && !walker.hasHadSample;
    });
    if (restless)
        return {Lemonade::tr("They are getting restless. Samples make them forget the wait."),
                feetOf(*restless), "lemonade.samples"};
    const Walker* near = room.someone([&](const Walker& walker) {
        return !walker.hasHadSample && !walker.hasCup && room.day.isPassingWithin(walker, sampleSteps);
    });
    if (!near || room.day.timeOfDay() < 0.2 || room.day.timeOfDay() > 0.3)
        return {};
    return {Lemonade::tr("Hand out samples, and those near the stand tell you how they like it."),
            feetOf(*near), "lemonade.samples"};
}

DayTip teachMixing(const Classroom& room)
{
    const Business& business = room.day.business();
    if (!room.teaches(Lesson::Mix, 3) || room.day.isMixing() ||
        !business.stock().canMix(business.menu().front()))
        return {};
    if (room.isDue(Mark::Kind::Rush) || room.isDue(Mark::Kind::Train) || room.isDue(Mark::Kind::Order))
        return {Lemonade::tr(
                    "The timeline shows a rush coming. Mix ahead now, and nobody waits while you squeeze."),
                {},
                "lemonade.mix"};
    const int mixed = business.stock().cupsMixed(business.menu().front().product);
    if (mixed == 0 || mixed > cupsPerPitcher / 4 || room.day.customersOf(Vendor::Player) > 0)
        return {};
    return {Lemonade::tr("The pitcher is low and nobody is waiting. It is a good time to mix ahead."),
            {},
            "lemonade.mix"};
}

DayTip teachCalling(const Classroom& room)
{
    const Street& street = room.day.street();
    if (!room.teaches(Lesson::Call, 1) || room.day.business().books().calls >= 2 ||
        room.day.work().voice() < clearVoice || !checkCanCall(street.own()))
        return {};
    // The tip waits for people who are near enough to be in view.
    for (const Group& group : groupsInEarshot(street.own(), street)) {
        if (group.listeners >= 2 && street.own().field.stepsFromTile(group.aim) <= earshotSteps * 2 / 3)
            return {Lemonade::tr(
                        "Click these people to call to them. The more in the ring, the more turn round."),
                    projectCentre(group.aim), "lemonade.callOut"};
    }
    return {};
}

DayTip teachVoice(const Classroom& room)
{
    if (!room.teaches(Lesson::Call, 1) || room.day.work().voice() >= clearVoice)
        return {};
    return {Lemonade::tr(
        "Calling tires your voice. Let the meter over the stand fill, and save it for a crowd.")};
}

DayTip teachRecipe(const Classroom& room)
{
    if (!room.teaches(Lesson::Recipe, 2))
        return {};
    const Walker* unhappy = room.someone(
        [](const Walker& walker) { return walker.aftertaste < 0 && walker.vendor == Vendor::Player; });
    if (!unhappy)
        return {};
    return {Lemonade::tr(
                "A grimace puts others off. Ice changes with the next cup, and sugar with the next pitcher."),
            feetOf(*unhappy)};
}

DayTip teachPrice(const Classroom& room)
{
    if (!room.isLessonDay(1))
        return {};
    const Walker* thrifty = room.someone([&](const Walker& walker) {
        return walker.memory && walker.memory->kind == Event::Kind::TooDear &&
               room.day.isPassingWithin(walker, sampleSteps);
    });
    if (thrifty)
        return {Lemonade::tr("That one found it too dear. If many do, lower the price."), feetOf(*thrifty)};
    constexpr int longLine = 4;
    if (room.day.customersOf(Vendor::Player) < longLine)
        return {};
    return {Lemonade::tr("What a line! You could ask a little more.")};
}

DayTip teachTwists(const Classroom& room)
{
    const Day& day = room.day;
    if (room.isNew(Twist::Tide) && room.isDue(Mark::Kind::Tide))
        return {
            day.atlas().isTidal(day.street().own().site)
                ? Lemonade::tr("The tide is coming in, and will cut this site off. Move, or sit it out.")
                : Lemonade::tr("The tide is coming in. People will leave the shore and go round by land.")};
    if (room.isNew(Twist::Night) && room.isDue(Mark::Kind::Nightfall))
        return {Lemonade::tr("Night is falling. People will want less ice, and some will want a hot drink.")};
    if (room.isNew(Twist::Delays) && std::ranges::any_of(day.timeline(), &Mark::isLate))
        return {Lemonade::tr("A train is running late. The timeline shows when it will really come.")};
    if (room.isNew(Twist::Melt) && day.business().books().iceMelted > 0 && day.timeOfDay() < 0.2)
        return {Lemonade::tr("Ice melts by the hour in this heat. You can buy more during the day."),
                {},
                "lemonade.buy.ice"};
    return {};
}

DayTip teachPurses(const Classroom& room)
{
    if (!room.isLessonDay(1))
        return {};
    for (const Mark& mark : room.day.timeline()) {
        if (mark.kind != Mark::Kind::Rush || std::abs(mark.tick - room.day.ticks()) > ticksPerHour / 3)
            continue;
        if (mark.who == WalkerKind::Child)
            return {
                Lemonade::tr("Here come the children, with only pocket money. Is your price low enough?")};
        if (mark.who == WalkerKind::Commuter)
            return {
                Lemonade::tr("Here come the office workers, who can pay the most. You could ask for more.")};
    }
    return {};
}

DayTip teachWatching(const Classroom& room)
{
    if (!room.isLessonDay(1))
        return {};
    const double time = room.day.timeOfDay();
    if (time < 0.08)
        return {Lemonade::tr("You are open! Bubbles show why people buy or walk on.")};
    if (time > 0.3 && time < 0.35)
        return {Lemonade::tr("Right-click anyone to read their thoughts.")};
    return {};
}

DayTip teachPace(const Classroom& room)
{
    if (!room.isLessonDay(1) || room.day.timeOfDay() < 0.14 || room.day.timeOfDay() > 0.3)
        return {};
    return {Lemonade::tr("The buttons beside the timeline pause the day, hurry it, or skip to the evening.")};
}

/// The most pressing come first.
constexpr std::array coachTopics{teachMoments, teachGulls,  teachCallingFriends, teachLine,  teachSamples,
                                 teachMixing,  teachTwists, teachCalling,        teachVoice, teachRecipe,
                                 teachPurses,  teachPrice,  teachWatching,       teachPace};

} // namespace

void DayCoach::watch(const Game& game)
{
    constexpr int ticksToRead = 4 * ticksPerSecond;
    constexpr int ticksToLearn = 16 * ticksPerSecond;
    const Classroom room{game, *game.day(), m_commands};
    const int now = room.day.ticks();
    const int passed = now - std::exchange(m_lastTick, now);
    if (m_topic) {
        m_ticksShown[*m_topic] += passed;
        if (now - m_shownSince < ticksToRead) {
            m_tip.place = coachTopics[*m_topic](room).place;
            return;
        }
    }
    for (std::size_t topic = 0; topic < coachTopics.size(); ++topic) {
        DayTip tip = m_ticksShown[topic] < ticksToLearn ? coachTopics[topic](room) : DayTip();
        if (tip.text.isEmpty())
            continue;
        if (tip.text != m_tip.text)
            m_shownSince = now;
        m_topic = topic;
        m_tip = std::move(tip);
        return;
    }
    m_topic.reset();
    m_tip = {};
}

void DayCoach::forget()
{
    m_tip = {};
    m_topic.reset();
    m_ticksShown.clear();
}

} // namespace gridcade::app

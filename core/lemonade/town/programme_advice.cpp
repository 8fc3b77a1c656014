#include "core/lemonade/town/programme_advice.h"

#include "core/base/text.h"
#include "core/lemonade/day/clock.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::lemonade {
namespace {

/// Returns whether the seller starts with this recipe, or can win it from someone in the town.
bool canBeMade(Product drink, const Programme& programme)
{
    const auto teachesIt = [&](const Resident& resident) {
        const Reward& reward = specOf(resident.who).reward;
        return reward.kind == Reward::Kind::Recipe && reward.product == drink &&
               !hasFinishedStory(resident.who, programme.kit);
    };
    return isAmong(drink, programme.kit.products) || std::ranges::any_of(programme.cast, teachesIt);
}

bool isOpenAt(int hour, const Scenario& scenario)
{
    return hour >= openingHour(scenario) && hour < openingHour(scenario) + hoursOpen;
}

bool isAfterLastDay(int day, const Scenario& scenario)
{
    return scenario.days > 0 && day > scenario.days;
}

QStringList adviceOnTwists(const Atlas& atlas)
{
    const Programme& programme = atlas.scenario().programme;
    QStringList advice;
    if (programme.has(Twist::Tide) && atlas.shore().empty())
        advice << Text::tr("The tide has no shore to cover. Paint sand beside water.");
    if (programme.has(Twist::Delays) && atlas.railway().calls().empty())
        advice << Text::tr("Trains cannot be late, because none stops here. Lay rails past a station.");
    const auto hasRent = [](const Site& site) { return site.rent > 0; };
    if (programme.has(Twist::Auction) && std::ranges::none_of(atlas.sites(), hasRent))
        advice << Text::tr("The auction has nothing to sell. Add a pitch with a rent.");
    return advice;
}

QStringList adviceOnRushes(const Atlas& atlas)
{
    const Scenario& scenario = atlas.scenario();
    if (scenario.programme.rushes.empty() || atlas.sites().empty())
        return {};
    const std::vector<District> districts = atlas.districtsFor(0);
    const District near = districts.empty() ? District() : districts.front();
    QStringList advice;
    for (const Rush& rush : scenario.programme.rushes) {
        if (std::ranges::count(near, rush.from, &Place::purpose) == 0)
            advice
                << Text::tr(
                       "The rush at %1:00 comes out of a kind of place that the town lacks near the stand.")
                       .arg(rush.hour);
        if (!isOpenAt(rush.hour, scenario))
            advice << Text::tr("The rush at %1:00 is outside opening hours.").arg(rush.hour);
    }
    return advice;
}

QStringList adviceOnGoalsAndCast(const Scenario& scenario)
{
    const Programme& programme = scenario.programme;
    QStringList advice;
    for (const Objective& objective : programme.objectives) {
        if (objective.kind == Objective::Kind::Cups && objective.drink &&
            !canBeMade(*objective.drink, programme))
            advice
                << Text::tr(
                       "An objective is to sell %1, which nobody here can make. Add it to the starting kit.")
                       .arg(specOf(*objective.drink).name);
    }
    for (const Resident& resident : programme.cast) {
        const QString& name = specOf(resident.who).name;
        if (isAfterLastDay(resident.fromDay, scenario))
            advice << Text::tr("%1 first comes after the last day.").arg(name);
        if (isRival(resident.who) && scenario.rivalAfter == 0)
            advice << Text::tr("%1 is in the cast, but the town has no rival for him to be.").arg(name);
    }
    return advice;
}

QStringList adviceOnDay(const CalendarDay& day, const Atlas& atlas)
{
    const Scenario& scenario = atlas.scenario();
    // A lesson after the last day is how a town keeps it back altogether.
    const bool onlyTeaches =
        !day.lessons.empty() && day == CalendarDay{.day = day.day, .lessons = day.lessons};
    if (isAfterLastDay(day.day, scenario) && !onlyTeaches)
        return {Text::tr("Something is pinned to day %1, which is after the last day.").arg(day.day)};
    QStringList advice;
    if (day.event && day.event->site.isEmpty())
        advice << Text::tr("The event on day %1 is at a site without a name. Name the site, and choose it in "
                           "the calendar.")
                      .arg(day.day);
    else if (day.event && std::ranges::count(atlas.sites(), day.event->site, &Site::name) == 0)
        advice << Text::tr("The event on day %1 is at %2, but no site in use has that name.")
                      .arg(QString::number(day.day), quoted(day.event->site));
    if (day.order && !canBeMade(day.order->product, scenario.programme))
        advice << Text::tr("The order on day %1 is for %2, which nobody here can make.")
                      .arg(QString::number(day.day), specOf(day.order->product).name);
    const auto isShutFor = [&](const PinnedMoment& pinned) { return !isOpenAt(pinned.hour, scenario); };
    if (std::ranges::any_of(day.moments, isShutFor) || (day.order && !isOpenAt(day.order->hour, scenario)) ||
        (day.contestHour && !isOpenAt(*day.contestHour, scenario)))
        advice << Text::tr("Something on day %1 is pinned outside opening hours.").arg(day.day);
    return advice;
}

} // namespace

std::vector<Problem> adviceOnProgramme(const Atlas& atlas)
{
    constexpr qsizetype mostOnCalendar = 5;
    QStringList onCalendar;
    for (const CalendarDay& day : atlas.scenario().programme.calendar)
        onCalendar << adviceOnDay(day, atlas);
    QStringList sentences = adviceOnGoalsAndCast(atlas.scenario()) + adviceOnTwists(atlas) +
                            adviceOnRushes(atlas) + onCalendar.mid(0, mostOnCalendar);
    sentences.removeDuplicates();
    std::vector<Problem> advice;
    for (const QString& sentence : sentences)
        advice.push_back({sentence});
    return advice;
}

} // namespace gridcade::lemonade

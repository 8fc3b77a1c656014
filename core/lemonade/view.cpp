#include "core/lemonade/view.h"

namespace gridcade::lemonade {
namespace {

Person personFrom(const Walker& walker, const Day& day)
{
    Person person{.id = walker.id,
                  .kind = walker.kind,
                  .position = walker.motion.position,
                  .heading = walker.motion.heading,
                  .isRegular = walker.isRegular(),
                  .isInLine = walker.waitsFor(Vendor::Player),
                  .mood = walker.mood(),
                  .hasHadSample = walker.hasHadSample,
                  .hasCutIn = walker.hasCutIn};
    if (day.isPassingWithin(walker, INT_MAX))
        person.stepsAway = day.field().steps(walker.motion.spot());
    if (walker.memory)
        person.reaction = walker.memory->kind;
    return person;
}

DayView viewOfDay(const Day& day)
{
    DayView view{.ticks = day.ticks(),
                 .timeOfDay = day.timeOfDay(),
                 .weather = day.weather(),
                 .stand = day.field().stand(),
                 .customers = day.customersOf(Vendor::Player),
                 .hasRival = day.rival().has_value(),
                 .isMixing = day.isMixing(),
                 .isCalling = day.isCalling(),
                 .isSettingUp = day.isSettingUp()};
    if (const Trainload* load = day.nextTrainload())
        view.nextTrain = {std::max(0, day.trains().ticksUntil(load->call)), load->call.station.door,
                          load->peopleIn(day.weather())};
    view.people.reserve(day.walkers().size());
    for (const Walker& walker : day.walkers())
        view.people.push_back(personFrom(walker, day));
    return view;
}

} // namespace

View viewOf(const Game& game)
{
    View view{game.sharedAtlas(), game.phase(),    game.business(),
              game.forecast(),    game.occasion(), game.stars()};
    if (game.day())
        view.day = viewOfDay(*game.day());
    return view;
}

} // namespace gridcade::lemonade

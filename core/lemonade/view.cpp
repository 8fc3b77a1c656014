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
                  .cast = walker.cast,
                  .hasRequest = walker.hasRequest,
                  .role = walker.role,
                  .wouldListen = walker.wouldListen(),
                  .isInLine = walker.waitsFor(Vendor::Player),
                  .mood = walker.mood(),
                  .hasHadSample = walker.hasHadSample,
                  .hasCutIn = walker.hasCutIn};
    if (day.isPassingWithin(walker, INT_MAX))
        person.stepsAway = day.field().steps(walker.motion.spot());
    if (walker.isCustomer() && walker.vendor == Vendor::Player)
        person.wants = walker.product;
    if (walker.memory)
        person.reaction = walker.memory->kind;
    return person;
}

RivalView viewOfRival(const Stall& cart, bool isScouted)
{
    RivalView view{cart.site.at, cart.customers};
    for (const Drink& drink : cart.business.menu())
        view.prices.emplace_back(drink.product, drink.price);
    if (isScouted)
        view.scouted = cart.business;
    return view;
}

DayView viewOfDay(const Day& day)
{
    DayView view{.ticks = day.ticks(),
                 .timeOfDay = day.timeOfDay(),
                 .weather = day.weather(),
                 .stand = day.field().stand(),
                 .customers = day.customersOf(Vendor::Player),
                 .service = day.service(),
                 .voice = day.work().voice(),
                 .isFree = day.work().errand() == Errand::None,
                 .isFlooded = day.stalls().front().isFlooded,
                 .gulls = day.gulls().flock(day.street()),
                 .isMixing = day.isMixing(),
                 .isCalling = day.isCalling(),
                 .isSettingUp = day.isSettingUp()};
    if (const Stall* cart = day.street().stallOf(Vendor::Rival))
        view.rival = viewOfRival(*cart, day.hasScouted());
    if (const Scene* scene = day.scenes().asking())
        view.question = {scene->moment, scene->since + ticksToAnswer - day.ticks()};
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
    View view{.atlas = game.sharedAtlas(),
              .phase = game.phase(),
              .business = game.business(),
              .isTravelling = game.company().has_value(),
              .stars = game.stars(),
              .days = game.agendas(),
              .timeline = game.timeline(),
              .rents = game.rents(),
              .rivalSite = game.rivalSite()};
    if (game.day()) {
        view.day = viewOfDay(*game.day());
    } else {
        view.rivalsPrice = game.rivalsPrice();
    }
    return view;
}

} // namespace gridcade::lemonade

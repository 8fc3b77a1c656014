#include "tests/support/street.h"

namespace gridcade::test {

using namespace lemonade;

Town street()
{
    return townFrom(
        {"HHHPHHHSHHHHHHH", "ppppppppppppppp", "ppppppppppppppp", "ppppppppppppppp", "HHHHHHHHHHHHHHH"});
}

Scenario calmScenario(int walkers)
{
    return {.startCash = ampleCash, .walkers = walkers, .rainChance = 0, .eventChance = 0, .rivalAfter = 0};
}

Town twoStreets(const Scenario& scenario)
{
    Town town = townFrom({"HHHHHHHSHHHHHHH", "ppppppppppppppp", "ppppppppppppppp", "pgggggggggggggg",
                          "pgggggggggggggg", "pTTTTTTTTTTTTTT", "pTTTTTTTTTTTTTT", "pHHHHHHPHHHHHHH",
                          "ppppppppppppppp", "ppppppppppppppp"});
    town.scenario = scenario;
    return town;
}

Business stocked(int pitchers, Cents price, const Kit& kit)
{
    Business business(ampleCash, kit);
    for (Drink drink : std::vector(business.menu())) {
        drink.price = price;
        business.setDrink(drink);
        must(business.stockUp(drink.product, pitchers * cupsPerPitcher));
    }
    return business;
}

Arrival customer(int id, int tick, bool fromWest, int patienceSeconds, int pushiness)
{
    const Cell west{0, 1};
    const Cell east{14, 1};
    Walker walker{.id = id,
                  .kind = WalkerKind::Commuter,
                  .looks = static_cast<std::uint32_t>(id) * 256,
                  .speed = 32,
                  .pushiness = pushiness,
                  .patience = patienceSeconds * ticksPerSecond,
                  .mostPaid = 100,
                  .wantsADrink = true,
                  .destination = {Purpose::Leisure, fromWest ? east : west, fromWest ? east : west}};
    walker.motion.placeAt(centreOfTile(fromWest ? west : east));
    return {tick, walker};
}

Arrival passer(int id, int tick, bool fromWest)
{
    Arrival arrival = customer(id, tick, fromWest);
    arrival.walker.wantsADrink = false;
    arrival.walker.canBeTempted = true;
    return arrival;
}

Arrival withLuck(Arrival arrival, std::uint64_t matter, int luck)
{
    // These steps leave the first name as it is.
    while (arrival.walker.luck(matter) != luck)
        arrival.walker.looks += 256 * firstNameCount;
    return arrival;
}

Day dayInStreet(const Business& business, const std::vector<Arrival>& arrivals)
{
    return {atlasOf(street()), business, {.arrivals = arrivals, .service = business.service()}};
}

qint64 waitingIn(const Day& day)
{
    return std::ranges::count_if(day.walkers(), &Walker::holdsSpot);
}

std::vector<Event> runUntilTick(Day& day, int tick)
{
    return run(day, [&] { return day.ticks() >= tick; });
}

Result<void> attempt(Game& game, const QString& line)
{
    return Seat(game).act(must(parseAction(line)));
}

void act(Game& game, const QStringList& lines)
{
    for (const QString& line : lines)
        must(attempt(game, line));
}

Books playWholeDay(Game& game, const Plan& plan)
{
    carryOut(plan, game);
    act(game, {"open", "wait 1000", "next"});
    return game.business().yesterday();
}

Action anyAction(const Game& game, Random& random)
{
    const auto verb = static_cast<Verb>(random.below(static_cast<int>(Verb::PlayOn) + 1));
    const Business& business = game.business();
    const int site = random.below(static_cast<int>(game.atlas().sites().size()) + 1);
    const Product drink =
        random.percent(90) ? random.pick(business.menu()).product : random.pick(every<Product>());
    const CastMember who =
        business.kit().friends.empty() ? CastMember() : random.pick(business.kit().friends).who;
    const Cell door = game.atlas().sites()[business.site()].door();
    const Cell near = game.atlas().town().slotOf(door + Cell{random.between(-2, 2), random.between(-2, 2)});
    switch (verb) {
    case Verb::Price:
        return actionFor(drink, verb, random.percent(10) ? random.between(-20, 600) : random.below(90));
    case Verb::Sugar:
    case Verb::Ice: return actionFor(drink, verb, random.between(-1, 10));
    case Verb::Stock: return actionFor(drink, verb, random.between(-1, 80));
    case Verb::Pitcher:
    case Verb::Mix:
    case Verb::Samples: return actionFor(drink, verb);
    case Verb::Buy:
    case Verb::Return: return actionOn(verb, random.percent(40) ? Supply::Ice : random.pick(every<Supply>()));
    case Verb::Add: return actionOn(verb, random.pick(business.kit().products));
    case Verb::Drop: return actionOn(verb, drink);
    case Verb::Upgrade:
    case Verb::Sell: return actionOn(verb, random.pick(every<Upgrade>()));
    case Verb::Stand: return actionOn(verb, random.pick(every<StandType>()));
    case Verb::Site: return {verb, site};
    case Verb::Post: return {.verb = verb, .number = site, .who = who};
    case Verb::Unpost: return {.verb = verb, .who = who};
    case Verb::Accept:
    case Verb::Decline:
    case Verb::Retry: return {verb, business.day() + random.between(-1, 2)};
    case Verb::Answer: return {verb, random.between(0, 4)};
    case Verb::SendBackOne:
        return {verb, game.day() && game.day()->lineCutter() ? game.day()->lineCutter()->id
                                                             : random.between(-2, 99)};
    case Verb::Wait: return {verb, random.below(duskTick)};
    case Verb::Sign:
    case Verb::Unsign:
    case Verb::CallAt: return {.verb = verb, .slot = {std::abs(near.x), std::abs(near.y)}};
    default: return {verb};
    }
}

} // namespace gridcade::test

#include "tests/support/days.h"

#include <set>

namespace gridcade::test {

using namespace lemonade;

namespace {

void checkTrains(const Day& day)
{
    const std::vector<RailLine>& lines = day.atlas().railway().lines();
    std::set<Cell> covered;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (const Cell tile : lines[line].tilesUnder(day.trains().placeOf(line))) {
            require(isClearTrack(day.town(), tile), "trains keep to the rails");
            require(covered.insert(tile).second, "trains never meet");
        }
    }
    if (covered.empty())
        return;
    for (const Walker& walker : day.walkers())
        require(!covered.contains(walker.motion.tile()), "no train runs through anyone");
    for (const Car& car : day.cars())
        require(!covered.contains(car.motion.tile()), "no train runs through a car");
}

} // namespace

SharedAtlas atlasOf(Town town)
{
    return std::make_shared<const Atlas>(std::move(town));
}

SharedAtlas shippedTown(const QString& name)
{
    return atlasOf(std::get<Town>(
        must(loadLevel(sourcePath("resources/levels/lemonade/" + name + ".town.json"))).level.content));
}

QString releasedTownPath(const QString& name)
{
    return sourcePath("tests/data/release-1/towns/" + name + ".town.json");
}

SharedAtlas releasedTown(const QString& name)
{
    return atlasOf(std::get<Town>(must(loadLevel(releasedTownPath(name))).level.content));
}

Plan lemonadePlan(std::size_t site, Cents price, int pitchers, int signs)
{
    return {.site = site, .menu = {{.price = price, .wanted = pitchers * cupsPerPitcher}}, .signs = signs};
}

void carryOut(const Plan& plan, Game& game)
{
    Seat seat(game);
    lemonade::carryOut(plan, seat);
}

void require(bool holds, const char* rule)
{
    if (!holds)
        throw std::runtime_error(rule);
}

std::vector<Event> run(Day& day, const std::function<bool()>& done)
{
    std::vector<Event> events;
    while (!day.isOver() && !done()) {
        require(day.ticks() < 3 * duskTick, "the town empties");
        std::ranges::copy(day.tick(), std::back_inserter(events));
        std::set<Spot> held;
        std::set<Vendor> serving;
        for (const Walker& walker : day.walkers()) {
            const auto stride = squaredLength(walker.motion.position - walker.motion.previous);
            // People step up in line at twice their pace, and step aside as well as on.
            const std::int64_t longest = 5 * walker.speed / 2 + 3;
            require(stride <= longest * longest, "nobody jumps");
            if (walker.holdsSpot()) {
                require(held.insert(walker.spot).second, "no two who wait stand on one spot");
                require(isSafeToStandOn(day.town().groundAt(floorDivide(walker.spot, spotsPerTile))),
                        "nobody waits on a road or on rails");
                require(day.atlas().terrain().factor(walker.motion.tile()) != 0,
                        "nobody queues through a house");
            }
            require(walker.activity != Activity::BeingServed || serving.insert(walker.vendor).second,
                    "a stand serves one at a time");
        }
        checkTrains(day);
        require(std::ranges::is_sorted(day.walkers(), {}, &Walker::id), "walkers stay in order");
        require(day.business().cash() >= 0, "nobody spends money that is not there");
    }
    return events;
}

QList<int> whoHad(Event::Kind kind, const std::vector<Event>& events)
{
    QList<int> ids;
    for (const Event& event : events) {
        if (event.kind == kind)
            ids << event.walker;
    }
    return ids;
}

void actAtRandom(Day& day, Random& random)
{
    const Product drink = random.pick(day.business().menu()).product;
    const Cell near = day.field().stand() + Cell{random.between(-8, 8), random.between(-8, 8)};
    const std::array<Action, 11> actions{{actionFor(drink, Verb::Sugar, random.between(0, 10)),
                                          actionFor(drink, Verb::Ice, random.between(-1, 6)),
                                          actionFor(drink, Verb::Price, random.between(10, 90)),
                                          actionFor(drink, Verb::Mix),
                                          actionFor(drink, Verb::Samples),
                                          {Verb::Call},
                                          {.verb = Verb::CallAt, .slot = day.town().slotOf(near)},
                                          {Verb::SendBack},
                                          {Verb::Scout},
                                          {Verb::Answer, random.between(0, 4)},
                                          actionOn(Verb::Buy, Supply::Ice)}};
    const Action move{Verb::Site, random.below(static_cast<int>(day.atlas().sites().size()))};
    std::ignore = day.act(random.percent(4) ? move : random.pick(actions));
}

} // namespace gridcade::test

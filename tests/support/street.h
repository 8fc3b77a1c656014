#pragma once

#include "tests/support/days.h"

// Small towns, people and games for the tests of Lemonade Stand's rules.
namespace gridcade::test {

/// Returns the row of a catalogue that has this id.
template <typename Row>
Row rowNamed(std::string_view id)
{
    const auto ids = lemonade::idsOf<Row>();
    const auto found = std::ranges::find(ids, id);
    require(found != ids.end(), "the catalogue has that row");
    return static_cast<Row>(found - ids.begin());
}

/// A straight street with the stand at {7, 0} and a pitch at {3, 0}.
lemonade::Town street();
/// A scenario without rain, events or a rival, and with cash to spare.
lemonade::Scenario calmScenario(int walkers = 200);
/// Two streets, joined only at their western ends, each with a site.
lemonade::Town twoStreets(const lemonade::Scenario& scenario = calmScenario());

constexpr lemonade::Cents ampleCash = 1'000'000;
lemonade::Business stocked(int pitchers, lemonade::Cents price = 50, const lemonade::Kit& kit = {});
/// A thirsty commuter, who goes along the street from one end to the other and loves the usual recipe.
lemonade::Arrival customer(int id, int tick, bool fromWest, int patienceSeconds = 300, int pushiness = 0);
/// The same, but not thirsty.
lemonade::Arrival passer(int id, int tick, bool fromWest);
/// Gives a walker this luck on one matter. At 0 any chance comes true, and at 99 none does.
lemonade::Arrival withLuck(lemonade::Arrival arrival, std::uint64_t matter, int luck);
lemonade::Day dayInStreet(const lemonade::Business& business, const std::vector<lemonade::Arrival>& arrivals);
qint64 waitingIn(const lemonade::Day& day);
std::vector<lemonade::Event> runUntilTick(lemonade::Day& day, int tick);

/// Carries out a line such as "price 80". The second throws if that is refused.
Result<void> attempt(lemonade::Game& game, const QString& line);
void act(lemonade::Game& game, const QStringList& lines);
/// Plays a morning by this plan and its day with nothing done, and returns the day's books on the next
/// morning.
lemonade::Books playWholeDay(lemonade::Game& game, const lemonade::Plan& plan = lemonadePlan(0, 50, 6));
/// Returns an action of any verb that text can name, whether or not it is allowed.
lemonade::Action anyAction(const lemonade::Game& game, Random& random);

template <typename Played>
QByteArray saved(const Played& game)
{
    return levelToJson({game.atlas().town()}, game);
}

template <typename Played = lemonade::Game>
Played resumed(const QByteArray& bytes)
{
    return std::get<Played>(must(must(parseLevel(bytes)).savedGame));
}

} // namespace gridcade::test

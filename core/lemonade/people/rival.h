#pragma once

#include "core/lemonade/action.h"
#include "core/lemonade/day/street.h"

// The rival has a business of his own, and runs it by the same actions and rules as the player.
namespace gridcade::lemonade {

/// Returns what he asks when nobody near him sells the same.
Cents askingPrice(Product product, int temperature, const Scenario& scenario);
/// He undercuts a neighbour, but will not ruin himself for it.
Cents undercutPrice(Cents asking, Cents theirs);

Business rivalOnArrival(const Scenario& scenario);
/// Returns the member of the cast who is this town's rival, if it is one of them.
std::optional<CastMember> namedRival(const Scenario& scenario);
Cents buyOutPrice(const Business& rival);

/// Returns the site beside which he sets up today, if he comes. Unless he is one who comes on the first
/// day at a site, nothing that the player does this morning changes it, short of buying him out.
std::optional<std::size_t> rivalSiteOn(const Agenda& agenda, const Atlas& atlas, const Business& player,
                                       const Business& rival, std::uint64_t seed);
/// A rival who roams comes to his site in any case. One who follows comes only once the player's stand is
/// there, which may be after a move.
inline bool comesToo(const Scenario& scenario, std::size_t rivalSite, std::size_t playerSite)
{
    return scenario.programme.rival.roams || rivalSite == playerSite;
}
/// Puts the rival into a day's plan, after he has paid for his place.
void addRival(DayPlan& plan, std::size_t site, Business rival, const Atlas& atlas, std::uint64_t seed);
/// Returns his morning's actions.
std::vector<Action> rivalsMorning(const Business& rival, const Weather& forecast, const Scenario& scenario);
/// Returns what he does at this tick, if anything.
std::optional<Action> rivalsMove(const Stall& cart, const Street& street);
/// At the day's end, enters who sold more, and moves his story on if the player has earned that.
void settleWithRival(Street& street);

} // namespace gridcade::lemonade

#pragma once

#include "core/lemonade/action.h"
#include "core/lemonade/day/street.h"

// Staff run further stands for the player. They need no orders, and are not as good at it.
namespace gridcade::lemonade {

/// Returns how a branch works under this member of staff. Its cart is small, and slower than the player's
/// own.
Service serviceOf(CastMember keeper);
/// Returns a branch's business for one day. It has the company's menu, prices and good name, and draws
/// whatever stock it needs.
Business branchOf(const Business& company);
/// Enters a branch's day in the company's books. Only the packs that it opened are paid for.
void absorbBranch(Business branch, Business& company);

/// Returns what someone who runs a stall for themselves or for the player does at this tick, if anything.
std::optional<Action> keepersMove(const Stall& stall, const Street& street);

} // namespace gridcade::lemonade

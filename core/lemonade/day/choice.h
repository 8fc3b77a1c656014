#pragma once

#include "core/lemonade/day/street.h"

// How a passer-by notices a stand, and chooses a stand and a drink.
namespace gridcade::lemonade {

/// A menu with a favourite of their kind stops this percentage of those who are not thirsty.
constexpr int favouriteLuresPercent = 8;
/// One person's liking for a drink other than lemonade differs from their kind's by up to this percentage.
constexpr int fancyPercent = 12;
/// Someone who has noticed one stand compares it with any other that is within this many steps.
constexpr int comparingSteps = 9 * spotsPerTile;

/// Returns whether the rival is near enough for the player to visit him.
bool isRivalNear(const Street& street);
/// Returns the most that a walker would pay for a product at this stall.
Cents worthTo(const Walker& walker, Product product, const Stall& stall, const Street& street);
/// Returns the stall that a passer-by notices at this tick, or null.
Stall* stallNoticedBy(const Walker& walker, Street& street);
/// Has the walker look at the prices, the stock and the lines, and head for a stall or walk on.
void considerBuying(Walker& walker, Stall& noticed, Street& street);
/// Sends a walker to a stall for their `product` at their `agreedPrice`.
void headFor(Stall& stall, Walker& walker);
/// For a customer whose drink has run out, picks another that they would pay for. Returns whether there was
/// one.
bool chooseAgain(Walker& customer, const Stall& stall, const Street& street);

} // namespace gridcade::lemonade

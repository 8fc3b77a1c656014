#pragma once

#include "core/lemonade/day/street.h"

// The work behind a counter, and what a sale or a lost sale does to the business.
namespace gridcade::lemonade {

/// A customer shows what they thought of a cup for this long.
constexpr int aftertasteTicks = 9 * ticksPerSecond;
/// Each cup after a customer's first is served in this percentage of the time.
constexpr int furtherCupPercent = 25;
/// A contest's prize goes to a stand with at least this many marks.
constexpr int winningMarks = 24;
constexpr Cents contestPrize = 1000;

/// Does one tick of serving and mixing. If the stall has sold out or is flooded, its line is sent away.
void workAt(Stall& stall, Customers customers, Street& street);
/// Has the seller mix a pitcher now, before anyone needs it.
Result<void> mixAhead(Product product, Stall& stall);
/// Moves the story of someone of the cast on, and reports that.
void grantRequest(CastMember who, int walker, Street& street);
/// Counts a lost sale, which may also harm the reputation and disappoints a regular. Other events are
/// ignored.
void enterLoss(Business& business, const Walker& walker, const Event& event);

} // namespace gridcade::lemonade

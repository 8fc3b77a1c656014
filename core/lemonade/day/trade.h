#pragma once

#include "core/lemonade/day/day_plan.h"

// What a sale, or a lost sale, does to the business.
namespace gridcade::lemonade {

constexpr Cents rivalPriceFor(Cents price)
{
    return price * 9 / 10;
}

/// Returns how many of a thousand who could afford either stand pick the rival's when the lines are equal.
int rivalShare(const Reputation& reputation);

/// Pours a cup for the customer, who judges it, may become a regular, and walks on. The pitcher must not be
/// empty. The money arrives when the returned event is entered in the books.
Event sellCup(Business& business, Walker& customer, const DayPlan& plan);

/// Counts a sale or a lost sale. A lost sale may also harm the reputation, and disappoints a regular.
void enterInBooks(Business& business, const Walker& walker, const Event& event);

} // namespace gridcade::lemonade

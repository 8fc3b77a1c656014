#pragma once

#include "core/lemonade/players/outlook.h"

// Where a built-in player sends its staff.
namespace gridcade::lemonade {

/// What is known of a day when staff are posted.
struct Prospects {
    const Atlas& atlas;
    const Business& business;
    const std::vector<Cents>& rents;
    DayAhead ahead;
    std::optional<std::size_t> rivalSite;
};

struct Postings {
    std::vector<Branch> branches;
    /// The first is what is left for the player's own stand, and one follows for each branch.
    std::vector<Outlook> outlooks;
    /// This is what the branches add.
    double profit = 0;
};

/// Posts up to `room` of the staff, wherever one should earn more than their rent and wage.
Postings bestPostings(const Prospects& prospects, std::size_t room, std::size_t ownSite, const Outlook& own,
                      const std::vector<Drink>& menu);

} // namespace gridcade::lemonade

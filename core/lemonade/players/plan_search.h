#pragma once

#include "core/lemonade/players/simulation.h"

namespace gridcade::lemonade {

/// Searches use seeds from here up, and measurements must keep below.
constexpr std::uint64_t firstTuningSeed = 1'000'000;

struct SearchEffort {
    int seeds;
    /// The search stops after playing this many plans through.
    int mostTrials;
};

/// Finds the `count` plans that, used in turn, make the most on the tuning seeds. It tries the likeliest plan
/// for each site or pair of sites, and then changes one choice at a time for as long as that helps.
std::vector<Plan> searchPlans(const SharedAtlas& atlas, int count, const SearchEffort& effort);

/// Returns the best single plan that a search of about a second finds.
Plan quickFixedPlan(const SharedAtlas& atlas);

/// The results of a long search for one town.
struct StoredPlans {
    QString title;
    QString townKey;
    Plan fixed;
    std::vector<Plan> alternating;
};

/// Returns a hash of everything in the town that a plan's profit depends on. That leaves out the goals.
QString planKeyOf(Town town);
Result<std::vector<StoredPlans>> readStoredPlans(const QByteArray& bytes);
QByteArray writeStoredPlans(std::vector<StoredPlans> towns);

} // namespace gridcade::lemonade

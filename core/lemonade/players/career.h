#pragma once

#include "core/lemonade/players/plan_search.h"
#include "core/lemonade/summer/summer.h"

namespace gridcade::lemonade {

/// A career that has not finished after this many days is given up.
constexpr int longestCareer = 240;

/// Something that was bought, unlocked or met for the first time.
struct First {
    /// This counts from the summer's first day.
    int day = 0;
    /// This is a sort of thing and its id, such as "town junction", "product tea", "purchase cart",
    /// "character nan" or "staff sam".
    QString what;
};

struct Career {
    Summer summer;
    std::vector<First> firsts;
    /// The business on each evening of the summer.
    std::vector<Business> evenings;
};

/// Has a built-in player go through the summer. It takes the first open town that it has not seen, and when
/// there is none goes back to the one where it has the fewest stars. There is an atlas for each town of the
/// map.
Career playCareer(std::uint64_t seed, BuiltIn player, const std::vector<SharedAtlas>& atlases);

/// Returns the most days in a row on which nothing was new.
int longestLull(const Career& career);

} // namespace gridcade::lemonade

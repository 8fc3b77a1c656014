#pragma once

#include "core/level/results/shared_result.h"

// Says which scores on one level can be compared, and puts them in order. A game by the 1979 rules lasts as
// long as its player likes, so its cash says something only beside that of a game of the same length.
namespace gridcade {

/// Returns whether a game by the 1979 rules ended without the cash for one glass.
bool wentOutOfBusiness(const Score& score);

/// The two must be of one kind. By the 1979 rules they must also be of one length, unless the shorter went
/// out of business and so could not have lasted as long.
bool areComparable(const Score& one, const Score& other);

/// Returns whether results on these two levels belong in one table. The title and the like do not count.
bool playsTheSame(const Level& one, const Level& other);

/// The scores of one division can all be compared with each other.
struct Division {
    Score::Kind kind = Score::Kind::Challenge;
    /// Only the 1979 rules have this. It is 0 for games that went out of business later than any other ended.
    int days = 0;

    auto operator<=>(const Division&) const = default;
};

struct Placing {
    /// This says which of the scores is meant.
    std::size_t index = 0;
    Division division;
    /// Each division counts from 1, and equal scores share a place.
    int place = 1;
};

/// Returns one division after another, each with its best first. Equal scores keep their order.
std::vector<Placing> placingsOf(const std::vector<Score>& scores);

} // namespace gridcade

#pragma once

#include "core/lemonade/day/walker.h"

namespace gridcade::lemonade {

/// Something that happened to a real customer today, for the evening paper to quote.
struct Remark {
    WalkerKind kind = WalkerKind::Child;
    std::uint32_t looks = 0;
    std::optional<CastMember> cast;
    Lure lure = Lure::Sight;
    Event event;
};
constexpr std::size_t mostRemarks = 60;

/// Keeps an event at the player's stand if it is the first of its sort for that kind of walker. Meetings and
/// what came of requests are always kept. `walker` is null if it happened to nobody in the street.
void keepRemark(std::vector<Remark>& remarks, const Event& event, const Walker* walker);

} // namespace gridcade::lemonade

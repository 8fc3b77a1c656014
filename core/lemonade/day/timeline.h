#pragma once

#include "core/lemonade/day/day_plan.h"
#include "core/lemonade/day/trains.h"

namespace gridcade::lemonade {

/// Something that is known to happen at a time of day.
struct Mark {
    enum class Kind : std::uint8_t { Rush, Train, Order, Contest, Tide, Nightfall, Friend };

    Kind kind = Kind::Rush;
    int tick = 0;
    /// The tide goes out at this tick.
    int until = 0;
    /// A rush or a train brings this many people on a dry day, and an order is for this many cups.
    int count = 0;
    std::optional<WalkerKind> who;
    /// The name of a rush.
    QString name;
    std::optional<CastMember> cast;
    /// A train is at least three seconds behind the timetable.
    bool isLate = false;
};
constexpr std::array<std::string_view, 7> markNames{"rush", "train",     "order", "contest",
                                                    "tide", "nightfall", "friend"};

/// Returns a day's marks in order of time. Without `trains` they are on the timetable, as in the morning.
std::vector<Mark> timelineOf(const Agenda& agenda, const Business& business, const Atlas& atlas,
                             const std::vector<Trainload>& trainloads, const Trains* trains = nullptr,
                             int now = 0);

} // namespace gridcade::lemonade

#pragma once

#include "core/lemonade/business/taste.h"
#include "core/lemonade/day/motion.h"
#include "core/lemonade/town/places.h"

namespace gridcade::lemonade {

enum class Activity : std::uint8_t {
    Routing,     ///< Stands until the router has time for them.
    Walking,     ///< On their errand.
    Approaching, ///< Heading for the stand.
    Waiting,     ///< Holds a spot in a line.
    BeingServed,
    Gone,
};

enum class Vendor : std::uint8_t { Player, Rival };

/// How far from the middle of a tile people walk, so that a crowd spreads over the pavement.
constexpr int widestLane = 230;

enum class Mood : std::uint8_t { Calm, Fidgeting, Complaining };

/// Something that a tick made happen to a walker. Bubbles, sounds and the books all follow from these.
struct Event {
    enum class Kind : std::uint8_t {
        Sold,
        TooDear,
        TiredOfWaiting,
        SoldOut,
        ChoseRival,
        WantsToBuy,
        Complained,
        Overtaken,
        Cheered,
        SentBack
    };

    Kind kind = Kind::Sold;
    int walker = 0;
    Cents amount = 0;
    Verdict verdict = Verdict::Liked;
};

struct Walker {
    int id = 0;
    WalkerKind kind = WalkerKind::Child;
    std::uint32_t looks = 0;
    int speed = 0; ///< In units for each tick.
    Cell lane;
    int pushiness = 0; ///< From 0 to 999, as is fickleness.
    int fickleness = 0;
    int patience = 0;   ///< How many ticks they will wait.
    Cents mostPaid = 0; ///< Their limit at a stand with a middling reputation.
    /// They are thirsty, and have not seen the stand's price yet.
    bool wantsADrink = false;
    /// They would come if they were called, even when they are not thirsty.
    bool canBeTempted = false;
    Place destination;
    /// A tile that they go by on the way there.
    std::optional<Cell> callsAt;
    /// Their place among the regulars, if they are one.
    int regular = -1;

    Activity activity = Activity::Routing;
    Vendor vendor = Vendor::Player; ///< Whose stand they picked.
    Motion motion;
    Spot spot; ///< The spot that they hold while waiting or being served.
    Cents agreedPrice = 0;
    int waited = 0;
    bool hasCup = false;
    bool hasHadSample = false;
    bool hasCutIn = false;
    /// The last thing that happened to them.
    std::optional<Event> memory;

    bool holdsSpot() const { return activity == Activity::Waiting || activity == Activity::BeingServed; }

    bool waitsFor(Vendor whom) const { return holdsSpot() && vendor == whom; }
    bool isCustomer() const { return holdsSpot() || activity == Activity::Approaching; }
    bool isRegular() const { return regular >= 0; }

    Mood mood() const
    {
        if (activity != Activity::Waiting || waited * 2 < patience)
            return Mood::Calm;
        return waited * 4 < patience * 3 ? Mood::Fidgeting : Mood::Complaining;
    }

    /// Gives up any spot in a line, and takes up the errand again.
    void moveOn()
    {
        activity = Activity::Routing;
        motion.path.clear();
    }
};

} // namespace gridcade::lemonade

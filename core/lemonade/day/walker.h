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
    Standing, ///< Watches an event, or acts out a moment.
};

/// The last two are the stands that the player's staff run.
enum class Vendor : std::uint8_t { Player, Rival, Second, Third };
constexpr std::size_t vendorCount = 4;

/// Why someone seeks out the player's stand, if not for a drink of their own.
enum class Role : std::uint8_t { None, Actor, Courier, Judge };

/// What brought a customer to the stand.
enum class Lure : std::uint8_t { Sight, Call, Word };

/// How far from the middle of a tile people walk, so that a crowd spreads over the pavement.
constexpr int widestLane = 230;

enum class Mood : std::uint8_t { Calm, Fidgeting, Complaining };

/// Something that a tick made happen. Bubbles, sounds and the books all follow from these.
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
        SentBack,
        CutIn,
        Tempted,      ///< They saw `other` enjoy a cup, and want one too.
        PutOff,       ///< They wanted a cup, until they saw `other` grimace or something else drove them off.
        Shrugged,     ///< They heard a call and walked on.
        TiredOfCalls, ///< They heard one call too many.
        Tasted,       ///< They gave their verdict on a sample.
        Chilly,       ///< They wanted something hot, and there was none.
        Met,          ///< They are of the cast, and have introduced themselves.
        Granted,      ///< They are of the cast, and have got what they asked for.
        Judged,       ///< They gave `amount` marks out of ten.
        OrderFilled,
        MomentBegan,
        // The remaining kinds happen to nobody.
        MomentEnded,
        GullsRaided,
        GullsScared,
    };
    static constexpr int nobody = -1;

    Kind kind = Kind::Sold;
    int walker = 0;
    Cents amount = 0;
    Verdict verdict = Verdict::Liked;
    bool isLoved = false;
    Vendor vendor = Vendor::Player;
    Product product = Product::Lemonade;
    /// This is a second walker, a moment's place among the day's, or for Met and Granted a CastMember.
    int other = nobody;
    /// For a sale to someone with a request, this is the worse fault of their cup, however slight.
    Verdict fault = Verdict::Liked;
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
    Cents mostPaid = 0; ///< Their limit for lemonade, at a stand with a middling reputation.
    /// They are thirsty, and have not seen a stand's price yet.
    bool wantsADrink = false;
    /// They have not made up their mind about any stand yet.
    bool canBeTempted = false;
    /// They feel the cold, and want only something hot.
    bool isChilly = false;
    Place destination;
    /// A tile that they go by on the way there, and for how many more ticks they will stand on it.
    std::optional<Cell> callsAt;
    int standsFor = 0;
    /// Their place among the regulars, if they are one.
    int regular = -1;
    std::optional<CastMember> cast;
    /// Someone of the cast who has come with a request has it until it is granted.
    bool hasRequest = false;
    Role role = Role::None;
    /// An actor's moment, by its place among the day's.
    int scene = 0;

    Activity activity = Activity::Routing;
    Vendor vendor = Vendor::Player; ///< Whose stand they picked.
    Product product = Product::Lemonade;
    /// How many cups they have still to be served.
    int cupsWanted = 1;
    Lure lure = Lure::Sight;
    int callsHeard = 0;
    Motion motion;
    Spot spot; ///< The spot that they hold while waiting or being served.
    Cents agreedPrice = 0;
    int waited = 0;
    bool hasCup = false;
    /// For this many more ticks they show their pleasure. It is negative while they grimace.
    int aftertaste = 0;
    bool hasHadSample = false;
    bool hasCutIn = false;
    /// The last thing that happened to them.
    std::optional<Event> memory;

    bool holdsSpot() const { return activity == Activity::Waiting || activity == Activity::BeingServed; }

    bool waitsFor(Vendor whom) const { return holdsSpot() && vendor == whom; }
    bool isCustomer() const { return holdsSpot() || activity == Activity::Approaching; }
    bool isRegular() const { return regular >= 0; }
    /// Returns whether they are going about their own business, and not a stand's.
    bool isPassing() const
    {
        return activity == Activity::Walking || (activity == Activity::Standing && role == Role::None);
    }
    bool isUndecided() const { return wantsADrink || canBeTempted; }
    /// Returns whether a call could still win them over.
    bool wouldListen() const { return isPassing() && isUndecided() && callsHeard == 0 && role == Role::None; }
    /// These people go to the player's stand wherever it is, and to no other.
    bool seeksPlayer() const { return isRegular() || cast || role != Role::None; }

    Mood mood() const
    {
        if (activity != Activity::Waiting || waited * 2 < patience)
            return Mood::Calm;
        return waited * 4 < patience * 3 ? Mood::Fidgeting : Mood::Complaining;
    }

    /// Returns a number below 100 that is fixed for this person and this `matter`. Chance within a day comes
    /// from here, so that nothing the player does can change anyone else's luck.
    int luck(std::uint64_t matter) const
    {
        return static_cast<int>(mixBits((std::uint64_t{looks} << 32) + fickleness * 4'194'301ULL + matter) %
                                100);
    }

    /// Gives up any spot in a line, and takes up the errand again.
    void moveOn()
    {
        activity = Activity::Routing;
        motion.path.clear();
    }
};

/// These are the matters on which a walker has luck. A product's row or another walker's id is added to the
/// last two.
enum Matter : std::uint32_t {
    LureLuck,
    RepelLuck,
    CallLuck,
    SampleLuck,
    ChillLuck,
    DrawLuck,
    HuffLuck,
    LoyaltyLuck,
    FancyLuck = 100,
    WordLuck = 1000
};

inline Event eventOf(Event::Kind kind, const Walker& walker)
{
    return {.kind = kind, .walker = walker.id, .vendor = walker.vendor, .product = walker.product};
}

} // namespace gridcade::lemonade

#pragma once

#include "core/lemonade/business/kit.h"
#include "core/lemonade/business/order.h"
#include "core/lemonade/day/weather.h"
#include "core/lemonade/summer/objectives.h"
#include "core/lemonade/town/object_types.h"

// What a designer adds to a town's scenario to make it play its own way. docs/files.md describes each key.
namespace gridcade::lemonade {

/// Each twist changes one rule for a whole town.
enum class Twist : std::uint8_t { Delays, Tide, Gulls, Auction, Melt, Night };
constexpr std::array<std::string_view, 6> twistNames{"delays", "tide", "gulls", "auction", "melt", "night"};

/// A part of the game that a town can keep back until the day on which its calendar teaches it.
enum class Lesson : std::uint8_t { Call, Recipe, Moments, Sites, Shop, Signs, Mix, Samples, Line, Orders };
constexpr std::array<std::string_view, 10> lessonNames{"call",  "recipe", "moments", "sites", "shop",
                                                       "signs", "mix",    "samples", "line",  "orders"};

constexpr int mostMomentsADay = 6;
constexpr int mostInRush = 200;
constexpr int leastWealth = 50;
constexpr int mostWealth = 200;
/// A town's taste is at most this many sugars from the usual.
constexpr int mostSweetTooth = 4;
constexpr std::size_t mostRushes = 6;
constexpr int earliestHour = 8;
constexpr int latestHour = 23;

/// A crowd of one kind that pours out of one place at a known hour, as children do at the school bell.
struct Rush {
    enum class Days : std::uint8_t { Every, Weekdays, Weekends };
    static constexpr std::array<std::string_view, 3> dayNames{"every", "weekdays", "weekends"};

    QString name;
    int hour = 15;
    WalkerKind who = WalkerKind::Child;
    int people = 30;
    /// They come out of the largest place with this purpose.
    Purpose from = Purpose::School;
    Days days = Days::Every;

    bool happensOn(bool isWeekend) const { return days != (isWeekend ? Days::Weekdays : Days::Weekends); }
    bool operator==(const Rush&) const = default;
};

struct RivalPlan {
    /// A rival who roams comes on the scenario's `rivalAfter`th day, and picks a site each morning. Any
    /// other sets up where the player has stood for that many days.
    bool roams = false;
    std::vector<Product> products{Product::Lemonade};
    std::vector<Upgrade> upgrades;

    bool operator==(const RivalPlan&) const = default;
};

struct Resident {
    CastMember who{};
    int fromDay = 1;

    bool operator==(const Resident&) const = default;
};

struct PinnedEvent {
    /// A site is called by its name, which still holds after others have been added or moved.
    QString site;
    WalkerKind draws = WalkerKind::Child;
    QString name;

    bool operator==(const PinnedEvent&) const = default;
};

struct PinnedMoment {
    Moment moment{};
    int hour = 12;

    bool operator==(const PinnedMoment&) const = default;
};

/// What is pinned to one day. Whatever is not is left to chance.
struct CalendarDay {
    int day = 1;
    std::optional<Weather> weather;
    std::optional<PinnedEvent> event;
    std::vector<PinnedMoment> moments;
    std::optional<Order> order;
    /// Three judges come to taste at this hour.
    std::optional<int> contestHour;
    QString message;
    std::vector<Lesson> lessons;

    bool operator==(const CalendarDay&) const = default;
};

struct Programme {
    /// Each is worth a star. A town without any is played for its cash goals.
    std::vector<Objective> objectives;
    /// A game of this town alone starts with this. A company that is travelling brings its own.
    Kit kit;
    /// These upgrades are for sale, and so are the stands up to this one.
    std::vector<Upgrade> shop{Upgrade::Juicer, Upgrade::Till,  Upgrade::Cooler,
                              Upgrade::Awning, Upgrade::Radio, Upgrade::Helper};
    StandType largestStand = StandType::Kiosk;
    RivalPlan rival;
    /// A day has this many moments, or one more. 0 means none but those that are pinned.
    int moments = 0;
    /// The percentage of days for which an order is offered.
    int orderChance = 0;
    /// What people pay, as a percentage of the usual.
    int wealth = 100;
    /// How many more sugars than usual each kind likes here.
    ByKind<int> sweetTooth{};
    std::vector<Twist> twists;
    std::vector<Rush> rushes;
    std::vector<Resident> cast;
    /// The days are in order, and none is listed twice.
    std::vector<CalendarDay> calendar;

    bool has(Twist twist) const { return isAmong(twist, twists); }
    /// Returns an empty day if nothing is pinned to it.
    CalendarDay pinnedTo(int day) const;
    /// A lesson that is on no day of the calendar is known from the start.
    bool hasTaught(Lesson lesson, int day) const;

    bool operator==(const Programme&) const = default;
};

/// Returns what a new town starts with: a cart, every drink, a full shop, moments and orders.
Programme livelyProgramme();

/// These two handle the keys that a programme adds to the scenario's object.
Programme readProgramme(const JsonValue& scenario);
void writeProgramme(const Programme& programme, JsonObject& scenario);
bool isProgrammeKey(std::string_view key);

} // namespace gridcade::lemonade

#pragma once

#include "core/lemonade/game.h"

// What the screen shows of a game, as a value. It holds no seed and nothing of what is yet to come, so a
// player who is given only this cannot cheat.
namespace gridcade::lemonade {

/// Someone in the street. How thirsty or patient they are, and what they would pay, cannot be seen.
struct Person {
    int id = 0;
    WalkerKind kind = WalkerKind::Child;
    Point position;
    Cell heading;
    bool isRegular = false;
    std::optional<CastMember> cast;
    /// Someone of the cast has come with a request.
    bool hasRequest = false;
    Role role = Role::None;
    /// They have not reacted to a stand or heard a call, so a call could win them over.
    bool wouldListen = false;
    /// The steps from the counter, if they are walking on an errand near the stand.
    std::optional<int> stepsAway;
    /// What their bubble last showed. It is empty until they have noticed a stand.
    std::optional<Event::Kind> reaction;
    /// The remaining fields are for someone who is waiting at the player's stand.
    bool isInLine = false;
    /// They are in line or on their way to it, for this drink.
    std::optional<Product> wants;
    Mood mood = Mood::Calm;
    bool hasHadSample = false;
    bool hasCutIn = false;

    bool isPassingWithin(int steps) const { return stepsAway && *stepsAway <= steps; }
};

/// The next train that brings people.
struct TrainDue {
    /// This is 0 while it stands at the station.
    int ticks = 0;
    Cell door;
    int people = 0;
};

/// The rival's price board. The rest is known once the player has scouted.
struct RivalView {
    Cell at;
    int customers = 0;
    std::vector<std::pair<Product, Cents>> prices;
    std::optional<Business> scouted;
};

struct Question {
    Moment moment{};
    int ticksLeft = 0;
};

struct DayView {
    int ticks = 0;
    /// This is 0 at opening and 1 at dusk, and more than 1 after that.
    double timeOfDay = 0;
    Weather weather;
    Cell stand;
    /// How many are waiting at the player's stand or are on their way to it.
    int customers = 0;
    std::optional<RivalView> rival;
    Service service;
    int voice = 0;
    /// The seller is not on any errand.
    bool isFree = false;
    bool isFlooded = false;
    std::optional<Question> question;
    std::optional<Point> gulls;
    bool isMixing = false;
    bool isCalling = false;
    bool isSettingUp = false;
    std::vector<Person> people;
    std::optional<TrainDue> nextTrain;
};

struct View {
    SharedAtlas atlas;
    Phase phase = Phase::Morning;
    Business business;
    /// The game is part of a summer, so what is bought here will be used in other towns.
    bool isTravelling = false;
    int stars = 0;
    /// Today comes first.
    std::vector<Agenda> days;
    std::vector<Mark> timeline;
    std::vector<Cents> rents;
    std::optional<std::size_t> rivalSite;
    /// This is given only in the morning.
    std::optional<Cents> rivalsPrice;
    /// There is no day in the morning.
    std::optional<DayView> day;

    const Agenda& today() const { return days.front(); }
    const Scenario& scenario() const { return atlas->scenario(); }
    bool hasTaught(Lesson lesson) const { return scenario().programme.hasTaught(lesson, business.day()); }
};

View viewOf(const Game& game);

} // namespace gridcade::lemonade

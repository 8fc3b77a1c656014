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
    /// The steps from the counter, if they are walking on an errand near the stand.
    std::optional<int> stepsAway;
    /// What their bubble last showed. It is empty until they have noticed a stand.
    std::optional<Event::Kind> reaction;
    /// The remaining fields are for someone who is waiting at the player's stand.
    bool isInLine = false;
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

struct DayView {
    int ticks = 0;
    /// This is 0 at opening and 1 at dusk, and more than 1 after that.
    double timeOfDay = 0;
    Weather weather;
    Cell stand;
    /// How many are waiting at the player's stand or are on their way to it.
    int customers = 0;
    bool hasRival = false;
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
    Weather forecast;
    std::optional<Occasion> occasion;
    int stars = 0;
    /// There is no day in the morning.
    std::optional<DayView> day;
};

View viewOf(const Game& game);

} // namespace gridcade::lemonade

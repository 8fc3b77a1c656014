#pragma once

#include "core/base/json_archive.h"
#include "core/lemonade/town/railway.h"

namespace gridcade::lemonade {

/// A level crossing closes this long before a train reaches it, which lets the slowest walker get clear.
constexpr int crossingWarningTicks = 5 * ticksPerSecond / 2;

/// One day's trains. Each keeps to the timetable, except that it waits short of a crossing while anyone is on
/// it, and then runs that much late. Cars never delay a train, because they must change nothing for people.
class Trains {
public:
    /// The railway must outlive this.
    explicit Trains(const Railway& railway);

    const Railway& railway() const { return *m_railway; }
    /// Returns the tick of the timetable that this line's train has reached.
    int clockOf(std::size_t line) const { return m_clocks[line].tick; }
    TrainPlace placeOf(std::size_t line) const { return m_railway->lines()[line].placeAt(clockOf(line)); }
    /// Returns where the train was a tick ago, for drawing between ticks.
    TrainPlace previousPlaceOf(std::size_t line) const;
    /// Returns how long it is until a call, if the train is not held up again. It is negative afterwards.
    int ticksUntil(const TrainCall& call) const { return call.tick - clockOf(call.line); }

    /// Returns how soon a train can be on the crossing. That is 0 while one is, and INT32_MAX after the last.
    int ticksUntilTrainAt(std::size_t crossing) const { return m_crossings[crossing].ticksUntilTrain; }
    bool isClosed(std::size_t crossing) const { return ticksUntilTrainAt(crossing) <= crossingWarningTicks; }

    /// Moves someone on by `distance`, unless a closed crossing is in the way. They stop about `gap` short of
    /// it. Everyone near a crossing must be moved by this, on every tick.
    void walk(Motion& motion, int distance, int gap);
    /// A signal holds each train at the start of a round until it is as late as `lateBy` says for that round.
    /// `now` is the day's own tick.
    void tick(std::span<const int> lateBy = {}, int now = 0);

    void archive(JsonArchive& archive);

private:
    struct Clock {
        int tick = 0;
        bool isHeld = false;
    };
    struct CrossingState {
        int ticksUntilTrain = INT32_MAX;
        bool hasPeople = false;
    };
    bool leadsOntoClosedCrossing(Motion motion, int distance) const;
    int ticksUntil(const LevelCrossing::Passage& passage) const;
    void lookAhead();

    const Railway* m_railway;
    std::vector<Clock> m_clocks;
    std::vector<CrossingState> m_crossings;
};

} // namespace gridcade::lemonade

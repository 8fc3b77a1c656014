#pragma once

#include "core/lemonade/day/street.h"

// What the seller can do to win people over: calling to them, and handing out samples.
namespace gridcade::lemonade {

/// A call can be aimed at any tile within this many steps of the counter.
constexpr int earshotSteps = 9 * spotsPerTile;
/// It is heard within this distance of that tile's middle.
constexpr std::int64_t callRadius = 7 * unitsPerTile / 4;
/// Someone who is talked into a cup pays this much, compared with what they would otherwise.
constexpr int calledPaysPercent = 135;
/// Samples reach the line, and those who pass within this many steps.
constexpr int sampleSteps = 4 * spotsPerTile;

inline bool isWithinCall(Point point, Cell aim)
{
    return squaredLength(point - centreOfTile(aim)) <= callRadius * callRadius;
}

/// Returns the chance that someone who is not thirsty turns round. People follow a crowd, so it grows with
/// the number who hear the call for the first time.
int temptedByCallPercent(int listeners, int voice);

/// A tile to aim at, and how many would hear a call there for the first time.
struct Group {
    Cell aim;
    int listeners = 0;
};

/// Returns whether a call that reached this walker would be their first, and could win them over.
bool wouldHearCall(const Walker& walker, const Stall& stall);
/// Returns the same, and that a call can be aimed at them.
bool couldBeCalled(const Walker& walker, const Stall& stall);
bool isInEarshot(Cell aim, const Stall& stall);
int listenersAt(Cell aim, const Stall& stall, const Street& street);
/// Returns the groups within earshot, from the nearest to the furthest. Nobody is counted in two.
std::vector<Group> groupsInEarshot(const Stall& stall, const Street& street);
/// Returns where a call goes that is not aimed: to the nearest person who has not heard one.
Cell nearestAim(const Stall& stall, const Street& street);

/// Returns why the seller cannot call at all just now.
Result<void> checkCanCall(const Stall& stall);
Result<void> callOut(Cell aim, Stall& stall, Street& street);
/// Has this percentage of the undecided within earshot look at the player's stand.
void drawPeople(int percent, Street& street);
/// One cup goes round. The line forgets its wait, everyone says what they think, and a passer-by who loves it
/// may come for more. It works once for each person.
Result<void> handOutSamples(Product product, Stall& stall, Street& street);

} // namespace gridcade::lemonade

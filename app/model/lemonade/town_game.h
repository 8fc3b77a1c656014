#pragma once

#include "app/model/storage/records.h"
#include "core/level/saved_game.h"

namespace gridcade::app {

/// What happens when the player goes on.
enum class NextStep : std::uint8_t {
    None, ///< The day has to run first.
    OpenStand,
    NextPlayer,
    StartDay,
    NextDay,
    SeeResult,
    NextTown,
    ToMap,
    ToPack, ///< The last level of a pack has been won.
    StartAgain,
    BeatIt, ///< A game that was only watched has ended.
};

/// What a finished day adds to the player's records.
struct DayScore {
    Record record;
    int stars = 0;
};

/// One game in a town, under either set of rules. It has no clock and stores nothing.
class TownGame {
public:
    virtual ~TownGame() = default;

    virtual std::unique_ptr<TownGame> clone() const = 0;
    /// Returns a new game under the same rules.
    virtual std::unique_ptr<TownGame> restarted(lemonade::SharedAtlas atlas, std::uint64_t seed) const = 0;
    virtual SavedGame saved() const = 0;

    virtual const lemonade::SharedAtlas& atlas() const = 0;
    virtual lemonade::Phase phase() const = 0;
    virtual int dayNumber() const = 0;
    /// Returns null in the morning.
    virtual const lemonade::Day* day() const = 0;
    /// Returns whether the game has begun and is not over.
    virtual bool isUnderWay() const = 0;
    virtual bool canChangeOffer() const = 0;
    virtual bool isWon() const = 0;
    /// Returns what a new game would cost the player, or nothing if it would cost nothing.
    virtual QString lossFromNewGame() const = 0;
    /// Returns whose game is being watched, or nothing if it is the player's own.
    virtual QString watchedPlayer() const { return {}; }
    /// Is called when a day has just ended. Rules that keep no records return nothing.
    virtual std::optional<DayScore> scoreOfDay() const = 0;

    /// Advances the running day by a thirtieth of a second.
    virtual std::vector<lemonade::Event> tick() = 0;
    /// It never returns NextTown, ToMap, ToPack or BeatIt, since only the session knows what follows the
    /// town.
    virtual NextStep nextStep() const = 0;
    /// Ends a morning, a turn or an evening.
    virtual Result<void> moveOn() = 0;

    /// Returns whether moveOn() would start a day, which takes a while in a large town.
    virtual bool startsDayNext() const = 0;
    /// Makes every survey that starting the day or showing the game until then will ask the atlas for.
    virtual void makeSurveys() const = 0;

protected:
    TownGame() = default;
    TownGame(const TownGame&) = default;
    TownGame& operator=(const TownGame&) = default;
};

} // namespace gridcade::app

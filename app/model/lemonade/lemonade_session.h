#pragma once

#include "app/model/game_session.h"
#include "app/model/job.h"
#include "app/model/lemonade/town_game.h"
#include "core/lemonade/action.h"
#include "core/lemonade/summer/summer.h"
#include "editor/lemonade/town_document.h"

namespace gridcade::app {

class RetroRules;

enum class Pace : std::uint8_t { Paused, Normal, Fast, Fastest, Skipping };

/// Leads the player through morning, day and evening in one town. It sets the pace, enters the records, and
/// says when the game is kept. What depends on the rules is left to a TownGame.
class LemonadeSession final : public GameSession {
    Q_OBJECT
public:
    LemonadeSession(editor::TownDocument& document, const SessionContext& context);

    editor::TownDocument& document() const { return m_document; }
    bool isEditing() const { return m_isEditing; }
    /// There is no game until the town has been playable.
    bool hasGame() const { return m_game != nullptr; }
    /// Each of these two returns null unless the game is under those rules.
    const lemonade::Game* businessGame() const;
    const lemonade::RetroGame* retroGame() const;
    /// These two need a game.
    const lemonade::Atlas& atlas() const { return *m_game->atlas(); }
    int dayNumber() const { return m_game->dayNumber(); }
    lemonade::Phase phase() const { return m_game ? m_game->phase() : lemonade::Phase::Over; }
    /// Returns null in the morning.
    const lemonade::Day* day() const { return m_game ? m_game->day() : nullptr; }
    bool isWon() const { return m_game && m_game->isWon(); }

    bool canShop() const { return phase() == lemonade::Phase::Morning; }
    bool canChangeOffer() const { return m_game && m_game->canChangeOffer(); }
    bool isStandOpen() const { return phase() == lemonade::Phase::Day; }
    bool canPlayOn() const;
    /// A large town's day is prepared in the background. Until it begins, everything is refused.
    bool isPreparingDay() const { return m_preparation.isRunning(); }

    /// This is for the business rules.
    Result<void> perform(const lemonade::Action& action);
    /// These two are for the 1979 rules.
    Result<void> changeOrder(int lemonade::RetroOrder::*number, int step);
    Result<void> finishRetro();
    /// Goes on after the game's last day, without end.
    Result<void> playOn();
    NextStep nextStep() const;
    /// Does what nextStep() says.
    Result<void> moveOn();
    Result<void> startBusiness(bool isEndless);
    Result<void> startRetro(int players);

    /// Each of these says what the player would lose by that step, and must agree to first. It returns an
    /// empty string if nothing would be lost.
    QString lossFromNewGame() const;
    QString lossFromMovingOn() const;
    QString lossFromRetry(int morning) const;

    /// Returns null for a town that is played by itself.
    const lemonade::Summer* summer() const { return m_summer ? &*m_summer : nullptr; }
    /// Between two stays there is nothing to play, and the game is only a backdrop.
    bool isOnRoad() const { return m_summer && !m_summer->currentTown(); }
    /// Each of these two gives up a stay in progress, and has another level opened in this one's place.
    Result<void> travelTo(std::size_t town);
    Result<void> startNewSummer();

    Pace pace() const { return m_pace; }
    void setPace(Pace pace);
    /// Pauses, or goes on at the speed that was last chosen.
    void togglePause();
    bool isMoving() const;
    double ticksPerSecond() const;
    /// Advances the day by one tick, even if it is paused.
    void tick();

    void setEditing(bool editing) override;
    bool wouldLoseProgress() const override;
    std::optional<GameInProgress> gameInProgress() const override;
    bool hasGameToSave() const override { return hasGame() && !isWatched(); }
    void keepNow() override;
    bool holdsJourney() const override;
    bool hasResult() const override;
    SharedResult result() const override;

    /// Returns whose game is being watched, or nothing if it is the player's own.
    QString watchedPlayer() const { return m_game ? m_game->watchedPlayer() : QString(); }
    bool isWatched() const { return !watchedPlayer().isEmpty(); }
    bool isTownOfTheDay() const { return dayOfTown().isValid(); }

Q_SIGNALS:
    /// A morning, a turn, a day, an evening or the end has begun. Pointers into the game are no longer valid.
    void phaseBegan();
    /// The player has changed something within the phase.
    void choicesChanged();
    /// A stay has ended, or the town is now played by itself.
    void summerChanged();
    /// The player has watched a game to its end, and wants to play the same.
    void beatWanted();
    void paceChanged();
    void preparationBegan();
    void ticked(const std::vector<gridcade::lemonade::Event>& events);

private:
    Result<void> checkReady() const;
    Result<void> checkNotWatching() const;
    /// Refuses unless the player's own game by the 1979 rules is ready for a choice.
    Result<RetroRules*> ownRetroRules() const;
    /// A game by the 1979 rules lasts as long as the result that it is to beat, and otherwise has no end.
    int lastRetroDay() const;
    bool isLargeTown() const;
    Result<void> start(std::unique_ptr<TownGame> game);
    Result<void> advance();
    void prepareDay();
    void finishDay();
    void enterRecords();
    void enterDailyLog();
    /// Returns no valid date unless this is a town of the day.
    QDate dayOfTown() const;
    /// A town of the day is always played with its day's seed.
    std::uint64_t seedOr(std::uint64_t usual) const;
    void beginPhase(Pace pace);
    void noteChoice();
    void joinSummer(bool isQuickPlay);
    Result<void> endStay();
    Result<void> moveSummerOn(const lemonade::Summer& next);
    void partFromSummer();
    void findRecordKeyAhead();
    const QString& recordKey() const;
    std::optional<LevelSource> nextTown() const;

    editor::TownDocument& m_document;
    Records& m_records;
    SeedSource m_seeds;
    /// Every version of an edited town starts from this seed, so that the versions can be compared.
    std::uint64_t m_firstSeed;
    std::shared_ptr<TownGame> m_game;
    /// This is the summer as it was last read or stored here.
    std::optional<lemonade::Summer> m_summer;
    /// It is found when first needed, since that writes out the whole town.
    mutable QString m_recordKey;
    bool m_isEditing = true;
    /// The player has done something, if only to choose a new game.
    bool m_isWorthKeeping = false;
    Pace m_pace = Pace::Normal;
    /// The speed that each day starts at, and that a pause ends with.
    Pace m_chosenSpeed = Pace::Normal;
    /// These are seconds of the player's time, whatever the pace.
    double m_secondsSinceKept = 0;
    Job m_preparation;
    Job m_recordKeyJob;
};

} // namespace gridcade::app

#pragma once

#include "app/model/daleks/expedition_log.h"
#include "app/model/daleks/high_scores.h"
#include "app/model/daleks/live_game.h"
#include "app/model/storage/storage.h"

namespace gridcade::app {

/// Ever fuller boards under one set of rules, or an expedition. When it is over, the run enters the high
/// scores.
class EndlessRun final : public LiveGame {
    Q_OBJECT
public:
    /// `scores` is the table for the game's rules.
    EndlessRun(daleks::Game game, Origin origin, const ScoreTable& scores, Storage& storage);

    const daleks::RuleSet& rules() const { return *game().ruleSet(); }
    /// Returns whether the run has scored and can be played on, so that ending it would lose something.
    bool isUnderWay() const { return game().position().score > 0 && !game().isOver(); }
    std::int64_t highScore() const override { return m_highScore; }
    /// Returns a finished run's place in the high scores, counted from 1, or 0 if it has none.
    int rank() const { return m_rank; }

    /// An expedition needs one of the prizes that it offers, and any other run takes none.
    void goToNextBoard(std::optional<daleks::Gadget> prize = {});
    /// Enters the score as it stands, as when the run is given up for a new one.
    void enterHighScore();
    /// Sets the name for later scores, and for the one that this run has just entered.
    void setPlayerName(const QString& name);

Q_SIGNALS:
    void fileErrorOccurred(const QString& message);

private:
    void keepResult() override;
    void forgetResult() override;
    void prepareNextBoard();

    ExpeditionLog m_log;
    /// An expedition's next board takes a while to deal, so that is done while this one is played.
    std::optional<daleks::Board> m_nextBoard;
    Job m_dealer;
    std::int64_t m_highScore;
    QString m_scorePath;
    int m_rank = 0;
};

/// Returns the name that the player has given, or else the one that they logged in with.
QString playerNameIn(const Preferences& preferences);
/// Returns the game as a replay, with the player's name and today's date.
daleks::Replay signedReplayOf(const daleks::Game& game, const Preferences& preferences);

} // namespace gridcade::app

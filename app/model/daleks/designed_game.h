#pragma once

#include "app/model/daleks/live_game.h"
#include "app/model/storage/campaign.h"
#include "app/model/storage/daily_log.h"
#include "app/model/storage/storage.h"

namespace gridcade::app {

/// A game on one designed board, such as a puzzle. A win earns a record, and stars if the board has a par.
class DesignedGame final : public LiveGame {
    Q_OBJECT
public:
    DesignedGame(daleks::Game game, Origin origin, const QString& recordKey, Storage& storage);

    const QString& recordKey() const { return m_recordKey; }
    /// Returns null unless this is a puzzle of the campaign.
    const CampaignLevel* puzzle() const;
    /// Returns no valid date unless this is a board of the day.
    QDate day() const { return m_log.dayOf(m_recordKey); }
    /// Returns whether this game is, or was to its end, the first attempt at a board of the day.
    bool isFirstAttempt() const { return m_isFirstAttempt; }
    /// Ends a first attempt that has been begun, as when the board is started again.
    void giveUp();
    std::int64_t highScore() const override { return m_highScore; }

    /// Takes the solver's answer for the board as it starts, which may come after the board has been won.
    void setVerdict(const daleks::Solution& verdict);
    bool isProvedUnwinnable() const;
    std::optional<int> par() const;
    /// Returns 0 unless a board with a par has been won.
    int stars() const;

private:
    void keepResult() override;
    void noteHelp() override;

    QString m_recordKey;
    Records& m_records;
    DailyLog m_log{m_records};
    bool m_isFirstAttempt = day().isValid() && !m_log.attemptOn(day());
    std::int64_t m_highScore;
    daleks::Solution m_verdict;
};

} // namespace gridcade::app

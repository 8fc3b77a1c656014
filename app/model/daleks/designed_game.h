#pragma once

#include "app/model/daleks/live_game.h"
#include "app/model/storage/campaign.h"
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
    std::int64_t highScore() const override { return m_highScore; }

    /// Takes the solver's answer for the board as it starts, which may come after the board has been won.
    void setVerdict(const daleks::Solution& verdict);
    bool isProvedUnwinnable() const;
    std::optional<int> par() const;
    /// Returns 0 unless a board with a par has been won.
    int stars() const;

private:
    void keepResult() override;

    QString m_recordKey;
    Records& m_records;
    std::int64_t m_highScore;
    daleks::Solution m_verdict;
};

} // namespace gridcade::app

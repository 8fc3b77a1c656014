#pragma once

#include "app/model/lemonade/business_rules.h"
#include "core/lemonade/recording.h"

namespace gridcade::app {

/// Another player's game, acted out from its recording. Whoever watches only sets the pace: each morning
/// waits with its choices made, and each evening with its paper.
class WatchedBusiness final : public BusinessRules {
public:
    WatchedBusiness(lemonade::SharedAtlas atlas, lemonade::Recording recording, QString player);

    std::unique_ptr<TownGame> clone() const override { return std::make_unique<WatchedBusiness>(*this); }
    bool isUnderWay() const override { return false; }
    QString lossFromNewGame() const override { return {}; }
    QString watchedPlayer() const override { return m_player; }
    std::optional<DayScore> scoreOfDay() const override { return std::nullopt; }
    std::vector<lemonade::Event> tick() override;
    Result<void> moveOn() override;

private:
    bool isNext(lemonade::Verb verb) const;
    /// Takes the actions up to the next one that lets time pass.
    void actUntilWait();

    std::vector<lemonade::Action> m_actions;
    std::size_t m_next = 0;
    QString m_player;
};

} // namespace gridcade::app

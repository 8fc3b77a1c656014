#pragma once

#include "app/model/lemonade/retro_rules.h"
#include "core/lemonade/retro/retro_recording.h"

namespace gridcade::app {

/// Another player's game by the 1979 rules. Each morning waits with that player's order given.
class WatchedRetro final : public RetroRules {
public:
    WatchedRetro(lemonade::SharedAtlas atlas, lemonade::RetroRecording recording, QString player);

    std::unique_ptr<TownGame> clone() const override { return std::make_unique<WatchedRetro>(*this); }
    bool isUnderWay() const override { return false; }
    QString lossFromNewGame() const override { return {}; }
    QString watchedPlayer() const override { return m_player; }
    Result<void> moveOn() override;

private:
    void giveOrder();

    std::vector<lemonade::RetroOrder> m_orders;
    QString m_player;
};

} // namespace gridcade::app

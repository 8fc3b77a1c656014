#pragma once

#include "app/lemonade/play_controls.h"

namespace gridcade::app {

/// The controls for the 1979 rules. They are in force only while the session has such a game.
class RetroControls final : public PlayControls {
    Q_OBJECT
public:
    using PlayControls::PlayControls;

    void changeOrder(int lemonade::RetroOrder::*number, int step);
    void finish() { reportRefusal(session().finishRetro()); }
    bool canFinish() const;

    void changePrice(int steps) override { changeOrder(&lemonade::RetroOrder::price, steps); }
    void updateScene() override;
    QString keyHints() const override;
    QString tip() const override;
};

} // namespace gridcade::app

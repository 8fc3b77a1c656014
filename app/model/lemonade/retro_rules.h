#pragma once

#include "app/model/lemonade/town_game.h"

#include <QCoreApplication>

namespace gridcade::app {

/// A game under the 1979 rules, in which each player only gives an order in the morning.
class RetroRules : public TownGame {
    Q_DECLARE_TR_FUNCTIONS(RetroRules)
public:
    explicit RetroRules(lemonade::RetroGame game) : m_game(std::move(game)) {}

    const lemonade::RetroGame& state() const { return m_game; }
    /// Changes one number of the current player's order. A large step goes as far as the cash does.
    Result<void> changeOrder(int lemonade::RetroOrder::*number, int step);
    Result<void> finish() { return m_game.finish(); }
    Result<void> playOn() { return m_game.playOn(); }

    std::unique_ptr<TownGame> clone() const override { return std::make_unique<RetroRules>(m_game); }
    std::unique_ptr<TownGame> restarted(lemonade::SharedAtlas atlas, std::uint64_t seed) const override;
    SavedGame saved() const override { return m_game; }

    const lemonade::SharedAtlas& atlas() const override { return m_game.sharedAtlas(); }
    lemonade::Phase phase() const override { return m_game.phase(); }
    int dayNumber() const override { return m_game.dayNumber(); }
    const lemonade::Day* day() const override { return m_game.day(); }
    bool isUnderWay() const override { return m_game.hasBegun() && phase() != lemonade::Phase::Over; }
    bool canChangeOffer() const override;
    bool isWon() const override { return false; }
    QString lossFromNewGame() const override;
    std::optional<DayScore> scoreOfDay() const override { return std::nullopt; }

    std::vector<lemonade::Event> tick() override;
    NextStep nextStep() const override;
    Result<void> moveOn() override;
    bool startsDayNext() const override;
    void makeSurveys() const override;

protected:
    Result<void> setOrder(const lemonade::RetroOrder& order) { return m_game.setOrder(order); }

private:
    lemonade::RetroGame m_game;
};

} // namespace gridcade::app

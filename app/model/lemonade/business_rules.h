#pragma once

#include "app/model/lemonade/town_game.h"
#include "core/lemonade/action.h"

#include <QCoreApplication>

namespace gridcade::app {

/// A game under the business rules, in which everything that the player does is a lemonade::Action.
class BusinessRules : public TownGame {
    Q_DECLARE_TR_FUNCTIONS(BusinessRules)
public:
    explicit BusinessRules(lemonade::Game game) : m_game(std::move(game)) {}

    const lemonade::Game& state() const { return m_game; }
    Result<void> perform(const lemonade::Action& action);
    /// Returns what going back to that morning would cost, or nothing if only the last day is played again.
    QString lossFromRetry(int morning) const;

    std::unique_ptr<TownGame> clone() const override { return std::make_unique<BusinessRules>(m_game); }
    std::unique_ptr<TownGame> restarted(lemonade::SharedAtlas atlas, std::uint64_t seed) const override;
    SavedGame saved() const override { return m_game; }

    const lemonade::SharedAtlas& atlas() const override { return m_game.sharedAtlas(); }
    lemonade::Phase phase() const override { return m_game.phase(); }
    int dayNumber() const override { return m_game.business().day(); }
    const lemonade::Day* day() const override { return m_game.day(); }
    bool isUnderWay() const override { return m_game.hasBegun() && phase() != lemonade::Phase::Over; }
    bool canChangeOffer() const override;
    bool isWon() const override;
    QString lossFromNewGame() const override;
    std::optional<DayScore> scoreOfDay() const override;

    std::vector<lemonade::Event> tick() override;
    NextStep nextStep() const override;
    Result<void> moveOn() override;
    bool startsDayNext() const override;
    void makeSurveys() const override;

private:
    lemonade::Game m_game;
};

} // namespace gridcade::app

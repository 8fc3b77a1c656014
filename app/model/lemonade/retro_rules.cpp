#include "app/model/lemonade/retro_rules.h"

#include "app/model/lemonade/retro_standings.h"

namespace gridcade::app {

using namespace lemonade;

Result<void> RetroRules::changeOrder(int RetroOrder::*number, int step)
{
    if (!canChangeOffer())
        return fail(tr("That is for the morning."));
    const RetroOrder before = m_game.current().order;
    RetroOrder order = before;
    order.*number += step;
    const Result<void> changed = m_game.setOrder(order);
    if (!changed)
        return step > 1 ? changeOrder(number, step - 1) : changed;
    if (m_game.current().order != before)
        return {};
    return fail(step > 0 ? tr("That is as high as it goes.") : tr("That is as low as it goes."));
}

std::unique_ptr<TownGame> RetroRules::restarted(SharedAtlas atlas, std::uint64_t seed) const
{
    const auto players = static_cast<int>(m_game.players().size());
    return std::make_unique<RetroRules>(RetroGame(std::move(atlas), seed, players, m_game.lastDay()));
}

bool RetroRules::canChangeOffer() const
{
    return phase() == Phase::Morning;
}

QString RetroRules::lossFromNewGame() const
{
    if (m_game.canPlayOn())
        return tr("After a new game has begun, this one cannot be played on.");
    return isUnderWay() ? tr("A new game ends the one that you are in.") : QString();
}

std::vector<Event> RetroRules::tick()
{
    return m_game.day()->tick();
}

NextStep RetroRules::nextStep() const
{
    switch (phase()) {
    case Phase::Morning: return hasLastTurn(m_game) ? NextStep::StartDay : NextStep::NextPlayer;
    case Phase::Day: return NextStep::None;
    case Phase::Evening: return dayNumber() == m_game.lastDay() ? NextStep::SeeResult : NextStep::NextDay;
    case Phase::Over: break;
    }
    return NextStep::StartAgain;
}

Result<void> RetroRules::moveOn()
{
    m_game.moveOn();
    return {};
}

bool RetroRules::startsDayNext() const
{
    // All orders are given first, and then each player's day is acted out in turn.
    if (phase() == Phase::Morning)
        return hasLastTurn(m_game);
    return phase() == Phase::Day && !hasLastTurn(m_game);
}

void RetroRules::makeSurveys() const
{
    m_game.atlas().survey(0, false);
}

} // namespace gridcade::app

#include "app/model/lemonade/business_rules.h"

#include "core/lemonade/apply.h"

namespace gridcade::app {

using namespace lemonade;

Result<void> BusinessRules::perform(const Action& action)
{
    if (const auto applied = apply(m_game, action); !applied)
        return fail(applied.error());
    return {};
}

QString BusinessRules::lossFromRetry(int morning) const
{
    const int lastPlayed = day() ? dayNumber() : dayNumber() - 1;
    if (morning >= lastPlayed)
        return {};
    return tr("Going back to day %1 undoes the days after it too.").arg(morning);
}

std::unique_ptr<TownGame> BusinessRules::restarted(SharedAtlas atlas, std::uint64_t seed) const
{
    // An edited town may have gained a goal, so it is played for that.
    const bool isEndless = atlas == m_game.sharedAtlas() && m_game.isEndless();
    return std::make_unique<BusinessRules>(Game(std::move(atlas), seed, isEndless));
}

bool BusinessRules::canChangeOffer() const
{
    return phase() == Phase::Morning || phase() == Phase::Day;
}

bool BusinessRules::isWon() const
{
    return phase() == Phase::Over && m_game.stars() > 0;
}

QString BusinessRules::lossFromNewGame() const
{
    if (phase() == Phase::Over)
        return tr("After a new game has begun, this one's mornings cannot be retried.");
    return isUnderWay() ? tr("A new game ends the one that you are in.") : QString();
}

std::optional<DayScore> BusinessRules::scoreOfDay() const
{
    return DayScore{{m_game.business().books().profit(), dayNumber()}, m_game.stars()};
}

std::vector<Event> BusinessRules::tick()
{
    return apply(m_game, {Verb::Wait, 1}).value();
}

NextStep BusinessRules::nextStep() const
{
    const bool isLastDay = !m_game.isEndless() && dayNumber() == m_game.atlas().scenario().days;
    switch (phase()) {
    case Phase::Morning: return NextStep::OpenStand;
    case Phase::Day: return NextStep::None;
    case Phase::Evening: return isLastDay ? NextStep::SeeResult : NextStep::NextDay;
    case Phase::Over: break;
    }
    return NextStep::StartAgain;
}

Result<void> BusinessRules::moveOn()
{
    return perform({phase() == Phase::Evening ? Verb::Next : Verb::Open});
}

bool BusinessRules::startsDayNext() const
{
    return phase() == Phase::Morning && m_game.business().cupsLeft() > 0;
}

void BusinessRules::makeSurveys() const
{
    m_game.survey(m_game.business().site());
    if (const auto occasion = m_game.occasion())
        m_game.survey(occasion->site);
    // A rival who roams surveys every site to choose his own.
    std::ignore = m_game.rivalSite();
}

} // namespace gridcade::app

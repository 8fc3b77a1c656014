#include "core/lemonade/game.h"

namespace gridcade::lemonade {

Game::Game(SharedAtlas atlas, std::uint64_t seed, bool isEndless)
    : m_atlas(std::move(atlas)), m_seed(seed), m_isEndless(isEndless),
      m_dawns{Business(m_atlas->scenario().startCash)}, m_morning(m_dawns.front())
{
}

Phase Game::phase() const
{
    if (m_day)
        return m_day->isOver() ? Phase::Evening : Phase::Day;
    const int lastDay = isEndless() ? mostDays : m_atlas->scenario().days;
    return m_morning.day() > lastDay || m_morning.isBankrupt() ? Phase::Over : Phase::Morning;
}

int Game::stars() const
{
    const int days = m_atlas->scenario().days;
    const bool isLastEvening = business().day() == days && phase() == Phase::Evening;
    if (days == 0 || (business().day() <= days && !isLastEvening))
        return 0;
    const Cents cash = isLastEvening ? business().cash() : m_dawns[days].books().openingCash;
    return static_cast<int>(std::ranges::count_if(starTargets(m_atlas->scenario()),
                                                  [&](Cents target) { return cash >= target; }));
}

std::optional<Occasion> Game::occasion() const
{
    return occasionOn(m_morning.day(), m_atlas->scenario(), m_atlas->sites().size(), m_seed);
}

const Survey& Game::survey(std::size_t site) const
{
    return m_atlas->survey(site, isWeekend(m_morning.day(), m_atlas->scenario()));
}

Result<void> Game::checkSignTile(Cell tile) const
{
    const Town& town = m_atlas->town();
    if (m_atlas->terrain().factor(tile) == 0 || carriesCars(town.groundAt(tile)))
        return fail(Text::tr("A sign needs open ground, off the road."));
    if (!isSafeToStandOn(town.groundAt(tile)))
        return fail(Text::tr("A sign cannot stand on the rails."));
    if (!survey(m_morning.site()).allowsSign(tile))
        return fail(Text::tr("That is too far from the stand."));
    return {};
}

Result<void> Game::toggleSign(Cell tile)
{
    if (std::ranges::count(m_morning.signs(), tile) == 0)
        return checkSignTile(tile).and_then([&] { return m_morning.placeSign(tile); });
    m_morning.removeSign(tile);
    return {};
}

void Game::open(bool isWatched)
{
    DayPlan plan = planDay(*m_atlas, m_morning, m_seed);
    if (!isWatched)
        plan.trafficSeed.reset();
    m_day.emplace(m_atlas, m_morning, std::move(plan));
}

void Game::goToNextMorning()
{
    m_morning = business();
    m_day.reset();
    m_morning.startNextDay(m_atlas->sites()[m_morning.site()].rent);
    m_dawns.push_back(m_morning);
}

void Game::retry(int day)
{
    m_dawns.resize(std::clamp<std::size_t>(day, 1, m_dawns.size()));
    m_morning = m_dawns.back();
    m_day.reset();
}

void Game::archive(JsonArchive& archive)
{
    const std::size_t sites = m_atlas->sites().size();
    archive.seed("seed", m_seed);
    archive.flag("endless", m_isEndless);
    archive.list("dawns", m_dawns, mostDays + 1, [&](JsonArchive& dawn, Business& business) {
        business.archive(dawn, sites);
        dawn.require(business.day() == &business - m_dawns.data() + 1, Text::tr("the days are out of order"));
    });
    archive.object("morning", [&](JsonArchive& morning) { m_morning.archive(morning, sites); });
    archive.require(m_morning.day() == std::ssize(m_dawns),
                    Text::tr("the morning does not follow the days before it"));
    if (archive.hasFailed() || !archive.has("today", m_day.has_value()))
        return;
    if (archive.isReading())
        open();
    archive.object("today", [&](JsonArchive& today) { day()->archive(today); });
}

} // namespace gridcade::lemonade

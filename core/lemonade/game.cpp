#include "core/lemonade/game.h"

#include "core/lemonade/people/cast.h"
#include "core/lemonade/people/rival.h"
#include "core/lemonade/recording.h"
#include "core/lemonade/saving/business_archive.h"
#include "core/lemonade/saving/ranges.h"

namespace gridcade::lemonade {
namespace {

Business businessOnArrival(const Scenario& scenario, const std::optional<Company>& company)
{
    return company ? Business(company->cash, company->kit)
                   : Business(scenario.startCash, scenario.programme.kit);
}

} // namespace

Game::Game(SharedAtlas atlas, std::uint64_t seed, bool isEndless, std::optional<Company> company)
    : m_atlas(std::move(atlas)), m_seed(seed), m_isEndless(isEndless), m_company(std::move(company)),
      m_dawns{businessOnArrival(m_atlas->scenario(), m_company)},
      m_rivalDawns{rivalOnArrival(m_atlas->scenario())}, m_morning(m_dawns.front())
{
}

Phase Game::phase() const
{
    if (m_day)
        return m_day->isOver() ? Phase::Evening : Phase::Day;
    const int lastDay = isEndless() ? mostDays : m_atlas->scenario().days;
    return m_morning.day() > lastDay || m_morning.isBankrupt() ? Phase::Over : Phase::Morning;
}

const Business& Game::judgedBusiness() const
{
    const int days = m_atlas->scenario().days;
    return days > 0 && business().day() > days ? m_dawns[days] : business();
}

int Game::stars() const
{
    const Scenario& scenario = m_atlas->scenario();
    if (const std::vector<Objective>& objectives = scenario.programme.objectives; !objectives.empty()) {
        const Tally tally = judgedBusiness().tally();
        return static_cast<int>(
            std::ranges::count_if(objectives, [&](const Objective& each) { return isMet(each, tally); }));
    }
    const bool isLastEvening = business().day() == scenario.days && phase() == Phase::Evening;
    if (scenario.days == 0 || (business().day() <= scenario.days && !isLastEvening))
        return 0;
    const Cents cash = isLastEvening ? business().cash() : judgedBusiness().books().openingCash;
    return static_cast<int>(
        std::ranges::count_if(starTargets(scenario), [&](Cents target) { return cash >= target; }));
}

Agenda Game::agenda(int daysAhead) const
{
    return agendaFor(m_morning.day() + daysAhead, *m_atlas, m_seed, daysAhead);
}

std::vector<Agenda> Game::agendas() const
{
    std::vector<Agenda> days{agenda()};
    const int lastDay = isEndless() ? mostDays : m_atlas->scenario().days;
    for (int ahead = 1; ahead < daysForecast && m_morning.day() + ahead <= lastDay; ++ahead)
        days.push_back(agenda(ahead));
    return days;
}

std::optional<std::size_t> Game::rivalSite() const
{
    if (m_day)
        return m_day->street().plan.rivalSite;
    return rivalSiteOn(agenda(), *m_atlas, m_morning, m_rivalDawns.back(), m_seed);
}

std::optional<std::size_t> Game::rivalExpected() const
{
    const std::optional<std::size_t> site = rivalSite();
    const bool isOut = m_day && m_day->rival();
    return site && (isOut || comesToo(m_atlas->scenario(), *site, business().site())) ? site : std::nullopt;
}

std::optional<Cents> Game::rivalsPrice() const
{
    const std::optional<CastMember> who = namedRival(m_atlas->scenario());
    if (!who || !hasFinishedStory(*who, business().kit()) || business().kit().ownsRival)
        return std::nullopt;
    return buyOutPrice(m_rivalDawns.back());
}

const Survey& Game::survey(std::size_t site) const
{
    return m_atlas->survey(site, isWeekend(m_morning.day(), m_atlas->scenario()));
}

std::vector<Mark> Game::timeline() const
{
    return m_day ? m_day->timeline()
                 : timelineOf(agenda(), m_morning, *m_atlas, m_atlas->trainloads(m_morning.site()));
}

Business& Game::morning()
{
    m_isAsVersion1 = false;
    return m_morning;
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
    if (!isAmong(tile, m_morning.signs()))
        return checkSignTile(tile).and_then([&] { return morning().placeSign(tile); });
    morning().removeSign(tile);
    return {};
}

void Game::open(bool isWatched)
{
    DayPlan plan = planDay(*m_atlas, morning(), m_seed);
    if (const std::optional<std::size_t> site = rivalSite())
        addRival(plan, *site, m_rivalDawns.back(), *m_atlas, m_seed);
    if (!isWatched)
        plan.trafficSeed.reset();
    m_day.emplace(m_atlas, m_morning, std::move(plan));
}

Day* Game::day()
{
    m_isAsVersion1 = false;
    return m_day ? &*m_day : nullptr;
}

void Game::goToNextMorning()
{
    const Stall* cart = day()->street().stallOf(Vendor::Rival);
    Business rival = cart ? cart->business : m_rivalDawns.back();
    rival.startNextDay(std::vector<Cents>(m_atlas->sites().size()));
    m_rivalDawns.push_back(std::move(rival));

    m_morning = business();
    m_day.reset();
    m_morning.startNextDay(rentsOn(m_morning.day() + 1, *m_atlas, m_morning.kit(), m_seed));
    m_dawns.push_back(m_morning);
}

void Game::retry(int day)
{
    m_dawns.resize(std::clamp<std::size_t>(day, 1, m_dawns.size()));
    m_rivalDawns.resize(m_dawns.size());
    morning() = m_dawns.back();
    m_day.reset();
}

void Game::playOn()
{
    m_isEndless = true;
}

void Game::record(const Action& action)
{
    if (!m_actions)
        return;
    if (action.verb == Verb::Wait && !m_actions->empty() && m_actions->back().verb == Verb::Wait)
        m_actions->back().number = std::min(m_actions->back().number + action.number, longerThanAnyDay);
    else
        m_actions->push_back(action);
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
    if (archive.version() >= 2)
        archiveVersion2(archive);
    else
        m_actions.reset();
    m_rivalDawns.resize(std::max<std::size_t>(m_dawns.size(), 1), rivalOnArrival(m_atlas->scenario()));
    if (!archive.hasFailed() && archive.has("today", m_day.has_value())) {
        if (archive.isReading())
            open();
        archive.object("today", [&](JsonArchive& today) { day()->archive(today); });
    }
    m_isAsVersion1 = archive.version() == 1;
}

void Game::archiveVersion2(JsonArchive& archive)
{
    archive.optional("company", m_company, [&](std::string_view key, Company& company) {
        archive.object(key, [&](JsonArchive& inner) { archiveCompany(inner, company); });
    });
    if (m_atlas->scenario().rivalAfter > 0)
        archive.list("rivalDawns", m_rivalDawns, mostDays + 1, [&](JsonArchive& dawn, Business& rival) {
            rival.archive(dawn, m_atlas->sites().size());
        });
    archive.optional("actions", m_actions, [&](std::string_view key, std::vector<Action>& actions) {
        archiveActions(archive, key, actions);
    });
}

void archiveCompany(JsonArchive& archive, Company& company)
{
    archive.number("cash", company.cash, 0, mostMoney);
    archive.object("kit", [&](JsonArchive& kit) { archiveKit(kit, company.kit); });
}

} // namespace gridcade::lemonade

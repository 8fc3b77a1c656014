#include "app/lemonade/editing/scenario/town_tester.h"

#include <mutex>

namespace gridcade::app {

using namespace lemonade;

namespace {

/// Leaves out what makes no difference to how a town is played.
Scenario scenarioAsTested(Scenario scenario)
{
    scenario.days = usualLength(scenario);
    for (const auto goal : {&Scenario::goal, &Scenario::twoStars, &Scenario::threeStars})
        setField(scenario, goal, 0);
    scenario.programme.objectives.clear();
    return scenario;
}

std::shared_ptr<const Town> townAsTested(Town town)
{
    town.scenario = scenarioAsTested(town.scenario);
    return std::make_shared<const Town>(std::move(town));
}

bool playsAlike(const Town& tested, const Town& town)
{
    return tested.scenario == scenarioAsTested(town.scenario) && tested.layout == town.layout &&
           tested.ground == town.ground && tested.objects == town.objects && tested.ownTypes == town.ownTypes;
}

bool isCheapToRate(const Town& town)
{
    constexpr std::size_t mostTiles = 20'000;
    constexpr int mostWalks = 8'000;
    return town.ground.values().size() <= mostTiles &&
           town.scenario.walkers * std::min(town.scenario.days, longestRatedDays) <= mostWalks;
}

} // namespace

/// The test writes this on its own thread, and the window collects it.
struct TownTester::Progress {
    std::mutex mutex;
    Rating rating;
};

TownTester::TownTester(editor::TownDocument& document) : m_document(document)
{
    m_collecting.setInterval(250);
    connect(&m_collecting, &QTimer::timeout, this, &TownTester::collectProgress);
    m_settling.setSingleShot(true);
    m_settling.setInterval(1500);
    connect(&m_settling, &QTimer::timeout, this, &TownTester::startQuickRating);
    connect(&document, &editor::Document::changed, this, &TownTester::followDocument);
}

Result<void> TownTester::start()
{
    const auto town = townAsTested(m_document.town());
    if (const std::vector<Problem> found = problems(*town); !found.empty())
        return fail(found.front().text);
    m_test = {.town = town, .isFresh = true};
    m_progress = std::make_shared<Progress>();
    m_testJob.start(
        [town, progress = m_progress](const std::stop_token& stop) {
            const auto report = [&](const Rating& soFar) {
                const std::scoped_lock lock(progress->mutex);
                progress->rating = soFar;
            };
            return rateTown(*town, usualRatingSeeds, report, stop);
        },
        [this](Rating rating) {
            m_collecting.stop();
            m_test.rating = std::move(rating);
            Q_EMIT changed();
        });
    m_collecting.start();
    planQuickRating();
    Q_EMIT changed();
    return {};
}

void TownTester::stop()
{
    if (!isRunning())
        return;
    m_testJob.cancel();
    m_collecting.stop();
    collectProgress();
    planQuickRating();
}

void TownTester::collectProgress()
{
    {
        const std::scoped_lock lock(m_progress->mutex);
        m_test.rating = m_progress->rating;
    }
    Q_EMIT changed();
}

int TownTester::gamesPlayed() const
{
    std::size_t games = 0;
    for (const std::vector<Trial>& trials : m_test.rating.trials)
        games += trials.size();
    return static_cast<int>(games);
}

std::optional<Difficulty> TownTester::verdict() const
{
    const Scenario& scenario = m_document.town().scenario;
    if (targetsOf(scenario).empty())
        return std::nullopt;
    for (const Record* record : {&m_test, &m_quick}) {
        if (!record->isFresh || !record->rating.hasEstimate())
            continue;
        // Goals may yet turn out too easy until a lazy player has tried them.
        const Difficulty difficulty = difficultyOf(record->rating, scenario);
        if (difficulty != Difficulty::Fair || !record->rating.of(BuiltIn::Blind).empty())
            return difficulty;
    }
    return std::nullopt;
}

void TownTester::followDocument()
{
    if (m_document.isInGesture())
        return;
    for (Record* record : {&m_test, &m_quick})
        record->isFresh = record->town && playsAlike(*record->town, m_document.town());
    if (!m_test.isFresh)
        stop();
    planQuickRating();
    Q_EMIT changed();
}

void TownTester::setWatching(bool watches)
{
    m_watches = watches;
    planQuickRating();
}

void TownTester::planQuickRating()
{
    const bool isWanted = m_watches && !isRunning();
    if (m_quickJob.isRunning() && (!isWanted || !m_quick.isFresh)) {
        m_quickJob.cancel();
        m_quick = {};
    }
    if (isWanted)
        m_settling.start();
    else
        m_settling.stop();
}

void TownTester::startQuickRating()
{
    const Town& edited = m_document.town();
    if (m_quick.isFresh || verdict() || targetsOf(edited.scenario).empty() || !isCheapToRate(edited) ||
        m_document.isInGesture())
        return;
    m_quick = {.town = townAsTested(edited), .isFresh = true};
    m_quickJob.start(
        [town = m_quick.town](const std::stop_token& stop) {
            return problems(*town).empty() ? rateQuickly(*town, stop) : Rating();
        },
        [this](Rating rating) {
            m_quick.rating = std::move(rating);
            Q_EMIT changed();
        });
}

} // namespace gridcade::app

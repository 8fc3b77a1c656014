#include "app/model/life/soup_search.h"

#include "core/life/analysis/census.h"
#include "core/life/analysis/search.h"
#include "core/life/formats/apgcode.h"
#include "editor/life/life_document.h"

#include <QThread>
#include <mutex>

namespace gridcade::app {

struct SoupSearch::Progress {
    /// The user's Stop sets this and leaves the job alone, since a cancelled job delivers no results.
    std::atomic<bool> shouldStop = false;
    std::mutex mutex;
    std::optional<life::SearchResults> latest;
};

SoupSearch::SoupSearch()
{
    m_poll.setInterval(50);
    connect(&m_poll, &QTimer::timeout, this, &SoupSearch::pollProgress);
}

void SoupSearch::start(const life::Rule& rule, life::SeedRange seeds, int symmetry)
{
    m_progress = std::make_shared<Progress>();
    m_firstSeed = seeds.first;
    m_sinceStart.start();

    life::SearchOptions options{editor::withoutGrid(rule), seeds, QThread::idealThreadCount()};
    options.symmetry = symmetry;
    options.onProgress = [progress = m_progress,
                          sinceReport = m_sinceStart](const life::SearchResults& results) mutable {
        // The other threads wait while the results are copied, so that is done rarely.
        if (!sinceReport.hasExpired(300))
            return;
        sinceReport.start();
        const std::scoped_lock lock(progress->mutex);
        progress->latest = results;
    };
    const auto search = [options, progress = m_progress](const std::stop_token& stop) {
        const std::stop_callback setFlag(stop, [&] { progress->shouldStop = true; });
        return life::searchSoups(options, progress->shouldStop);
    };
    m_job.start(search, [this](const Result<life::SearchResults>& results) { finish(results); });
    m_poll.start();
    setResults({options.rule});
    Q_EMIT runningChanged();
}

void SoupSearch::stop()
{
    if (m_progress)
        m_progress->shouldStop = true;
}

void SoupSearch::pollProgress()
{
    std::unique_lock lock(m_progress->mutex);
    auto latest = std::exchange(m_progress->latest, std::nullopt);
    lock.unlock();
    if (latest)
        setResults(std::move(*latest));
}

void SoupSearch::finish(const Result<life::SearchResults>& results)
{
    m_poll.stop();
    if (results)
        setResults(*results);
    else
        Q_EMIT failed(results.error().cause);
    Q_EMIT runningChanged();
}

void SoupSearch::setResults(life::SearchResults results)
{
    m_results = std::move(results);
    m_soupsPerSecond = m_results.soups() * 1000 / (m_sinceStart.elapsed() + 1);
    Q_EMIT resultsChanged();
}

std::int64_t SoupSearch::nextSeed() const
{
    return m_results.seeds.empty() ? m_firstSeed : m_results.seeds.back().last + 1;
}

LoadedLevel SoupSearch::levelOf(std::int64_t seed, const QString& findName) const
{
    const Credits credits{
        .title = tr("Soup %1").arg(seed),
        .description = findName.isEmpty() ? tr("This soup did not settle.")
                                          : tr("Found here: %1. Take a census to see where.").arg(findName)};
    return {{life::searchSoup(seed, m_results.rule, m_results.symmetry), credits}};
}

life::Snapshot SoupSearch::patternOf(const std::string& apgcode, std::int64_t seed) const
{
    if (const auto cells = life::cellsOfApgcode(apgcode))
        return {*cells, m_results.rule};
    const life::Snapshot soup = life::searchSoup(seed, m_results.rule, m_results.symmetry);
    const life::Census census = life::takeCensus(soup, life::soupLimits.generations, false);
    const auto entry = std::ranges::find(census.entries, apgcode, &life::CensusEntry::apgcode);
    return {entry == census.entries.end() ? life::Cells() : entry->picture, m_results.rule};
}

} // namespace gridcade::app

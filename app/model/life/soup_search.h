#pragma once

#include "app/model/job.h"
#include "core/level/level_file.h"
#include "core/life/analysis/search_results.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gridcade::app {

/// Runs random soups in the background, and counts what they leave.
class SoupSearch : public QObject {
    Q_OBJECT
public:
    SoupSearch();

    /// The soups run on an endless plane, whatever grid the rule has.
    void start(const life::Rule& rule, life::SeedRange seeds, int symmetry = 0);
    /// Ends the search soon, and keeps what it has found.
    void stop();
    bool isRunning() const { return m_job.isRunning(); }

    const life::SearchResults& results() const { return m_results; }
    std::int64_t soupsPerSecond() const { return m_soupsPerSecond; }
    /// Returns the first seed that the search did not come to.
    std::int64_t nextSeed() const;
    /// Returns the soup that made a find, as a level. Without a find's name, it is one that did not settle.
    LoadedLevel levelOf(std::int64_t seed, const QString& findName) const;
    /// Returns a find by itself. If its code holds no shape, the object is taken from its soup's census.
    life::Snapshot patternOf(const std::string& apgcode, std::int64_t seed) const;

Q_SIGNALS:
    void runningChanged();
    void resultsChanged();
    void failed(const QString& cause);

private:
    /// The search's threads share only this with the window's, since they may outlive the SoupSearch.
    struct Progress;

    void pollProgress();
    void finish(const Result<life::SearchResults>& results);
    void setResults(life::SearchResults results);

    life::SearchResults m_results;
    std::int64_t m_firstSeed = 0;
    std::int64_t m_soupsPerSecond = 0;
    std::shared_ptr<Progress> m_progress;
    QElapsedTimer m_sinceStart;
    QTimer m_poll;
    Job m_job;
};

} // namespace gridcade::app

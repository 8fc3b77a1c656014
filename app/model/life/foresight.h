#pragma once

#include "app/model/job.h"
#include "core/life/analysis/placement.h"
#include "editor/controller.h"
#include "editor/life/life_document.h"

#include <QTimer>

namespace gridcade::app {

/// Works out in the background what the floating piece would do if it were put down, and where else it might
/// go.
class Foresight : public QObject {
    Q_OBJECT
public:
    explicit Foresight(editor::Controller& controller);

    /// A pattern that runs has no outcome to wait for, so nothing is foreseen until it stops.
    void setRunning(bool running);

    const life::Ghost& ghost() const { return m_ghost; }
    /// While this is false, the ghost is still that of an earlier place.
    bool isGhostCurrent() const { return !m_ghostJob.isRunning(); }
    /// These are the lanes of the ships that are on the board already.
    const std::vector<life::Lane>& lanes() const { return m_lanes; }
    /// A circuit part shows its signal and its product, and their lanes.
    const life::Cells& marks() const { return m_marks; }
    const std::vector<life::Lane>& markedLanes() const { return m_markedLanes; }
    /// Returns a sentence or two, or nothing until the verdict is known.
    const QString& verdict() const { return m_verdict; }

    bool canFindPlace() const;
    /// Searches for places, and holds the piece at the best. Once it has some, it goes on by this many.
    void findPlace(int step);
    bool isSearching() const { return m_search.isRunning(); }
    bool offersPlace() const { return !m_places.empty(); }

Q_SIGNALS:
    void ghostChanged();
    /// The verdict has changed, or a search has begun or ended.
    void verdictChanged();

private:
    void follow();
    void followPattern();
    void computeGhost();
    void computeVerdict();
    void offer(std::size_t place);
    void setVerdict(const QString& verdict);

    editor::Controller& m_controller;
    editor::LifeDocument& m_document;
    bool m_isRunning = false;
    /// These two are what the results are for. The piece is empty if none floats.
    life::Snapshot m_pattern;
    life::Cells m_piece;

    life::Ghost m_ghost;
    bool m_isGhostStale = false;
    std::vector<life::Lane> m_lanes;
    life::Cells m_marks;
    std::vector<life::Lane> m_markedLanes;
    QString m_verdict;
    std::vector<life::Placement> m_places;
    std::size_t m_offered = 0;

    QTimer m_rest;
    Job m_ghostJob;
    Job m_lanesJob;
    Job m_verdictJob;
    Job m_search;
};

} // namespace gridcade::app

#pragma once

#include "app/model/job.h"
#include "app/model/storage/records.h"

#include <QTimer>

namespace gridcade::app {

/// Returns the apgcodes of the objects that stand apart and are still there a little later. A spark of a
/// reaction may look like a blinker or a boat for one generation.
QSet<QString> lastingKindsIn(const life::Snapshot& pattern, const std::atomic<bool>& cancel);

/// The objects of Conway's rule that the player has found. An object is found when a run makes it, and not
/// when it is drawn.
class FieldGuide : public QObject {
    Q_OBJECT
public:
    explicit FieldGuide(Records& records);

    /// Returns their apgcodes, in the order of finding.
    QStringList found() const;
    /// Returns what the guide has a place for: the natural objects, commonest first, and then any other
    /// finds.
    QStringList entries() const;

    /// Has `now` searched in a moment, in the background. Kinds of object that `start` has are not finds.
    void lookSoon(const life::Snapshot& start, const life::Snapshot& now);
    /// Takes what a run or a soup search has turned up under this rule.
    void add(const life::Rule& rule, const QStringList& apgcodes);

Q_SIGNALS:
    /// The rarest comes last.
    void newlyFound(const QStringList& apgcodes);

private:
    void look();

    Records& m_records;
    life::Snapshot m_start;
    life::Snapshot m_now;
    QTimer m_soon;
    Job m_job;
};

} // namespace gridcade::app

#pragma once

#include "app/model/job.h"
#include "core/level/level.h"

#include <QHash>
#include <deque>

namespace gridcade::app {

/// Plays authors' clears again in the background, one after another, and remembers which of them win.
class Proofs : public QObject {
    Q_OBJECT
public:
    /// A level that says it can be won, under a key that changes with the level and with its clear.
    struct Claim {
        QString key;
        std::shared_ptr<const Level> level;
    };

    /// The claim's key is empty for a level without a clear. Any thread may call this.
    static Claim claimOf(const Level& level);

    /// Returns false until the claim has been checked. If it then holds, proved() is emitted.
    bool holds(const Claim& claim);

Q_SIGNALS:
    void proved(const QString& key);

private:
    void checkNext();

    QHash<QString, bool> m_verdicts;
    std::deque<Claim> m_waiting;
    Job m_checking;
};

} // namespace gridcade::app

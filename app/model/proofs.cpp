#include "app/model/proofs.h"

#include "core/base/files.h"
#include "core/level/results/authors_clear.h"

namespace gridcade::app {

Proofs::Claim Proofs::claimOf(const Level& level)
{
    const bool hasClear =
        level.challenge ? level.challenge->solution.has_value() : authorsClearOf(level).has_value();
    if (!hasClear)
        return {};
    return {stampOf(levelToJson(level)), std::make_shared<const Level>(level)};
}

bool Proofs::holds(const Claim& claim)
{
    if (claim.key.isEmpty() || m_verdicts.contains(claim.key))
        return m_verdicts.value(claim.key);
    m_verdicts[claim.key] = false;
    m_waiting.push_back(claim);
    checkNext();
    return false;
}

void Proofs::checkNext()
{
    if (m_waiting.empty() || m_checking.isRunning())
        return;
    const Claim claim = m_waiting.front();
    m_waiting.pop_front();
    m_checking.start([level = claim.level](const std::stop_token& stop) { return isProved(*level, stop); },
                     [this, key = claim.key](bool wins) {
                         m_verdicts[key] = wins;
                         checkNext();
                         if (wins)
                             Q_EMIT proved(key);
                     });
}

} // namespace gridcade::app

#include "app/model/daleks/expedition_log.h"

namespace gridcade::app {

int ExpeditionLog::openGrades() const
{
    return std::clamp(m_file.value("expedition/hardestWon").toInt() + 1, 1, daleks::hardestGrade);
}

void ExpeditionLog::enter(const daleks::Game& game)
{
    if (game.aids().any())
        return;
    if (game.boardNumber() > furthestBoard())
        m_file.setValue("expedition/furthest", game.boardNumber());
    const QString seed = QString::number(game.seed());
    if (!game.isOver() || game.position().outcome() != daleks::Outcome::Won || wonSeeds().contains(seed))
        return;
    m_file.setValue("expedition/wonSeeds", wonSeeds() << seed);
    m_file.setValue("expedition/hardestWon",
                    std::max(m_file.value("expedition/hardestWon").toInt(), game.ruleSet()->grade));
}

} // namespace gridcade::app

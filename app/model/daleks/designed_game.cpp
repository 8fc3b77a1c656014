#include "app/model/daleks/designed_game.h"

namespace gridcade::app {

DesignedGame::DesignedGame(daleks::Game game, Origin origin, const QString& recordKey, Storage& storage)
    : LiveGame(std::move(game), origin, storage.preferences), m_recordKey(recordKey),
      m_records(storage.records), m_highScore(m_records.best(recordKey).value_or(Record{}).score)
{
}

const CampaignLevel* DesignedGame::puzzle() const
{
    return placeInCampaign(GameId::Daleks, m_recordKey);
}

void DesignedGame::setVerdict(const daleks::Solution& verdict)
{
    m_verdict = verdict;
    if (!isAsOpened() && stars() > 0)
        m_records.offerStars(m_recordKey, stars());
    Q_EMIT resultChanged();
}

bool DesignedGame::isProvedUnwinnable() const
{
    return m_verdict.verdict == daleks::Solution::Verdict::Unwinnable;
}

std::optional<int> DesignedGame::par() const
{
    if (m_verdict.verdict != daleks::Solution::Verdict::Winnable)
        return std::nullopt;
    return static_cast<int>(m_verdict.moves.size());
}

int DesignedGame::stars() const
{
    const auto moves = par();
    if (!moves || game().position().outcome() != daleks::Outcome::Won)
        return 0;
    return daleks::starsFor(game().turnsTaken(), *moves, game().aids().hints);
}

void DesignedGame::giveUp()
{
    if (!game().history().empty())
        noteHelp();
}

void DesignedGame::noteHelp()
{
    if (std::exchange(m_isFirstAttempt, false))
        m_log.enter(day(), 0, QDate::currentDate());
}

void DesignedGame::keepResult()
{
    const daleks::Position& position = game().position();
    if (m_isFirstAttempt && isDecided())
        m_log.enter(day(), position.outcome() == daleks::Outcome::Won ? position.turns : 0,
                    QDate::currentDate());
    if (position.outcome() != daleks::Outcome::Won)
        return;
    m_records.offer(m_recordKey, {position.score, 1});
    m_records.offerStars(m_recordKey, stars());
    m_highScore = std::max(m_highScore, position.score);
    Q_EMIT resultChanged();
}

} // namespace gridcade::app

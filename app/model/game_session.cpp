#include "app/model/game_session.h"

#include "app/model/storage/campaign.h"

namespace gridcade::app {

GameSession::GameSession()
{
    m_keepTimer.setSingleShot(true);
    m_keepTimer.setInterval(std::chrono::seconds(2));
    connect(&m_keepTimer, &QTimer::timeout, this, &GameSession::keepNow);
}

void GameSession::setPlaceInPack(const std::optional<PlaceInPack>& place)
{
    if (place == m_placeInPack)
        return;
    m_placeInPack = place;
    Q_EMIT nextLevelChanged();
}

std::optional<LevelSource> GameSession::levelAfter(GameId game, const QString& recordKey) const
{
    if (m_placeInPack)
        return m_placeInPack->next;
    const QString path = campaignLevelAfter(game, recordKey);
    if (path.isEmpty())
        return std::nullopt;
    return LevelSource::shipped(path);
}

void GameSession::keepSoon()
{
    // The timer is not restarted, or steady play would put keeping off for ever.
    if (!m_keepTimer.isActive())
        m_keepTimer.start();
}

} // namespace gridcade::app

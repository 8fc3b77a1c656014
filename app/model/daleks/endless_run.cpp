#include "app/model/daleks/endless_run.h"

#include <QDate>

namespace gridcade::app {

EndlessRun::EndlessRun(daleks::Game game, Origin origin, const ScoreTable& scores, Preferences& preferences)
    : LiveGame(std::move(game), origin, preferences), m_highScore(LiveGame::game().position().score)
{
    if (!scores.scores.empty())
        m_highScore = std::max(m_highScore, scores.scores.front().score);
}

void EndlessRun::enterHighScore()
{
    if (isAsOpened() && game().isOver())
        return;
    const auto entered = enterScore(signedReplayOf(game(), preferences()));
    if (!entered)
        Q_EMIT fileErrorOccurred(tr("The high score could not be kept. %1").arg(entered.error().message()));
    m_scorePath = entered.value_or(QString());
    m_rank = readScores(rules()).rankOf(m_scorePath);
    Q_EMIT resultChanged();
}

void EndlessRun::setPlayerName(const QString& name)
{
    preferences().set(preference::playerName, name.simplified());
    if (m_scorePath.isEmpty())
        return;
    const auto renamed = renameScore(m_scorePath, playerNameIn(preferences()));
    if (!renamed)
        Q_EMIT fileErrorOccurred(renamed.error().message());
}

void EndlessRun::keepResult()
{
    if (game().position().score > m_highScore) {
        m_highScore = game().position().score;
        Q_EMIT resultChanged();
    }
    if (game().isOver())
        enterHighScore();
}

void EndlessRun::forgetResult()
{
    m_rank = 0;
    m_scorePath.clear();
}

QString playerNameIn(const Preferences& preferences)
{
    const QString name = preferences[preference::playerName];
    return name.isEmpty() ? qEnvironmentVariable("USER", EndlessRun::tr("Player")) : name;
}

daleks::Replay signedReplayOf(const daleks::Game& game, const Preferences& preferences)
{
    return {game, playerNameIn(preferences), QDate::currentDate().toString(Qt::ISODate)};
}

} // namespace gridcade::app

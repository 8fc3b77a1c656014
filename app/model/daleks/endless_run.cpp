#include "app/model/daleks/endless_run.h"

#include <QDate>

namespace gridcade::app {

EndlessRun::EndlessRun(daleks::Game game, Origin origin, const ScoreTable& scores, Storage& storage)
    : LiveGame(std::move(game), origin, storage.preferences), m_log(storage.records),
      m_highScore(LiveGame::game().position().score)
{
    if (!scores.scores.empty())
        m_highScore = std::max(m_highScore, scores.scores.front().score);
    prepareNextBoard();
}

void EndlessRun::prepareNextBoard()
{
    m_nextBoard.reset();
    m_dealer.cancel();
    if (!rules().isExpedition() || game().isOver() || game().boardNumber() == daleks::expeditionLength)
        return;
    const auto deal = [set = rules(), number = game().boardNumber() + 1, seed = game().seed()](
                          const std::stop_token&) { return daleks::dealtBoard(set, number, seed); };
    m_dealer.start(deal, [this](const daleks::Board& board) { m_nextBoard = board; });
}

void EndlessRun::goToNextBoard(std::optional<daleks::Gadget> prize)
{
    dealNextBoard(m_nextBoard, prize);
    prepareNextBoard();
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
    if (rules().isExpedition())
        m_log.enter(game());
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

#include "app/model/daleks/live_game.h"

namespace gridcade::app {

LiveGame::LiveGame(daleks::Game game, Origin origin, Preferences& preferences)
    : m_game(std::move(game)), m_isAsOpened(origin == Origin::Opened), m_preferences(preferences)
{
    connect(&m_advisor, &MoveAdvisor::thinkingChanged, this, &LiveGame::adviceChanged);
    connect(&m_advisor, &MoveAdvisor::hintFound, this, [this] {
        countHint();
        Q_EMIT hintGiven();
        Q_EMIT adviceChanged();
    });
    connect(&m_advisor, &MoveAdvisor::lossFound, this, [this] {
        // A designed board is meant to be tried again and again, so there the warning is free.
        if (m_game.ruleSet())
            countHint();
        Q_EMIT adviceChanged();
    });
    lookAhead();
}

Result<void> LiveGame::play(MoveRequest request)
{
    if (const QString objection = objectionTo(request); !objection.isEmpty())
        return fail(objection);
    const auto beats = m_game.play(request.move);
    if (!beats)
        return fail(beats.error());
    followPosition();
    // The turn is announced first, so that whoever animates it can hold the result back until it ends.
    Q_EMIT turnPlayed(*beats);
    keepResult();
    if (m_game.isOver())
        Q_EMIT ended();
    return {};
}

QString LiveGame::objectionTo(MoveRequest request) const
{
    const bool isGuarded = request.isHeld || m_preferences[preference::guard];
    if (!isGuarded || !daleks::isFatal(m_game.position(), request.move))
        return {};
    // With no safe step left, the guard stands aside so that the game can end.
    if (!request.isHeld && daleks::safeSteps(m_game.position()).empty())
        return {};
    switch (request.move) {
    case daleks::Move::LastStand: return tr("Pip would not survive a last stand here.");
    case daleks::Move::Blast: return tr("A Darter would catch Pip after the blast.");
    case daleks::Move::Stay: return tr("A robot would catch Pip here. Move!");
    default: return tr("A robot would catch Pip there.");
    }
}

Result<void> LiveGame::undo()
{
    const auto undone = m_game.undo();
    if (!undone)
        return undone;
    forgetResult();
    followPosition();
    Q_EMIT positionJumped();
    Q_EMIT moveUndone();
    return {};
}

void LiveGame::dealNextBoard()
{
    m_game.startNextBoard();
    followPosition();
    Q_EMIT positionJumped();
}

Result<void> LiveGame::askHint()
{
    if (isDecided())
        return fail(tr("There is no move left to make."));
    m_advisor.askHint(m_game.position());
    return {};
}

void LiveGame::countHint()
{
    if (!m_game.isOver())
        m_game.aids().hints = true;
}

void LiveGame::followPosition()
{
    m_isAsOpened = false;
    m_advisor.forget();
    lookAhead();
    Q_EMIT gameChanged();
}

void LiveGame::lookAhead()
{
    if (m_preferences[preference::warnWhenLost] && !isDecided())
        m_advisor.lookAhead(m_game.position());
}

} // namespace gridcade::app

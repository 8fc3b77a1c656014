#include "app/model/daleks/live_game.h"

namespace gridcade::app {

LiveGame::LiveGame(daleks::Game game, Origin origin, Preferences& preferences)
    : m_game(std::move(game)), m_isAsOpened(origin == Origin::Opened), m_preferences(preferences)
{
    connect(&m_advisor, &MoveAdvisor::thinkingChanged, this, &LiveGame::adviceChanged);
    connect(&m_advisor, &MoveAdvisor::hintFound, this, [this] {
        countHint();
        const bool isGraded =
            !m_game.ruleSet() && m_hintGrade < HintGrade::Move && !m_advisor.hint()->solution.moves.empty();
        if (isGraded)
            m_hintGrade = static_cast<HintGrade>(static_cast<int>(m_hintGrade) + 1);
        else if (m_game.ruleSet())
            m_hintGrade = HintGrade::Move;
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
    if (const QString objection = objectionTo(request); !objection.isEmpty()) {
        m_hasWarnedOfLastStand = request.move == daleks::Move::LastStand;
        return fail(objection);
    }
    const auto beats = m_game.play(request.move);
    if (!beats)
        return fail(beats.error());
    if (!m_undone.empty() && m_undone.back() == request.move)
        m_undone.pop_back();
    else
        m_undone.clear();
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
    if (request.move == daleks::Move::LastStand && m_hasWarnedOfLastStand)
        return {};
    // With no safe move left, the guard stands aside so that the game can end.
    if (!request.isHeld && daleks::isTrapped(m_game.position()))
        return {};
    const bool isCaught =
        daleks::countCaptors(daleks::play(m_game.position(), request.move).value().after) > 0;
    switch (request.move) {
    case daleks::Move::LastStand:
        return tr("Pip would not survive a last stand here. Ask again to make it anyway.");
    case daleks::Move::Blast: return tr("Pip would not survive a blast here.");
    case daleks::Move::Stay:
        return isCaught ? tr("A robot would catch Pip here. Move!") : tr("Pip would not survive here. Move!");
    default:
        return isCaught && isStep(request.move) ? tr("A robot would catch Pip there.")
                                                : tr("Pip would not survive that.");
    }
}

Result<void> LiveGame::undo()
{
    if (!canUndo())
        return fail(m_game.undoObstacle());
    noteHelp();
    m_undone.push_back(m_game.history().back());
    std::ignore = m_game.undo();
    forgetResult();
    followPosition();
    Q_EMIT positionJumped();
    Q_EMIT moveUndone();
    return {};
}

Result<void> LiveGame::redo()
{
    if (!canRedo())
        return fail(tr("There is no move to redo."));
    m_hasWarnedOfLastStand = true;
    return play({m_undone.back()});
}

Result<void> LiveGame::rewind()
{
    if (!canUndo())
        return fail(m_game.undoObstacle());
    m_advisor.findLastWinnable(m_game, [this](std::optional<std::size_t> moves) {
        for (std::size_t left = moves.value_or(0); left > 0; --left)
            std::ignore = undo();
        countHint();
        Q_EMIT rewound(moves);
    });
    return {};
}

void LiveGame::dealNextBoard(const std::optional<daleks::Board>& board, std::optional<daleks::Gadget> prize)
{
    m_game.startNextBoard(board, prize);
    m_undone.clear();
    followPosition();
    Q_EMIT positionJumped();
}

Result<void> LiveGame::askHint()
{
    if (isDecided())
        return fail(tr("There is no move left to make."));
    if (!allowsHelp())
        return fail(tr("There are no hints on an expedition."));
    m_advisor.askHint(m_game.position());
    return {};
}

bool LiveGame::isFreeToLeave() const
{
    const daleks::Board& board = m_game.position().board;
    return m_game.ruleSet() && !isDecided() && board.goal == daleks::Goal::Exit &&
           daleks::countDaleks(board) == 0;
}

std::vector<daleks::Move> LiveGame::freeWayOut() const
{
    if (!isFreeToLeave())
        return {};
    // The walk must not spend Pip's energy.
    daleks::Position onFoot = m_game.position();
    onFoot.gear.energy = 0;
    constexpr std::int64_t fewPositions = 20'000;
    return daleks::solve(onFoot, fewPositions).moves;
}

void LiveGame::countHint()
{
    if (m_game.isOver())
        return;
    noteHelp();
    m_game.aids().hints = true;
}

void LiveGame::followPosition()
{
    m_isAsOpened = false;
    m_hasWarnedOfLastStand = false;
    m_advisor.forget();
    lookAhead();
    Q_EMIT gameChanged();
}

void LiveGame::lookAhead()
{
    if (m_preferences[preference::warnWhenLost] && !isDecided() && allowsHelp())
        m_advisor.lookAhead(m_game.position());
}

} // namespace gridcade::app

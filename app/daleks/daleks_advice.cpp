// What the solver tells the player: par, hints, and that a board can no longer be won.
#include "app/daleks/daleks_screen.h"

#include "app/daleks/words.h"
#include "core/daleks/player.h"

namespace gridcade::app {

using daleks::Move;
using daleks::Outcome;
using daleks::Position;
using daleks::Solution;

namespace {

auto solving(const Position& position, std::int64_t limit = daleks::usualSolverLimit)
{
    return [position, limit](const std::stop_token& stop) { return daleks::solve(position, limit, stop); };
}

} // namespace

void DaleksScreen::askVerdict()
{
    m_verdict.reset();
    m_verdictJob.cancel();
    const daleks::Setup& setup = m_document.setup();
    const bool isEndless = !m_editing && game() && game()->ruleSet();
    if (!isEndless && daleks::problems(setup.board).empty()) {
        m_verdictJob.start(solving({setup.board, setup.rules}), [this](const Solution& solution) {
            m_verdict = solution;
            // Seen in the editor, the verdict on an endless game's own position is a hint.
            if (m_editing && !m_playback && game() && game()->ruleSet() && !game()->isOver() &&
                m_played == m_document.setup())
                liveGame().aids().hints = true;
            // The board may have been won before its par was known.
            if (!m_editing && !m_isAsOpened)
                m_context.services.records.offerStars(m_recordKey, stars());
            Q_EMIT changed();
        });
    }
    Q_EMIT changed();
}

std::optional<int> DaleksScreen::par() const
{
    if (!m_verdict || m_verdict->verdict != Solution::Verdict::Winnable || m_playback || game()->ruleSet())
        return std::nullopt;
    return static_cast<int>(m_verdict->moves.size());
}

int DaleksScreen::stars() const
{
    const auto moves = par();
    return moves && game()->position().outcome() == Outcome::Won
               ? daleks::starsFor(game()->turnsTaken(), *moves, game()->aids().hints)
               : 0;
}

void DaleksScreen::positionChanged()
{
    m_isAsOpened = false;
    keepSoon();
    m_hint.reset();
    m_advice.clear();
    m_previewed.reset();
    m_isKnownLost = false;
    m_hintJob.cancel();
    m_lookAheadJob.cancel();
    if (!preferences()[preference::warnWhenLost] || game()->position().outcome() != Outcome::Playing)
        return;
    // It runs after every move, so it gives up sooner than a hint does.
    m_lookAheadJob.start(solving(game()->position(), daleks::usualSolverLimit / 10),
                         [this](const Solution& solution) {
                             m_isKnownLost = solution.verdict == Solution::Verdict::Unwinnable;
                             if (m_isKnownLost && game()->ruleSet())
                                 liveGame().aids().hints = true;
                             Q_EMIT changed();
                         });
}

void DaleksScreen::askHint()
{
    finishAnimation();
    const Position& position = game()->position();
    const bool wasThinking = isThinking();
    m_hintJob.cancel();
    const bool isOver = position.outcome() != Outcome::Playing;
    if (isOver)
        sayBoardIsOver();
    if (!isOver && !wasThinking) {
        const auto think = [position](const std::stop_token& stop) {
            const Solution solution = daleks::solve(position, daleks::usualSolverLimit, stop);
            return std::pair(solution, !solution.moves.empty() ? solution.moves.front()
                                       : stop.stop_requested() ? Move::Stay
                                                               : daleks::chooseMove(position));
        };
        m_hintJob.start(think, [this](const std::pair<Solution, Move>& advice) {
            showHint(advice.first, advice.second);
        });
    }
    Q_EMIT changed();
}

void DaleksScreen::showHint(const Solution& solution, Move move)
{
    const Position& position = game()->position();
    const bool isHopeless = solution.verdict == Solution::Verdict::Unwinnable &&
                            position.rules.teleports == 0 && position.rules.safeTeleports == 0;
    const QString verdict = describe(solution, position.rules);
    liveGame().aids().hints = true;
    m_context.services.audio.play("click");
    if (isHopeless) {
        m_advice =
            canUndoMove() ? tr("%1 from here. Undo a move, and ask again.").arg(verdict) : verdict + '.';
    } else {
        const Action action = actionOf(move);
        m_hint = position.doctor() + wayOf(action);
        m_advice = (solution.moves.empty() ? tr("%1. The best bet: %2.") : tr("%1. Next: %2."))
                       .arg(verdict, nameOf(action).toLower());
    }
    showMarkings();
    Q_EMIT changed();
}

} // namespace gridcade::app

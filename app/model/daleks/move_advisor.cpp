#include "app/model/daleks/move_advisor.h"

#include "core/daleks/player.h"

namespace gridcade::app {
namespace {

Cell keySquareOf(daleks::Position position, const std::vector<daleks::Move>& moves)
{
    const std::int64_t score = position.score;
    for (std::size_t made = 0; made < moves.size() && position.score == score; ++made)
        position = daleks::play(position, moves[made]).value().after;
    return position.doctor();
}

std::optional<std::size_t> movesToLastWin(daleks::Game game, const std::stop_token& stop)
{
    for (std::size_t back = 0; !stop.stop_requested(); ++back) {
        if (!daleks::solve(game.position(), daleks::usualSolverLimit / 10, stop).moves.empty())
            return back;
        if (!game.undo())
            break;
    }
    return std::nullopt;
}

MoveAdvisor::Hint findHint(const daleks::Position& position, const std::stop_token& stop)
{
    const daleks::Solution solution = daleks::solve(position, daleks::usualSolverLimit, stop);
    if (!solution.moves.empty())
        return {solution, solution.moves.front(), keySquareOf(position, solution.moves)};
    const bool isHopeless = solution.verdict == daleks::Solution::Verdict::Unwinnable &&
                            position.rules.teleports == 0 && position.rules.safeTeleports == 0;
    if (isHopeless || stop.stop_requested())
        return {solution, std::nullopt};
    return {solution, daleks::chooseMove(position)};
}

} // namespace

void MoveAdvisor::forget()
{
    m_hint.reset();
    m_isKnownLost = false;
    m_hintJob.cancel();
    m_lookAheadJob.cancel();
}

void MoveAdvisor::askHint(const daleks::Position& position)
{
    m_hintJob.start([position](const std::stop_token& stop) { return findHint(position, stop); },
                    [this](const Hint& found) {
                        m_hint = found;
                        Q_EMIT hintFound();
                    });
    Q_EMIT thinkingChanged();
}

void MoveAdvisor::findLastWinnable(const daleks::Game& game,
                                   const std::function<void(std::optional<std::size_t>)>& done)
{
    m_hintJob.start([game](const std::stop_token& stop) { return movesToLastWin(game, stop); },
                    [this, done](std::optional<std::size_t> back) {
                        Q_EMIT thinkingChanged();
                        done(back);
                    });
    Q_EMIT thinkingChanged();
}

void MoveAdvisor::cancelHint()
{
    if (!isThinking())
        return;
    m_hintJob.cancel();
    Q_EMIT thinkingChanged();
}

void MoveAdvisor::lookAhead(const daleks::Position& position)
{
    // This search runs after every move, so it gives up sooner than a hint does.
    const auto search = [position](const std::stop_token& stop) {
        return daleks::solve(position, daleks::usualSolverLimit / 10, stop);
    };
    m_lookAheadJob.start(search, [this](const daleks::Solution& solution) {
        m_isKnownLost = solution.verdict == daleks::Solution::Verdict::Unwinnable;
        if (m_isKnownLost)
            Q_EMIT lossFound();
    });
}

} // namespace gridcade::app

#include "core/daleks/game.h"

#include "core/daleks/analysis.h"
#include "core/daleks/expedition/expedition.h"
#include "core/daleks/turn/referee.h"

namespace gridcade::daleks {
namespace {

Random teleportsOn(int boardNumber, std::uint64_t seed)
{
    return Random(seed, {static_cast<std::uint64_t>(boardNumber), 1});
}

bool stopsUndo(Move move)
{
    return isNextBoard(move) || move == Move::Teleport || move == Move::SafeTeleport;
}

} // namespace

/// Each board has its own streams of random numbers, so that a seed deals the same boards however they are
/// played.
Board dealtBoard(const RuleSet& set, int number, std::uint64_t seed)
{
    Random random(seed, {static_cast<std::uint64_t>(number)});
    return dealBoard(set, number, random);
}

Game::Game(const Setup& setup, std::uint64_t seed, const std::optional<RuleSet>& set)
    : m_start(setup), m_seed(seed), m_set(set),
      m_now{{.board = setup.board,
             .rules = set ? set->rules : setup.rules,
             .random = set ? teleportsOn(1, seed) : Random(seed),
             .gear = set && set->isExpedition() ? startingGear(set->grade, set->kit) : Gear()}},
      m_checkpoints{m_now}
{
    // A level file cannot hold every special rule of a custom set.
    m_start.rules = position().rules;
}

Game::Game(const RuleSet& set, std::uint64_t seed)
    : Game({dealtBoard(set, 1, seed), set.rules, presetFor(set.rules)}, seed, set)
{
}

Result<std::vector<Beat>> Game::play(Move move)
{
    auto turn = daleks::play(position(), move);
    if (!turn)
        return fail(turn.error());
    m_now.position = std::move(turn->after);
    recordMove(move, position());
    return std::move(turn->beats);
}

std::size_t Game::playAll(std::span<const Move> moves)
{
    Referee referee(position());
    std::size_t played = 0;
    for (; played < moves.size() && referee.play(moves[played]) == Refusal::None; ++played)
        recordMove(moves[played], referee.position());
    m_now.position = referee.position();
    return played;
}

bool Game::hasNextBoard() const
{
    return m_set && position().outcome() == Outcome::Won &&
           (!m_set->isExpedition() || boardNumber() < expeditionLength);
}

void Game::startNextBoard(const std::optional<Board>& board, std::optional<Gadget> prize)
{
    if (!m_set || !hasNextBoard())
        return;
    m_laterBoards.push_back(board ? *board : dealtBoard(*m_set, boardNumber() + 1, m_seed));
    const Move move = prize ? nextBoardWith(*prize) : Move::NextBoard;
    advance(m_now, move);
    recordMove(move, position());
}

void Game::advance(Moment& moment, Move move) const
{
    Position& position = moment.position;
    if (!isNextBoard(move)) {
        position = daleks::play(position, move).value().after;
        return;
    }
    position.board = m_laterBoards[moment.boardNumber - 1];
    position.turns = 0;
    ++moment.boardNumber;
    position.random = teleportsOn(moment.boardNumber, m_seed);
    if (position.rules.blasts != unlimited)
        position.rules.blasts = std::min(position.rules.blasts + ruleSet()->blastsPerBoard, mostCharges);
    if (const auto prize = prizeTakenBy(move))
        restWith(*prize, position);
}

std::size_t Game::checkpointInterval() const
{
    // This interval keeps the checkpoints under about a kilobyte a move, whatever the board's size.
    return 16 + m_start.board.values().size() / 1024;
}

void Game::recordMove(Move move, const Position& position)
{
    m_history.push_back(move);
    if (m_history.size() % checkpointInterval() == 0)
        m_checkpoints.push_back({position, boardNumber()});
}

Moment Game::after(std::size_t moveCount) const
{
    moveCount = std::min(moveCount, m_history.size());
    Moment moment = m_checkpoints[moveCount / checkpointInterval()];
    for (std::size_t done = moveCount - moveCount % checkpointInterval(); done < moveCount; ++done)
        advance(moment, m_history[done]);
    return moment;
}

QString Game::undoObstacle() const
{
    if (m_set && m_set->isExpedition())
        return Text::tr("There is no undo on an expedition.");
    if (m_history.empty() || isNextBoard(m_history.back()))
        return Text::tr("There is no move on this board to undo.");
    if (m_set && stopsUndo(m_history.back()))
        return Text::tr("A teleport cannot be undone.");
    return {};
}

Result<void> Game::undo()
{
    if (const QString obstacle = undoObstacle(); !obstacle.isEmpty())
        return fail(obstacle);
    m_history.pop_back();
    m_checkpoints.resize(m_history.size() / checkpointInterval() + 1);
    m_now = after(m_history.size());
    m_aids.undo = true;
    return {};
}

bool continuesRun(const Game& earlier, const Game& later)
{
    if (earlier.seed() != later.seed() || earlier.start() != later.start())
        return false;
    std::vector<Move> shared = earlier.history();
    // The moves up to the last one that stops undo cannot differ.
    while (later.aids().undo && !shared.empty() && !stopsUndo(shared.back()))
        shared.pop_back();
    return std::ranges::mismatch(shared, later.history()).in1 == shared.end();
}

int starsFor(int turns, int par, bool hadHints)
{
    if (turns <= par && !hadHints)
        return 3;
    return turns <= par + slackOverPar ? 2 : 1;
}

} // namespace gridcade::daleks

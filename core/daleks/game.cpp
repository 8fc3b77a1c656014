#include "core/daleks/game.h"

namespace gridcade::daleks {
namespace {

/// Each board has its own streams of random numbers, so that a seed deals the same boards however they are
/// played.
Board deal(const RuleSet& set, int number, std::uint64_t seed)
{
    Random random(seed, {static_cast<std::uint64_t>(number)});
    return dealBoard(set, number, random);
}

Random teleportsOn(int boardNumber, std::uint64_t seed)
{
    return Random(seed, {static_cast<std::uint64_t>(boardNumber), 1});
}

} // namespace

Game::Game(const Setup& setup, std::uint64_t seed, const std::optional<RuleSet>& set)
    : m_start(setup), m_seed(seed), m_set(set),
      m_now{{setup.board, set ? set->rules : setup.rules, set ? teleportsOn(1, seed) : Random(seed)}},
      m_checkpoints{m_now}
{
    // A level file cannot hold every special rule of a custom set.
    m_start.rules = position().rules;
}

Game::Game(const RuleSet& set, std::uint64_t seed)
    : Game({deal(set, 1, seed), set.rules, presetFor(set.rules)}, seed, set)
{
}

Result<std::vector<Beat>> Game::play(Move move)
{
    auto turn = daleks::play(position(), move);
    if (!turn)
        return fail(turn.error());
    m_now.position = std::move(turn->after);
    recordMove(static_cast<char>(move));
    return std::move(turn->beats);
}

void Game::startNextBoard(const std::optional<Board>& board)
{
    if (!m_set || !hasNextBoard())
        return;
    m_laterBoards.push_back(board ? *board : deal(*m_set, boardNumber() + 1, m_seed));
    advance(m_now, nextBoardLetter);
    recordMove(nextBoardLetter);
}

void Game::advance(Moment& moment, char letter) const
{
    Position& position = moment.position;
    if (letter != nextBoardLetter) {
        position = daleks::play(position, static_cast<Move>(letter)).value().after;
        return;
    }
    position.board = m_laterBoards[moment.boardNumber - 1];
    ++moment.boardNumber;
    position.random = teleportsOn(moment.boardNumber, m_seed);
    if (position.rules.blasts != unlimited)
        position.rules.blasts = std::min(position.rules.blasts + ruleSet()->blastsPerBoard, mostCharges);
}

std::size_t Game::checkpointInterval() const
{
    // This interval keeps the checkpoints under about a kilobyte a move, whatever the board's size.
    return 16 + m_start.board.values().size() / 1024;
}

void Game::recordMove(char letter)
{
    m_moves += letter;
    if (m_moves.size() % checkpointInterval() == 0)
        m_checkpoints.push_back(m_now);
}

Moment Game::after(std::size_t moveCount) const
{
    moveCount = std::min(moveCount, m_moves.size());
    Moment moment = m_checkpoints[moveCount / checkpointInterval()];
    for (std::size_t done = moveCount - moveCount % checkpointInterval(); done < moveCount; ++done)
        advance(moment, m_moves[done]);
    return moment;
}

int Game::turnsTaken() const
{
    auto turns = static_cast<int>(m_moves.size());
    for (std::size_t index = m_moves.find(static_cast<char>(Move::LastStand)); index < m_moves.size();
         index = m_moves.find(static_cast<char>(Move::LastStand), index + 1)) {
        const Board end = after(index + 1).position.board;
        Moment moment = after(index);
        advance(moment, static_cast<char>(Move::Stay));
        while (moment.position.board != end) {
            advance(moment, static_cast<char>(Move::Stay));
            ++turns;
        }
    }
    return turns;
}

QString Game::undoObstacle() const
{
    if (m_moves.empty() || m_moves.back() == nextBoardLetter)
        return Text::tr("There is no move on this board to undo.");
    const auto last = static_cast<Move>(m_moves.back());
    if (m_set && (last == Move::Teleport || last == Move::SafeTeleport))
        return Text::tr("A teleport cannot be undone.");
    return {};
}

Result<void> Game::undo()
{
    if (const QString obstacle = undoObstacle(); !obstacle.isEmpty())
        return fail(obstacle);
    m_moves.pop_back();
    m_checkpoints.resize(m_moves.size() / checkpointInterval() + 1);
    m_now = after(m_moves.size());
    m_aids.undo = true;
    return {};
}

bool continuesRun(const Game& earlier, const Game& later)
{
    if (earlier.seed() != later.seed() || earlier.start() != later.start())
        return false;
    std::string_view shared = earlier.moves();
    if (later.aids().undo) {
        // Undo stops at a teleport and at the start of a board, so the moves up to there cannot differ.
        const std::string stops{nextBoardLetter, static_cast<char>(Move::Teleport),
                                static_cast<char>(Move::SafeTeleport)};
        const std::size_t lastStop = shared.find_last_of(stops);
        shared = shared.substr(0, lastStop == std::string_view::npos ? 0 : lastStop + 1);
    }
    return later.moves().starts_with(shared);
}

int starsFor(int turns, int par, bool hadHints)
{
    constexpr int slack = 2;
    if (turns <= par && !hadHints)
        return 3;
    return turns <= par + slack ? 2 : 1;
}

} // namespace gridcade::daleks

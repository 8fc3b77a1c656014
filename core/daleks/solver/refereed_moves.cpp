#include "core/daleks/solver/refereed_moves.h"

namespace gridcade::daleks {

RefereedMoves::RefereedMoves(const Position& first)
    : m_bare(first), m_referee(first), m_results(eightWays.size() * (1 + first.gear.inHand().size()) + 2)
{
    first.board.forEach([this](Cell cell, Square square) {
        if (square != Square::Wall)
            m_bare.board[cell] = Square::Floor;
        if (m_bare.board.floorAt(cell) == Floor::Pit)
            m_bare.board.setFloor(cell, Floor::Plain);
    });
    packInto(m_start);
}

std::int64_t RefereedMoves::work() const
{
    constexpr int workPerRefereedSquare = 3;
    return m_work + m_referee.routes().searches() * std::ssize(m_bare.board.values()) * workPerRefereedSquare;
}

void RefereedMoves::packInto(std::vector<PackedCell>& words) const
{
    const Position& position = m_referee.position();
    const auto word = [](auto number) { return static_cast<PackedCell>(number); };
    words.resize(HeaderSize);
    position.board.forEach([&](Cell cell, Square square) {
        if (square > Square::Wall) {
            words.push_back(pack(cell));
            words.push_back(word(square));
        }
    });
    const std::size_t robots = std::max<std::size_t>(m_referee.yard().robots().size(), 1);
    words[RobotsLeft] = m_referee.outcome() == Outcome::Won ? 0 : word(robots);
    // What cannot matter stays zero, so that equal positions are equal states.
    words[BlastsUsed] = word(m_bare.rules.blasts - position.rules.blasts);
    words[Turns] = position.board.goal == Goal::Survive ? word(position.turns) : 0;
    words[Energy] = word(position.gear.energy);
    words[PieceCount] = word((words.size() - HeaderSize) / 2 - 1);
    position.board.floor().forEach([&](Cell cell, Floor floor) {
        if (floor == Floor::Pit)
            words.push_back(pack(cell));
    });
}

void RefereedMoves::unpackFrom(State state)
{
    const std::span<const PackedCell> words = state.words();
    m_parent = m_bare;
    m_parent.rules.blasts -= words[BlastsUsed];
    m_parent.turns = words[Turns];
    m_parent.gear.energy = words[Energy];
    // The count leaves out one piece, since a full board has one more than a word can hold.
    const std::size_t firstPit = HeaderSize + 2 * (std::size_t{words[PieceCount]} + 1);
    for (std::size_t index = HeaderSize; index < firstPit; index += 2)
        m_parent.board[unpack(words[index])] = static_cast<Square>(words[index + 1]);
    for (const PackedCell pit : words.subspan(firstPit))
        m_parent.board.setFloor(unpack(pit), Floor::Pit);
    m_hasMoved = true;
}

std::span<const Successor> RefereedMoves::successors(State from)
{
    m_successors.clear();
    unpackFrom(from);
    tryMove(Move::Stay);
    for (const Cell way : eightWays)
        tryMove(stepToward(way));
    const Board& board = m_parent.board;
    const Cell pip = m_parent.doctor();
    // A blast that hits nothing is only a more costly way to stay.
    if (m_parent.rules.blasts != 0 && std::ranges::any_of(eightWays, [&](Cell way) {
            return isDalek(board.valueOr(pip + way, Square::Wall));
        }))
        tryMove(Move::Blast);
    for (const Move move : gadgetMoves(m_parent.gear))
        tryMove(move);
    return m_successors;
}

void RefereedMoves::tryMove(Move move)
{
    constexpr int workPerRefereedMove = 40;
    constexpr int workPerRobot = 8;
    if (m_hasMoved)
        m_referee.resume(m_parent);
    m_work += workPerRefereedMove + workPerRobot * std::ssize(m_referee.yard().robots()) +
              std::ssize(m_parent.board.values()) / 2;
    m_hasMoved = m_referee.play(move) == Refusal::None;
    if (!m_hasMoved || m_referee.outcome() == Outcome::Lost)
        return;
    std::vector<PackedCell>& words = m_results[m_successors.size()];
    packInto(words);
    m_successors.push_back({move, State(words)});
}

} // namespace gridcade::daleks

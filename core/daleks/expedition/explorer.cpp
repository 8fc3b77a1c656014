#include "core/daleks/expedition/explorer.h"

#include "core/daleks/expedition/expedition.h"
#include "core/daleks/turn/referee.h"

namespace gridcade::daleks {
namespace {

constexpr int turnsSeen = 3;
constexpr int worthOfWin = 100'000;
constexpr int worthOfRobot = 100;
constexpr int worthOfEnergy = 120;

class Explorer {
public:
    Explorer(const Position& start, int reserve, bool mayUseGadgets);

    Move bestMove();

private:
    int worthOf(Move move, int turnsLeft);
    int bestWorth(int turnsLeft);
    int estimate();
    int worthOfGear() const;

    Referee m_referee;
    int m_reserve;
    bool m_mayUseGadgets;
    /// The line that is being tried has a position here for each number of turns that are left.
    std::array<Position, turnsSeen + 1> m_line;
    /// These lead to the exit, if there is one, as though the gates were open.
    Maze m_maze;
    std::optional<RouteField> m_toExit;
};

Explorer::Explorer(const Position& start, int reserve, bool mayUseGadgets)
    : m_referee(start), m_reserve(reserve), m_mayUseGadgets(mayUseGadgets), m_maze(start.board, true, false)
{
    m_line.back() = start;
    start.board.floor().forEach([this](Cell cell, Floor floor) {
        if (floor == Floor::Exit)
            m_toExit.emplace(m_maze, cell);
    });
}

Move Explorer::bestMove()
{
    const Position& start = m_line.back();
    std::vector<Move> moves{Move::Stay};
    for (const Cell way : eightWays)
        moves.push_back(stepToward(way));
    // Equal steps take turns at coming first, or else Pip could pace to and fro for ever.
    const auto first = static_cast<std::ptrdiff_t>(mixBits(start.turns) % moves.size());
    std::ranges::rotate(moves, moves.begin() + first);
    if (m_mayUseGadgets)
        std::ranges::copy(gadgetMoves(start.gear), std::back_inserter(moves));

    std::pair best(INT32_MIN, Move::Stay);
    for (const Move move : moves) {
        if (const int worth = worthOf(move, turnsSeen); worth > best.first)
            best = {worth, move};
    }
    return best.second;
}

int Explorer::worthOf(Move move, int turnsLeft)
{
    m_referee.resume(m_line[turnsLeft]);
    if (m_referee.play(move) != Refusal::None)
        return INT32_MIN;
    if (m_referee.outcome() == Outcome::Lost)
        return -worthOfWin - turnsLeft * worthOfRobot;
    if (m_referee.outcome() == Outcome::Won)
        return worthOfWin + turnsLeft * worthOfRobot / 4 + worthOfGear();
    if (turnsLeft == 1)
        return estimate();
    // Whatever is gained sooner counts a little more, so that it is not put off for ever.
    const int sooner = estimate() / 50;
    m_line[turnsLeft - 1] = m_referee.position();
    return sooner + bestWorth(turnsLeft - 1);
}

/// Like a person, it thinks of a gadget for a later turn only when no step would do.
int Explorer::bestWorth(int turnsLeft)
{
    int best = worthOf(Move::Stay, turnsLeft);
    for (const Cell way : eightWays)
        best = std::max(best, worthOf(stepToward(way), turnsLeft));
    if (best < -worthOfWin / 2 && m_mayUseGadgets) {
        for (const Move move : gadgetMoves(m_line[turnsLeft].gear))
            best = std::max(best, worthOf(move, turnsLeft));
    }
    return best;
}

int Explorer::worthOfGear() const
{
    constexpr int worthOfReserve = 1000;
    const int energy = m_referee.position().gear.energy;
    return energy * worthOfEnergy - std::max(0, m_reserve - energy) * worthOfReserve;
}

int Explorer::estimate()
{
    constexpr int worthOfStep = 60;
    constexpr int worthOfRoom = 4;
    const Yard& yard = m_referee.yard();
    int worth = worthOfGear();
    for (const Cell robot : yard.robots()) {
        for (std::optional left = yard.board()[robot]; left; left = specOf(*left).becomes)
            worth -= worthOfRobot;
    }
    for (const Cell way : eightWays)
        worth += yard.isSolid(yard.pip() + way) ? 0 : worthOfRoom;
    if (m_toExit)
        worth -= worthOfStep * m_toExit->stepsFrom(yard.pip());
    return worth;
}

} // namespace

Move exploringMove(const Position& position, int reserve, bool mayUseGadgets)
{
    return Explorer(position, reserve, mayUseGadgets).bestMove();
}

Gadget choosePrize(const std::vector<Gadget>& offered, const Gear& gear)
{
    const auto appeal = [&](Gadget prize) {
        if (gadgetReplacedBy(prize, gear))
            return -1;
        switch (prize) {
        case Gadget::Bounty: return 0;
        case Gadget::Recharge: return std::min(4, gear.capacity() - gear.energy);
        case Gadget::Battery: return 2;
        case Gadget::Dynamo:
        case Gadget::Solar: return 6;
        default: return gear.count(prize) == 0 ? 5 : 3;
        }
    };
    return std::ranges::max(offered, {}, appeal);
}

} // namespace gridcade::daleks

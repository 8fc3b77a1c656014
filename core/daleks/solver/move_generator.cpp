#include "core/daleks/solver/move_generator.h"

#include "core/daleks/turn/route_field.h"

namespace gridcade::daleks {
namespace {

static_assert(largestBoardSide <= packedRowLength);

// These are costs in units of one Dalek's step.
constexpr int workPerMove = 12;
constexpr int workPerRouteSquare = 6;

/// Returns a step, or the lack of one, as an index into `packedOffsets`.
constexpr std::uint8_t indexOfWay(Cell way)
{
    return static_cast<std::uint8_t>(3 * (way.y + 1) + way.x + 1);
}

/// What each step adds to a packed cell.
constexpr auto packedOffsets = [] {
    std::array<int, 9> offsets{};
    for (const Cell way : eightWays)
        offsets[indexOfWay(way)] = static_cast<int>(way.y * packedRowLength + way.x);
    return offsets;
}();

constexpr int sign(int value)
{
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

} // namespace

MoveGenerator::MoveGenerator(const Board& board, const Rules& rules)
    : m_board(board), m_rules(rules), m_walled(hasWalls(board)), m_start(State::HeaderSize),
      m_piles(static_cast<std::size_t>(board.height()) * packedRowLength), m_arrivals(m_piles.size())
{
    std::vector<PackedCell> fast;
    board.forEach([&](Cell cell, Square square) {
        if (isDalek(square) && isFast(square))
            fast.push_back(pack(cell));
        else if (isDalek(square))
            m_start.push_back(pack(cell));
        else if (square == Square::Pile)
            m_piles[pack(cell)] = 1;
        else if (square == Square::Doctor)
            m_start[State::Doctor] = pack(cell);
    });
    m_start[State::SlowCount] = static_cast<PackedCell>(m_start.size() - State::HeaderSize);
    m_start.insert(m_start.end(), fast.begin(), fast.end());
    m_start[State::DalekCount] = static_cast<PackedCell>(m_start.size() - State::HeaderSize);
}

std::span<const Successor> MoveGenerator::successors(State from)
{
    m_successors.clear();
    flipPiles(from.changedPiles());
    tryStep(from, {});
    for (const Cell way : eightWays)
        tryStep(from, way);
    if (m_rules.blasts == unlimited || from.blastsUsed() < m_rules.blasts)
        tryBlast(from);
    flipPiles(from.changedPiles());
    return m_successors;
}

void MoveGenerator::tryStep(State from, Cell way)
{
    const Cell to = unpack(from.doctor()) + way;
    if (m_board.valueOr(to, Square::Wall) == Square::Wall)
        return;
    const bool pushes = m_piles[pack(to)] != 0;
    const Cell beyond = to + way;
    if (pushes && (!m_rules.pushPiles || m_board.valueOr(beyond, Square::Wall) == Square::Wall ||
                   m_piles[pack(beyond)] != 0))
        return;

    // A step onto a Dalek needs no test of its own: that Dalek stays where it is, and so has caught him.
    beginTurn(from);
    if (pushes) {
        changePile(pack(to));
        changePile(pack(beyond));
        removeDaleks([&](PackedCell dalek) { return dalek == pack(beyond); });
    }
    finishTurn(from, stepToward(way), pack(to), from.blastsUsed());
}

void MoveGenerator::tryBlast(State from)
{
    const auto isHit = [&](PackedCell dalek) {
        return stepsBetween(unpack(dalek), unpack(from.doctor())) == 1;
    };
    // A blast that hits nothing is only a more costly way to stay.
    if (std::ranges::none_of(from.daleks(), isHit))
        return;
    beginTurn(from);
    removeDaleks(isHit);
    finishTurn(from, Move::Blast, from.doctor(), m_rules.blasts == unlimited ? 0 : from.blastsUsed() + 1);
}

void MoveGenerator::beginTurn(State from)
{
    m_daleks.assign(from.daleks().begin(), from.daleks().end());
    m_slowCount = from.slowCount();
    m_changedPiles.clear();
    m_work += workPerMove + static_cast<std::int64_t>(from.words().size());
}

/// Calls `isHit` exactly once for each Dalek, in order, which settleCrashes relies on.
template <typename Test>
void MoveGenerator::removeDaleks(Test isHit)
{
    std::size_t kept = 0;
    std::size_t slowHit = 0;
    for (std::size_t i = 0; i < m_daleks.size(); ++i) {
        const bool wasHit = isHit(m_daleks[i]);
        if (!wasHit)
            m_daleks[kept++] = m_daleks[i];
        else if (i < m_slowCount)
            ++slowHit;
    }
    m_daleks.resize(kept);
    m_slowCount -= slowHit;
}

/// Lets the Daleks move, and adds the result to the successors if the Doctor lives.
void MoveGenerator::finishTurn(State from, Move move, PackedCell doctor, int blastsUsed)
{
    bool lives = stepDaleks(0, doctor);
    // The fast Daleks follow the slow ones in the list, and take a second step.
    if (lives)
        lives = stepDaleks(m_slowCount, doctor);
    flipPiles(m_changedPiles);
    if (!lives)
        return;

    std::vector<PackedCell>& words = m_results[m_successors.size()];
    const auto earlierPiles = from.changedPiles();
    words.resize(State::HeaderSize + m_daleks.size() + earlierPiles.size() + m_changedPiles.size());
    words[State::Doctor] = doctor;
    words[State::BlastsUsed] = static_cast<PackedCell>(blastsUsed);
    words[State::SlowCount] = static_cast<PackedCell>(m_slowCount);
    words[State::DalekCount] = static_cast<PackedCell>(m_daleks.size());
    const auto piles = std::ranges::copy(m_daleks, words.begin() + State::HeaderSize).out;
    std::ranges::sort(m_changedPiles);
    const auto end = std::ranges::set_symmetric_difference(earlierPiles, m_changedPiles, piles).out;
    m_successors.push_back({move, State({words.begin(), end})});
}

/// Steps the Daleks from `firstDalek` on, and returns whether the Doctor lives.
bool MoveGenerator::stepDaleks(std::size_t firstDalek, PackedCell doctor)
{
    const auto movers = std::span(m_daleks).subspan(firstDalek);
    if (movers.empty())
        return true;
    if (m_walled) {
        const std::uint8_t* ways = waysTo(doctor).data();
        const int width = m_board.width();
        for (PackedCell& dalek : movers) {
            dalek += packedOffsets[ways[dalek / packedRowLength * width + dalek % packedRowLength]];
            if (dalek == doctor)
                return false;
        }
    } else {
        for (PackedCell& dalek : movers) {
            dalek += sign(doctor / packedRowLength - dalek / packedRowLength) * packedRowLength +
                     sign(doctor % packedRowLength - dalek % packedRowLength);
            if (dalek == doctor)
                return false;
        }
    }
    settleCrashes();
    return true;
}

void MoveGenerator::settleCrashes()
{
    std::uint8_t* arrivals = m_arrivals.data();
    const std::uint8_t* piles = m_piles.data();
    int crashed = 0;
    for (const PackedCell dalek : m_daleks)
        crashed |= arrivals[dalek]++ | piles[dalek];
    if (crashed == 0) {
        for (const PackedCell dalek : m_daleks)
            arrivals[dalek] = 0;
        return;
    }
    // The first of those that share a square leaves the pile, which then wrecks the others.
    removeDaleks([&](PackedCell dalek) {
        if (arrivals[dalek] > 1 && piles[dalek] == 0)
            changePile(dalek);
        arrivals[dalek] = 0;
        return piles[dalek] != 0;
    });
}

void MoveGenerator::changePile(PackedCell cell)
{
    m_piles[cell] ^= 1;
    m_changedPiles.push_back(cell);
}

void MoveGenerator::flipPiles(std::span<const PackedCell> cells)
{
    for (const PackedCell cell : cells)
        m_piles[cell] ^= 1;
}

const std::vector<std::uint8_t>& MoveGenerator::waysTo(PackedCell doctor)
{
    if (const auto found = m_ways.find(doctor); found != m_ways.end())
        return found->second;
    const auto area = std::ssize(m_board.values());
    if (std::ssize(m_ways) * area >= mostRouteBytes)
        m_ways.clear();
    m_work += area * workPerRouteSquare;

    const Maze maze(m_board, false, false);
    RouteField routes(maze, unpack(doctor));
    std::vector<std::uint8_t>& ways = m_ways[doctor];
    ways.reserve(area);
    m_board.forEach([&](Cell cell, Square) { ways.push_back(indexOfWay(routes.wayFrom(cell))); });
    return ways;
}

} // namespace gridcade::daleks

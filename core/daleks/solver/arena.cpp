#include "core/daleks/solver/arena.h"

#include "core/daleks/route_field.h"

namespace gridcade::daleks {
namespace {

static_assert(largestBoardSide <= spotsPerRow);

// What things cost beside one Dalek's step.
constexpr int workPerMove = 12;
constexpr int workPerRouteSquare = 6;

/// What each of RouteField's ways adds to a spot.
constexpr auto spotOffsets = [] {
    std::array<int, RouteField::noWay + 1> offsets{};
    for (std::size_t way = 0; way < eightWays.size(); ++way)
        offsets[way] = static_cast<int>(eightWays[way].y * spotsPerRow + eightWays[way].x);
    return offsets;
}();

constexpr int sign(int value)
{
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

} // namespace

Arena::Arena(const Board& board, const Rules& rules)
    : m_board(board), m_rules(rules), m_walled(hasWalls(board)), m_start(State::HeaderSize),
      m_piles(static_cast<std::size_t>(board.height()) * spotsPerRow), m_arrivals(m_piles.size())
{
    std::vector<Spot> fast;
    board.forEach([&](Cell cell, Square square) {
        if (isDalek(square) && isFast(square))
            fast.push_back(spotOf(cell));
        else if (isDalek(square))
            m_start.push_back(spotOf(cell));
        else if (square == Square::Pile)
            m_piles[spotOf(cell)] = 1;
        else if (square == Square::Doctor)
            m_start[State::Doctor] = spotOf(cell);
    });
    m_start[State::SlowCount] = static_cast<Spot>(m_start.size() - State::HeaderSize);
    m_start.insert(m_start.end(), fast.begin(), fast.end());
    m_start[State::DalekCount] = static_cast<Spot>(m_start.size() - State::HeaderSize);
}

std::span<const Arena::Successor> Arena::successors(State from)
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

void Arena::tryStep(State from, Cell way)
{
    const Cell to = cellOf(from.doctor()) + way;
    if (m_board.valueOr(to, Square::Wall) == Square::Wall)
        return;
    const bool pushes = m_piles[spotOf(to)] != 0;
    const Cell beyond = to + way;
    if (pushes && (!m_rules.pushPiles || m_board.valueOr(beyond, Square::Wall) == Square::Wall ||
                   m_piles[spotOf(beyond)] != 0))
        return;

    // A step onto a Dalek needs no test of its own: that Dalek stays where it is, and so has caught him.
    load(from);
    if (pushes) {
        changePile(spotOf(to));
        changePile(spotOf(beyond));
        removeDaleks([&](Spot dalek) { return dalek == spotOf(beyond); });
    }
    answer(from, stepToward(way), spotOf(to), from.blastsUsed());
}

void Arena::tryBlast(State from)
{
    const auto isHit = [&](Spot dalek) { return stepsBetween(cellOf(dalek), cellOf(from.doctor())) == 1; };
    // A blast that hits nothing is only a dearer way to stay.
    if (std::ranges::none_of(from.daleks(), isHit))
        return;
    load(from);
    removeDaleks(isHit);
    answer(from, Move::Blast, from.doctor(), m_rules.blasts == unlimited ? 0 : from.blastsUsed() + 1);
}

void Arena::load(State from)
{
    m_daleks.assign(from.daleks().begin(), from.daleks().end());
    m_slowCount = from.slowCount();
    m_changedPiles.clear();
    m_work += workPerMove + static_cast<std::int64_t>(from.words().size());
}

/// Asks about each Dalek once, in order.
template <typename Test>
void Arena::removeDaleks(Test isHit)
{
    std::size_t kept = 0;
    std::size_t slowHit = 0;
    for (std::size_t i = 0; i < m_daleks.size(); ++i) {
        if (!isHit(m_daleks[i]))
            m_daleks[kept++] = m_daleks[i];
        else if (i < m_slowCount)
            ++slowHit;
    }
    m_daleks.resize(kept);
    m_slowCount -= slowHit;
}

/// Lets the Daleks move, and lists the result if he lives.
void Arena::answer(State from, Move move, Spot doctor, int blastsUsed)
{
    const bool lives = advance(0, doctor) && advance(m_slowCount, doctor);
    flipPiles(m_changedPiles);
    if (!lives)
        return;

    std::vector<Spot>& words = m_results[m_successors.size()];
    const auto earlierPiles = from.changedPiles();
    words.resize(State::HeaderSize + m_daleks.size() + earlierPiles.size() + m_changedPiles.size());
    words[State::Doctor] = doctor;
    words[State::BlastsUsed] = static_cast<Spot>(blastsUsed);
    words[State::SlowCount] = static_cast<Spot>(m_slowCount);
    words[State::DalekCount] = static_cast<Spot>(m_daleks.size());
    const auto piles = std::ranges::copy(m_daleks, words.begin() + State::HeaderSize).out;
    std::ranges::sort(m_changedPiles);
    const auto end = std::ranges::set_symmetric_difference(earlierPiles, m_changedPiles, piles).out;
    m_successors.push_back({move, State({words.begin(), end})});
}

/// Steps the Daleks from this one on, and returns whether he lives.
bool Arena::advance(std::size_t firstDalek, Spot doctor)
{
    const auto movers = std::span(m_daleks).subspan(firstDalek);
    if (movers.empty())
        return true;
    if (m_walled) {
        const std::uint8_t* ways = waysTo(doctor).data();
        const int width = m_board.width();
        for (Spot& dalek : movers) {
            dalek += spotOffsets[ways[dalek / spotsPerRow * width + dalek % spotsPerRow]];
            if (dalek == doctor)
                return false;
        }
    } else {
        for (Spot& dalek : movers) {
            dalek += sign(doctor / spotsPerRow - dalek / spotsPerRow) * spotsPerRow +
                     sign(doctor % spotsPerRow - dalek % spotsPerRow);
            if (dalek == doctor)
                return false;
        }
    }
    settleCrashes();
    return true;
}

void Arena::settleCrashes()
{
    std::uint8_t* arrivals = m_arrivals.data();
    const std::uint8_t* piles = m_piles.data();
    int crashed = 0;
    for (const Spot dalek : m_daleks)
        crashed |= arrivals[dalek]++ | piles[dalek];
    if (crashed == 0) {
        for (const Spot dalek : m_daleks)
            arrivals[dalek] = 0;
        return;
    }
    // The first of those that share a square leaves the pile, which then wrecks the others.
    removeDaleks([&](Spot dalek) {
        if (std::exchange(arrivals[dalek], 0) > 1 && piles[dalek] == 0)
            changePile(dalek);
        return piles[dalek] != 0;
    });
}

void Arena::changePile(Spot spot)
{
    m_piles[spot] ^= 1;
    m_changedPiles.push_back(spot);
}

void Arena::flipPiles(std::span<const Spot> spots)
{
    for (const Spot spot : spots)
        m_piles[spot] ^= 1;
}

const std::vector<std::uint8_t>& Arena::waysTo(Spot doctor)
{
    if (const auto found = m_ways.find(doctor); found != m_ways.end())
        return found->second;
    const auto area = std::ssize(m_board.values());
    if (std::ssize(m_ways) * area >= mostRouteBytes)
        m_ways.clear();
    m_work += area * workPerRouteSquare;

    const RouteField routes(m_board, cellOf(doctor));
    std::vector<std::uint8_t>& ways = m_ways[doctor];
    ways.reserve(area);
    m_board.forEach(
        [&](Cell cell, Square) { ways.push_back(static_cast<std::uint8_t>(routes.wayFrom(cell))); });
    return ways;
}

} // namespace gridcade::daleks

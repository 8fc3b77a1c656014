#include "core/daleks/turn/chase.h"

#include <map>

namespace gridcade::daleks {
namespace {

/// Returns where a Dalek two squares from the Doctor steps, if that brings it next to him.
std::optional<Cell> stepBeside(const Board& board, Cell from, Cell doctor)
{
    std::optional<Cell> best;
    for (const Cell way : eightWays) {
        const Cell cell = from + way;
        if (stepsBetween(cell, doctor) == 1 && board.valueOr(cell, Square::Wall) != Square::Wall &&
            (!best || squaredLength(cell - doctor) < squaredLength(*best - doctor)))
            best = cell;
    }
    return best;
}

template <typename Test>
int countWithin(const Board& board, Cell centre, int reach, Test test)
{
    const Rect area = Rect::around(centre, reach).intersected(board.bounds());
    int count = 0;
    for (std::int64_t y = area.top; y <= area.bottom; ++y) {
        for (std::int64_t x = area.left; x <= area.right; ++x)
            count += isDalek(board[{x, y}]) && test(Cell{x, y}) ? 1 : 0;
    }
    return count;
}

/// Adds the scrap that Dozers push. It stays if another robot runs into it too, or if other scrap is bound
/// for the same square.
void planPushes(Yard& yard, const std::vector<Beat::Motion>& pushes)
{
    std::map<Cell, int> robotsBoundFor;
    for (const Beat::Motion& step : yard.plannedMoves())
        ++robotsBoundFor[step.to];
    std::map<Cell, int> scrapBoundFor;
    for (const Beat::Motion& push : pushes)
        scrapBoundFor[push.to] += robotsBoundFor[push.from] == 1 ? 1 : 0;
    for (const Beat::Motion& push : pushes) {
        if (robotsBoundFor[push.from] == 1 && scrapBoundFor[push.to] == 1)
            yard.move(push.from, push.to);
    }
}

/// Pip and scrap never share a square through a belt. Only robots crash.
bool isBulky(Square piece)
{
    return piece == Square::Doctor || piece == Square::Pile;
}

/// Takes out the rides of Pip and scrap that would end on one another, and returns whether there were any.
bool dropBlockedRides(std::vector<Beat::Motion>& rides, const Board& board)
{
    // The rides are in reading order, so whatever rides onto a square is found by four quick searches.
    const auto rideFrom = [&](Cell cell) {
        const auto found = std::ranges::lower_bound(rides, cell, std::less(), &Beat::Motion::from);
        return found != rides.end() && found->from == cell ? &*found : nullptr;
    };
    const auto isBlocked = [&](const Beat::Motion& ride) {
        const auto isRival = [&](Cell way) {
            const Beat::Motion* other = rideFrom(ride.to + way);
            return other && other != &ride && other->to == ride.to && isBulky(other->piece);
        };
        return isBulky(ride.piece) &&
               ((isBulky(board[ride.to]) && !rideFrom(ride.to)) || std::ranges::any_of(fourWays, isRival));
    };
    if (std::ranges::none_of(rides, isBlocked))
        return false;
    std::vector<Beat::Motion> free;
    std::ranges::copy_if(rides, std::back_inserter(free), std::not_fn(isBlocked));
    rides = std::move(free);
    return true;
}

} // namespace

void planChase(Yard& yard, Routes& routes, Cell target, bool onlyFast)
{
    const Board& board = yard.board();
    std::vector<Beat::Motion> pushes;
    for (const Cell from : yard.robots()) {
        const RobotSpec& robot = specOf(board[from]);
        if (onlyFast && robot.speed == 1)
            continue;
        const Cell way = routes.wayFrom(board, from, {target, yard.areGatesOpen(), robot.isOnRails});
        if (way == Cell{})
            continue;
        const Cell to = from + way;
        yard.move(from, to);
        if (robot.pushes && board[to] == Square::Pile && !yard.isSolid(to + way) &&
            board[to + way] != Square::Pile)
            pushes.push_back({Square::Pile, to, to + way});
    }
    if (!pushes.empty())
        planPushes(yard, pushes);
}

void planBelts(Yard& yard)
{
    const Board& board = yard.board();
    std::vector<Beat::Motion> rides;
    for (const Cell from : yard.belts()) {
        const Cell way = wayOf(board.floorAt(from));
        if (board[from] == Square::Floor || board[from] == Square::Wall || yard.isSolid(from + way))
            continue;
        // Two belts that face each other jam, or else their riders would pass through one another.
        if (board.floorAt(from + way) != beltToward(Cell{} - way))
            rides.push_back({board[from], from, from + way});
    }
    while (dropBlockedRides(rides, board)) {
    }
    for (const Beat::Motion& ride : rides)
        yard.move(ride.from, ride.to);
}

bool survivesAt(const Board& board, Cell doctor)
{
    if (countWithin(board, doctor, 1, [](Cell) { return true; }) > 0)
        return false;
    // The only other danger is a fast Dalek two steps away, unless its first step wrecks it.
    const auto reachesHim = [&](Cell from) {
        const auto to = isFast(board[from]) ? stepBeside(board, from, doctor) : std::nullopt;
        if (!to || board[*to] == Square::Pile)
            return false;
        return countWithin(board, *to, 1,
                           [&](Cell other) { return stepBeside(board, other, doctor) == to; }) == 1;
    };
    return countWithin(board, doctor, 2, reachesHim) == 0;
}

} // namespace gridcade::daleks

#include "core/daleks/turn/actions.h"

#include "core/base/error.h"

namespace gridcade::daleks {
namespace {

/// Returns what keeps Pip from being put down on a square.
Refusal obstacleAt(const Yard& yard, Cell cell)
{
    const Board& board = yard.board();
    if (!board.contains(cell))
        return Refusal::Edge;
    if (yard.isSolid(cell))
        return board[cell] == Square::Wall ? Refusal::Wall : Refusal::Gate;
    if (board[cell] != Square::Floor)
        return isDalek(board[cell]) ? Refusal::Robot : Refusal::Scrap;
    return board.floorAt(cell) == Floor::Pit ? Refusal::Pit : Refusal::None;
}

/// Returns the first square in a line from Pip whose piece passes the test. Walls and shut gates end the
/// line.
template <typename Test>
std::optional<Cell> firstInLine(const Yard& yard, Cell way, Test isWanted)
{
    for (Cell cell = yard.pip() + way; !yard.isSolid(cell); cell = cell + way) {
        if (isWanted(yard.board()[cell]))
            return cell;
    }
    return std::nullopt;
}

bool isPiece(Square square)
{
    return square != Square::Floor;
}

Refusal planHop(Yard& yard, Cell way)
{
    const Refusal obstacle = obstacleAt(yard, yard.pip() + way * 2);
    if (obstacle == Refusal::None)
        yard.move(yard.pip(), yard.pip() + way * 2);
    return obstacle;
}

Refusal planShove(Yard& yard, Cell way)
{
    const Board& board = yard.board();
    const Cell from = yard.pip() + way;
    if (yard.isSolid(from) || !isPiece(board[from]))
        return Refusal::NoTarget;
    Cell to = from;
    while (!yard.isSolid(to + way) && (board[from] != Square::Pile || board[to + way] != Square::Pile)) {
        to = to + way;
        if (isPiece(board[to]) || board.floorAt(to) == Floor::Pit)
            break;
    }
    if (to == from)
        return Refusal::NoRoom;
    yard.move(from, to);
    return Refusal::None;
}

Refusal planHook(Yard& yard, Cell way)
{
    const auto scrap = firstInLine(yard, way, [](Square square) { return square == Square::Pile; });
    if (!scrap || *scrap == yard.pip() + way)
        return Refusal::NoTarget;
    for (Cell cell = yard.pip() + way * 2; cell != *scrap; cell = cell + way)
        yard.strike(cell);
    yard.move(*scrap, yard.pip() + way);
    yard.aimAt(*scrap);
    return Refusal::None;
}

Refusal planMagnet(Yard& yard, Cell way)
{
    for (const Cell robot : yard.robots()) {
        if (!yard.isSolid(robot + way))
            yard.move(robot, robot + way);
    }
    return yard.plannedMoves().empty() ? Refusal::NoTarget : Refusal::None;
}

Refusal planBuilding(Yard& yard, Gadget gadget, Cell at)
{
    const Refusal obstacle = obstacleAt(yard, at);
    if (gadget == Gadget::Junk && (obstacle == Refusal::None || obstacle == Refusal::Pit)) {
        yard.dropScrap(at);
        return Refusal::None;
    }
    if (obstacle != Refusal::None && (gadget == Gadget::Junk || obstacle != Refusal::Robot))
        return obstacle;
    if (yard.board().floorAt(at) != Floor::Plain)
        return Refusal::TakenFloor;
    yard.dig(at);
    // A robot that stands there arrives afresh, and so falls in.
    if (obstacle == Refusal::Robot)
        yard.move(at, at);
    return Refusal::None;
}

Refusal planShot(Yard& yard, Gadget gadget, Cell way)
{
    const auto target = firstInLine(yard, way, isPiece);
    if (!target || (gadget == Gadget::Zapper && !isDalek(yard.board()[*target])))
        return Refusal::NoTarget;
    if (gadget == Gadget::Zapper) {
        yard.dropScrap(*target);
    } else {
        yard.move(yard.pip(), *target);
        yard.move(*target, yard.pip());
    }
    yard.aimAt(*target);
    return Refusal::None;
}

} // namespace

QString describe(Refusal refusal)
{
    switch (refusal) {
    case Refusal::None: break;
    case Refusal::GameOver: return Text::tr("The game is over.");
    case Refusal::Edge: return Text::tr("That is the edge of the board.");
    case Refusal::Wall: return Text::tr("A wall is in the way.");
    case Refusal::Gate: return Text::tr("The gate is shut. It opens while anything stands on a plate.");
    case Refusal::Pit: return Text::tr("There is a pit there.");
    case Refusal::Robot: return Text::tr("A robot is standing there.");
    case Refusal::Scrap: return Text::tr("A pile of scrap is in the way.");
    case Refusal::NoRoom: return Text::tr("That has no room to slide.");
    case Refusal::NoBlasts: return Text::tr("No sonic blasts are left.");
    case Refusal::NoTeleports: return Text::tr("No teleports are left.");
    case Refusal::NoSafeTeleports: return Text::tr("No safe teleports are left.");
    case Refusal::NoLanding: return Text::tr("There is nowhere to land.");
    case Refusal::NoSafeLanding: return Text::tr("No square is safe to land on.");
    case Refusal::NoGadget: return Text::tr("Pip does not have that gadget.");
    case Refusal::NoEnergy: return Text::tr("Pip has too little energy for that.");
    case Refusal::NoAim: return Text::tr("That gadget needs a direction.");
    case Refusal::NoTarget: return Text::tr("There is nothing that way for it to work on.");
    case Refusal::TakenFloor: return Text::tr("The drill needs bare floor.");
    }
    return {};
}

Refusal planStep(Yard& yard, Cell way)
{
    const Cell to = yard.pip() + way;
    const Refusal obstacle = obstacleAt(yard, to);
    const bool pushes = obstacle == Refusal::Scrap && yard.position().rules.pushPiles;
    if (obstacle != Refusal::None && !pushes)
        return obstacle;
    if (pushes && (yard.isSolid(to + way) || yard.board()[to + way] == Square::Pile))
        return Refusal::NoRoom;
    yard.move(yard.pip(), to);
    if (pushes)
        yard.move(to, to + way);
    return Refusal::None;
}

void planBlast(Yard& yard)
{
    for (const Cell way : eightWays) {
        if (isDalek(yard.board().valueOr(yard.pip() + way, Square::Wall)))
            yard.strike(yard.pip() + way);
    }
}

Refusal planGadget(Yard& yard, Gadget gadget, Cell way)
{
    if (specOf(gadget).isAimed && way == Cell{})
        return Refusal::NoAim;
    switch (gadget) {
    case Gadget::Hop: return planHop(yard, way);
    case Gadget::Shove: return planShove(yard, way);
    case Gadget::Hook: return planHook(yard, way);
    case Gadget::Magnet: return planMagnet(yard, way);
    case Gadget::Stopwatch: return planStep(yard, way);
    case Gadget::Junk:
    case Gadget::Drill: return planBuilding(yard, gadget, yard.pip() + way);
    case Gadget::Zapper:
    case Gadget::Swap: return planShot(yard, gadget, way);
    case Gadget::Burst: planBlast(yard); return Refusal::None;
    case Gadget::Decoy:
        if (decoySquare(yard, way) == yard.pip())
            return Refusal::NoRoom;
        yard.aimAt(decoySquare(yard, way));
        return Refusal::None;
    default: return Refusal::NoGadget;
    }
}

Cell decoySquare(const Yard& yard, Cell way)
{
    constexpr int furthest = 3;
    Cell square = yard.pip();
    for (int steps = 0; steps < furthest && !yard.isSolid(square + way); ++steps)
        square = square + way;
    return square;
}

std::vector<Cell> landingsIn(const Yard& yard)
{
    const bool avoidsRobots = yard.position().rules.teleportsAvoidDaleks;
    std::vector<Cell> landings;
    yard.board().forEach([&](Cell cell, Square square) {
        if (isDalek(square) ? !avoidsRobots : obstacleAt(yard, cell) == Refusal::None)
            landings.push_back(cell);
    });
    return landings;
}

} // namespace gridcade::daleks

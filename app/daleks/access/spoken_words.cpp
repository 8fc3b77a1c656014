#include "app/daleks/access/spoken_words.h"

#include "app/daleks/moves.h"
#include "app/daleks/words.h"
#include "core/daleks/floor_pieces.h"

#include <set>

namespace gridcade::app::spoken {
namespace {

using daleks::Beat;
using daleks::Board;
using daleks::Floor;
using daleks::Move;
using daleks::Position;
using daleks::Square;

/// More places than this in one breath are not remembered.
constexpr std::size_t mostPlacesNamed = 3;

QString nameOfPiece(Square piece)
{
    switch (piece) {
    case Square::Floor: return Scrapyard::tr("Floor");
    case Square::Wall: return Scrapyard::tr("Wall");
    case Square::Pile: return Scrapyard::tr("Scrap");
    case Square::Doctor: return Scrapyard::tr("Pip");
    case Square::DeadDoctor: return Scrapyard::tr("Fallen Pip");
    default: return daleks::specOf(piece).name;
    }
}

QString nameOfFloor(const Board& board, Floor floor)
{
    if (floor != Floor::Gate)
        return nameOf(floor);
    return areGatesOpen(board, switchesOf(board)) ? Scrapyard::tr("Open gate") : Scrapyard::tr("Shut gate");
}

QString nameOfWay(Cell way)
{
    return describe(daleks::stepToward(way));
}

std::vector<Cell> nearestFirst(std::vector<Cell> cells, Cell pip)
{
    std::ranges::stable_sort(cells, {}, [pip](Cell cell) {
        return std::pair(stepsBetween(pip, cell), squaredLength(cell - pip));
    });
    return cells;
}

std::vector<Cell> squaresWhere(const Position& position, const std::function<bool(Cell)>& isWanted)
{
    std::vector<Cell> cells;
    forEachCell(position.board.bounds(), [&](Cell cell) {
        if (isWanted(cell))
            cells.push_back(cell);
    });
    return nearestFirst(std::move(cells), position.doctor());
}

QString countOfRobots(const Board& board)
{
    const int robots = daleks::countDaleks(board);
    if (robots == 0)
        return Scrapyard::tr("No robot is left.");
    return robots == 1 ? Scrapyard::tr("One robot is left.")
                       : Scrapyard::tr("%1 robots are left.").arg(robots);
}

QString listOfSafeSteps(const Position& position)
{
    const std::vector<Cell> ways = daleks::safeSteps(position);
    QStringList safe;
    QStringList others;
    for (const MoveInfo& step : allMoves()) {
        if (isStep(step.move))
            (std::ranges::count(ways, wayOf(step.move)) > 0 ? safe : others) << describe(step.move);
    }
    if (safe.isEmpty())
        return Scrapyard::tr("No step is safe.");
    if (others.isEmpty())
        return Scrapyard::tr("Every step is safe.");
    // The shorter list is the quicker to hear.
    if (others.size() < safe.size() - 1)
        return Scrapyard::tr("Every step is safe except: %1.").arg(others.join(", "));
    return Scrapyard::tr("Safe steps: %1.").arg(safe.join(", "));
}

QString listOfNearestRobots(const Position& position)
{
    const Board& board = position.board;
    std::vector<Cell> robots = squaresWhere(position, [&](Cell cell) { return isDalek(board[cell]); });
    const bool namesAll = robots.size() <= mostPlacesNamed;
    robots.resize(std::min(robots.size(), mostPlacesNamed));
    QStringList names;
    for (const Cell robot : robots)
        names << square(board, robot, position.doctor());
    if (names.isEmpty())
        return {};
    return (namesAll ? Scrapyard::tr("%1.") : Scrapyard::tr("Nearest: %1.")).arg(names.join("; "));
}

QString stateOfGoal(const Position& position)
{
    if (position.board.goal == daleks::Goal::Survive)
        return describeGoal(position) + '.';
    if (position.board.goal != daleks::Goal::Exit)
        return {};
    const auto exits =
        squaresWhere(position, [&](Cell cell) { return position.board.floorAt(cell) == Floor::Exit; });
    return exits.empty() ? QString()
                         : Scrapyard::tr("The exit is %1.").arg(offset(exits.front() - position.doctor()));
}

QString stateOfGates(const Board& board)
{
    if (std::ranges::count(board.floor().values(), Floor::Gate) == 0)
        return {};
    return areGatesOpen(board, switchesOf(board)) ? Scrapyard::tr("The gates are open.")
                                                  : Scrapyard::tr("The gates are shut.");
}

QString listOfAids(const Position& position)
{
    QStringList aids;
    for (const auto& [aid, left] : {std::pair{Move::Blast, position.rules.blasts},
                                    {Move::Teleport, position.rules.teleports},
                                    {Move::SafeTeleport, position.rules.safeTeleports}}) {
        if (left == daleks::unlimited)
            aids << describe(aid);
        else if (left > 0)
            aids << Scrapyard::tr("%1, %2 left").arg(describe(aid)).arg(left);
    }
    const daleks::Gear& gear = position.gear;
    for (const daleks::Gadget gadget : gear.inHand())
        aids << Scrapyard::tr("%1 for %2 energy").arg(specOf(gadget).name).arg(gear.costOf(gadget));
    return aids.isEmpty() ? QString() : Scrapyard::tr("Pip can use: %1.").arg(aids.join("; "));
}

QString stateOfEnergy(const daleks::Gear& gear)
{
    return gear.found.empty() ? QString() : Scrapyard::tr("Pip has %1 energy.").arg(gear.energy);
}

QString nameOfMove(Move move, const Position& after)
{
    if (move == Move::Stay)
        return Scrapyard::tr("Pip stays.");
    if (isStep(move))
        return Scrapyard::tr("Pip steps %1.").arg(describe(move));
    QString name = describe(move);
    name.front() = name.front().toUpper();
    return Scrapyard::tr("%1. Pip is at %2.").arg(name, place(after.doctor()));
}

QString ridesOnBelts(const std::vector<Beat>& beats)
{
    QStringList ways;
    for (const Beat& beat : beats) {
        for (const Beat::Motion& motion : beat.motions) {
            if (beat.kind == Beat::Kind::Belt && motion.piece == Square::Doctor && motion.from != motion.to)
                ways << nameOfWay(signs(motion.to - motion.from));
        }
    }
    // A last stand may have many rides, and tells where Pip ends.
    return ways.size() == 1 ? Scrapyard::tr("A belt carries him %1.").arg(ways.front()) : QString();
}

QString countOfWrecks(const std::vector<Beat>& beats, const Position& after)
{
    int kills = 0;
    for (const Beat& beat : beats)
        kills += beat.kills;
    if (kills == 0)
        return {};
    return joined({kills == 1 ? Scrapyard::tr("One robot is wrecked.")
                              : Scrapyard::tr("%1 robots are wrecked.").arg(kills),
                   countOfRobots(after.board)});
}

/// Names the squares on which scrap has been made, or to which it has been moved.
QString listOfNewScrap(const std::vector<Beat>& beats, const Position& after)
{
    std::set<Cell> touched;
    for (const Beat& beat : beats) {
        for (const Beat::Crash& crash : beat.crashes)
            touched.insert(crash.at);
        for (const Beat::Motion& motion : beat.motions) {
            if (motion.piece == Square::Pile)
                touched.insert(motion.to);
        }
    }
    std::erase_if(touched, [&](Cell cell) { return after.board[cell] != Square::Pile; });
    std::vector<Cell> scrap = nearestFirst({touched.begin(), touched.end()}, after.doctor());
    scrap.resize(std::min(scrap.size(), mostPlacesNamed));
    QStringList places;
    for (const Cell cell : scrap)
        places << offset(cell - after.doctor());
    return places.isEmpty() ? QString() : Scrapyard::tr("Scrap lies %1.").arg(places.join("; "));
}

} // namespace

QString offset(Cell fromPip)
{
    QStringList parts;
    if (fromPip.x != 0)
        parts << (fromPip.x < 0 ? Scrapyard::tr("%1 left") : Scrapyard::tr("%1 right")).arg(qAbs(fromPip.x));
    if (fromPip.y != 0)
        parts << (fromPip.y < 0 ? Scrapyard::tr("%1 up") : Scrapyard::tr("%1 down")).arg(qAbs(fromPip.y));
    return parts.isEmpty() ? Scrapyard::tr("under Pip") : parts.join(' ');
}

QString place(Cell cell)
{
    return Scrapyard::tr("column %1, row %2").arg(cell.x + 1).arg(cell.y + 1);
}

QString contents(const Board& board, Cell cell)
{
    const Floor floor = board.floorAt(cell);
    if (floor == Floor::Plain)
        return nameOfPiece(board[cell]);
    if (board[cell] == Square::Floor)
        return nameOfFloor(board, floor);
    return Scrapyard::tr("%1 on %2").arg(nameOfPiece(board[cell]), nameOfFloor(board, floor).toLower());
}

QString square(const Board& board, Cell cell, std::optional<Cell> pip)
{
    const bool isRelative = pip && cell != *pip;
    return Scrapyard::tr("%1, %2").arg(contents(board, cell), isRelative ? offset(cell - *pip) : place(cell));
}

QString rulesAt(const Board& board, Cell cell)
{
    return joined({isDalek(board[cell]) ? daleks::specOf(board[cell]).description : QString(),
                   ruleOf(board.floorAt(cell))});
}

QString row(const Board& board, int index)
{
    QStringList runs;
    for (int column = 0; column < board.width();) {
        const QString name = contents(board, {column, index});
        const int start = column;
        while (column < board.width() && contents(board, {column, index}) == name)
            ++column;
        runs << (column - start == 1 ? name : Scrapyard::tr("%1 times %2").arg(name).arg(column - start));
    }
    return Scrapyard::tr("Row %1: %2.").arg(index + 1).arg(runs.join(", "));
}

QString surroundings(const Position& position)
{
    const Board& board = position.board;
    const Cell pip = position.doctor();
    QStringList sentences{square(board, pip, pip) + '.'};
    int plain = 0;
    for (const Cell way : eightWays) {
        const Cell cell = pip + way;
        const QString& name = infoOf(daleks::stepToward(way)).name;
        if (!board.contains(cell))
            sentences << Scrapyard::tr("%1: the edge.").arg(name);
        else if (board[cell] != Square::Floor || board.floorAt(cell) != Floor::Plain)
            sentences << Scrapyard::tr("%1: %2.").arg(name, contents(board, cell));
        else
            ++plain;
    }
    if (plain == std::ssize(eightWays))
        sentences << Scrapyard::tr("There is floor all round.");
    else if (plain > 0)
        sentences << Scrapyard::tr("The rest is floor.");
    return joined(sentences);
}

QString threats(const Position& position)
{
    if (position.outcome() != daleks::Outcome::Playing)
        return {};
    return joined({listOfSafeSteps(position), listOfNearestRobots(position), stateOfGoal(position),
                   stateOfGates(position.board)});
}

QString overview(const Position& position)
{
    const Board& board = position.board;
    return joined({describeGoal(position) + '.',
                   Scrapyard::tr("The board is %1 wide and %2 high.").arg(board.width()).arg(board.height()),
                   Scrapyard::tr("Pip is at %1.").arg(place(position.doctor())), countOfRobots(board),
                   position.rules.pushPiles ? Scrapyard::tr("Scrap can be pushed.") : QString(),
                   listOfAids(position), stateOfEnergy(position.gear)});
}

QString turn(Move move, const std::vector<Beat>& beats, const Position& after)
{
    const QString action = joined({nameOfMove(move, after), ridesOnBelts(beats)});
    if (after.outcome() == daleks::Outcome::Lost)
        return joined({action, Scrapyard::tr("Pip does not survive.")});
    // The beats of a long last stand are only its beginning, so they cannot count its wrecks.
    const QString wrecks = move == Move::LastStand ? countOfRobots(after.board) : countOfWrecks(beats, after);
    if (after.outcome() == daleks::Outcome::Won)
        return joined({action, wrecks, Scrapyard::tr("The board is won.")});
    const bool mayChangeEnergy = !wrecks.isEmpty() || gadgetUsedBy(move);
    return joined({action, wrecks, listOfNewScrap(beats, after),
                   mayChangeEnergy ? stateOfEnergy(after.gear) : QString()});
}

std::vector<Cell> piecesByDistance(const Position& position)
{
    const Board& board = position.board;
    const Cell pip = position.doctor();
    return squaresWhere(position, [&](Cell cell) {
        const bool isBare = board[cell] == Square::Floor && board.floorAt(cell) == Floor::Plain;
        return !isBare && board[cell] != Square::Wall && cell != pip;
    });
}

QString joined(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace gridcade::app::spoken

#include "core/daleks/turn/yard.h"

#include "core/grid/region.h"

namespace gridcade::daleks {
namespace {

constexpr std::size_t mostBeats = 128;

} // namespace

Yard::Yard(Position start) : m_position(std::move(start)), m_switches(switchesOf(board()))
{
    board().floor().forEach([this](Cell cell, Floor floor) {
        if (isBelt(floor))
            m_belts.push_back(cell);
    });
    findPieces();
}

void Yard::resume(const Position& other)
{
    m_position = other;
    findPieces();
}

void Yard::findPieces()
{
    m_robots.clear();
    board().forEach([this](Cell cell, Square square) {
        if (square >= Square::Doctor)
            m_pip = cell;
        else if (square >= Square::Dalek)
            m_robots.push_back(cell);
    });
    m_areGatesOpen = daleks::areGatesOpen(board(), m_switches);
}

bool Yard::isSolid(Cell cell) const
{
    return board().valueOr(cell, Square::Wall) == Square::Wall ||
           (!m_areGatesOpen && board().floorAt(cell) == Floor::Gate);
}

void Yard::move(Cell from, Cell to)
{
    m_beat.motions.push_back({board()[from], from, to});
}

void Yard::carryOut(Beat::Kind kind)
{
    for (const Cell cell : m_struck)
        destroy(cell);
    m_struck.clear();
    if (m_dug)
        enter({*std::exchange(m_dug, std::nullopt), Square::Floor, Floor::Pit, Beat::Crash::Kind::Building});
    land();
    endBeat(kind);

    while (!m_litBombs.empty()) {
        m_beat.spots.swap(m_litBombs);
        std::vector<Cell> blasted;
        for (const Cell bomb : m_beat.spots) {
            forEachCell(Rect::around(bomb, 1).intersected(board().bounds()),
                        [&](Cell cell) { blasted.push_back(cell); });
        }
        // Bombs that go off together are one blow to an armoured robot.
        std::ranges::sort(blasted, std::less());
        blasted.erase(std::ranges::unique(blasted).begin(), blasted.end());
        for (const Cell cell : blasted)
            destroy(cell);
        endBeat(Beat::Kind::Explosion);
    }
}

void Yard::land()
{
    Board& board = m_position.board;
    for (const Beat::Motion& motion : m_beat.motions)
        board[motion.from] = Square::Floor;
    std::erase_if(m_robots, [&](Cell cell) { return !isDalek(board[cell]); });

    for (const Beat::Motion& motion : m_beat.motions) {
        if (motion.piece == Square::Doctor)
            m_pip = motion.to;
        if (board[motion.to] != Square::Floor || board.floorAt(motion.to) == Floor::Pit) {
            m_arrivals.push_back(motion);
            continue;
        }
        board[motion.to] = motion.piece;
        if (isDalek(motion.piece))
            m_robots.push_back(motion.to);
    }

    const auto order = [](const Beat::Motion& motion) {
        return std::tuple(motion.to.y, motion.to.x, motion.piece);
    };
    std::ranges::sort(m_arrivals, {}, order);
    for (auto first = m_arrivals.begin(); first != m_arrivals.end();) {
        const auto last = std::find_if(first, m_arrivals.end(),
                                       [&](const Beat::Motion& motion) { return motion.to != first->to; });
        settle({first, last});
        first = last;
    }
    m_arrivals.clear();
}

/// The arrivals all end on one square, where something may stand already.
void Yard::settle(std::span<const Beat::Motion> arrivals)
{
    const Cell cell = arrivals.front().to;
    if (cell == m_pip) {
        catchPip();
        return;
    }
    Beat::Crash crash{cell, Square::Floor, board().floorAt(cell)};
    bool hasScrap = false;
    Square survivor = Square::Floor;
    const auto meet = [&](Square piece) {
        hasScrap = hasScrap || piece == Square::Pile;
        if (isDalek(piece)) {
            // Of two armoured robots on one square, the stronger is left.
            const Square left = hit(piece, crash);
            survivor = survivor == Square::Floor || (isDalek(left) && left < survivor) ? left : survivor;
        }
    };
    meet(board()[cell]);
    for (const Beat::Motion& motion : arrivals)
        meet(motion.piece);

    if (crash.floor == Floor::Pit) {
        crash.kind = Beat::Crash::Kind::Fall;
        crash.left = survivor;
        if (hasScrap || survivor != Square::Floor)
            crash.floor = Floor::Plain;
    } else {
        crash.kind = crash.points > 0 ? Beat::Crash::Kind::Wreck : Beat::Crash::Kind::Building;
        crash.left = survivor != Square::Floor ? survivor : Square::Pile;
    }
    enter(crash);
}

void Yard::catchPip()
{
    std::vector<Beat::Motion>& captors = m_position.captors;
    for (const Beat::Motion& motion : m_beat.motions) {
        if (motion.to == m_pip && motion.piece != Square::Doctor)
            captors.push_back(motion);
    }
    if (captors.empty() && isDalek(board()[m_pip]))
        captors.push_back({board()[m_pip], m_pip, m_pip});
    const Floor floor = board().floorAt(m_pip);
    enter({m_pip, Square::DeadDoctor, floor,
           floor == Floor::Pit ? Beat::Crash::Kind::Fall : Beat::Crash::Kind::Wreck});
}

Square Yard::hit(Square robot, Beat::Crash& crash)
{
    const RobotSpec& spec = specOf(robot);
    crash.points += spec.points + spec.points * m_position.gear.count(Gadget::Bounty) / 2;
    ++m_beat.kills;
    if (spec.explodes && crash.floor != Floor::Pit)
        m_litBombs.push_back(crash.at);
    return spec.becomes.value_or(Square::Floor);
}

void Yard::destroy(Cell cell)
{
    const Square piece = board()[cell];
    Beat::Crash crash{cell, Square::Floor, board().floorAt(cell)};
    if (isDalek(piece))
        crash.left = hit(piece, crash);
    else if (piece == Square::Doctor)
        crash.left = Square::DeadDoctor;
    else if (piece != Square::Pile)
        return;
    enter(crash);
}

void Yard::enter(const Beat::Crash& crash)
{
    Board& board = m_position.board;
    if (isDalek(crash.left) && !isDalek(board[crash.at]))
        m_robots.push_back(crash.at);
    board[crash.at] = crash.left;
    board.setFloor(crash.at, crash.floor);
    m_beat.points += crash.points;
    m_beat.crashes.push_back(crash);
}

void Yard::endBeat(Beat::Kind kind)
{
    if (!m_beat.crashes.empty())
        std::erase_if(m_robots, [this](Cell cell) { return !isDalek(board()[cell]); });
    m_areGatesOpen = daleks::areGatesOpen(board(), m_switches);
    m_position.score += m_beat.points;
    m_kills += m_beat.kills;
    m_beat.kind = kind;
    if (m_record && m_record->size() < mostBeats)
        m_record->push_back(m_beat);
    // The lists keep their room, since a solver comes here millions of times.
    m_beat.motions.clear();
    m_beat.crashes.clear();
    m_beat.spots.clear();
    m_beat.kills = 0;
    m_beat.points = 0;
}

} // namespace gridcade::daleks

#include "app/lemonade/drawing/surroundings.h"

#include <cmath>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr Cell plotSize{6, 5};
constexpr std::int64_t endless = INT32_MAX;
/// Pavements and houses follow a road this far out of town.
constexpr std::int64_t suburbLength = 8;

/// Returns a number below 100 that depends only on the cell and the purpose.
int chanceAt(Cell cell, int purpose)
{
    return static_cast<int>((CellHash()(cell + Cell{7919, 104'729} * purpose) >> 16) % 100);
}

/// Returns how far sideways a river or a coast has wandered at this distance from town.
std::int64_t meanderAt(std::int64_t distance)
{
    const auto far = static_cast<double>(distance);
    return std::lround(3.2 * std::sin(far / 5) + 7 * std::sin(far / 23));
}

Ground natureOf(Ground ground)
{
    if (specOf(ground).hasWater)
        return Ground::Water;
    if (ground == Ground::Sand || ground == Ground::Quicksand)
        return Ground::Sand;
    return ground == Ground::Field ? ground : Ground::Grass;
}

bool isTrack(Ground ground)
{
    return specOf(ground).hasRails;
}

bool isFootpath(Ground ground)
{
    return isPaved(ground) && ground != Ground::Pier;
}

/// Returns whether a line of such ground leads out of town at this tile, rather than along its edge.
bool leadsOut(const Town& town, Cell edge, Cell way, bool (*isSame)(Ground), int widest)
{
    constexpr int longEnough = 4;
    const auto run = [&](Cell from, Cell step) {
        int tiles = 0;
        while (tiles < longEnough && town.contains(from + step * tiles) &&
               isSame(town.groundAt(from + step * tiles)))
            ++tiles;
        return tiles;
    };
    const int length = run(edge, way * -1);
    if (length < 2)
        return false;
    const Cell side{way.y, way.x};
    const auto widthAt = [&](Cell cell) { return run(cell, side) + run(cell, side * -1) - 1; };
    // At the edge itself, a square is cut off and may seem narrow.
    const int width = std::min(widthAt(edge - way), widthAt(edge - way * (length - 1)));
    return width <= widest && (length > width || length == longEnough);
}

/// Returns whether a single track ends at this tile while it heads this way, however soon after a bend.
bool endsHeading(const Town& town, Cell edge, Cell way)
{
    const auto hasTrack = [&](Cell cell) { return town.contains(cell) && isTrack(town.groundAt(cell)); };
    return hasTrack(edge) && hasTrack(edge - way) &&
           std::ranges::count_if(fourWays, [&](Cell side) { return hasTrack(edge + side); }) == 1;
}

} // namespace

Cell plotOf(Cell cell)
{
    return {floorDivide(cell.x, plotSize.x), floorDivide(cell.y, plotSize.y)};
}

Surroundings::Surroundings(const Town& town)
    : m_isZigzag(town.layout != Layout::Diamond), m_map(town.ground.bounds()), m_lattice(m_map)
{
    if (m_isZigzag) {
        m_map.left = town.layout == Layout::ZigzagEven ? -1 : 0;
        m_map.right = m_map.left + 2 * m_map.right + 1;
        m_lattice = {floorDivide(m_map.left, 2), floorDivide(-m_map.right, 2),
                     (m_map.right + m_map.bottom) / 2, (m_map.bottom - m_map.left) / 2};
    }
    readRims(town);
    for (std::size_t way = 0; way < fourWays.size(); ++way) {
        readLineEnds(town, way);
        addPavements(way);
    }
}

Cell Surroundings::upright(Cell cell) const
{
    return m_isZigzag ? Cell{cell.x - cell.y, cell.x + cell.y} : cell;
}

std::int64_t Surroundings::distanceOf(Cell cell) const
{
    const Cell at = upright(cell);
    return std::max({m_map.left - at.x, at.x - m_map.right, m_map.top - at.y, at.y - m_map.bottom});
}

void Surroundings::readRims(const Town& town)
{
    const auto natureNear = [&](Cell at, Cell inward) {
        // In a zig-zag, every other place along a side belongs to the next row in.
        if (m_isZigzag && ((at.x + at.y) & 1) != 0)
            at = at + inward;
        const Cell cell = m_isZigzag ? Cell{(at.x + at.y) / 2, (at.y - at.x) / 2} : at;
        return town.contains(cell) ? natureOf(town.groundAt(cell)) : Ground::Grass;
    };
    for (std::int64_t x = m_map.left; x <= m_map.right; ++x) {
        m_rims[0].push_back(natureNear({x, m_map.top}, {0, 1}));
        m_rims[2].push_back(natureNear({x, m_map.bottom}, {0, -1}));
    }
    for (std::int64_t y = m_map.top; y <= m_map.bottom; ++y) {
        m_rims[1].push_back(natureNear({m_map.right, y}, {-1, 0}));
        m_rims[3].push_back(natureNear({m_map.left, y}, {1, 0}));
    }
}

void Surroundings::readLineEnds(const Town& town, std::size_t way)
{
    const Cell step = fourWays[way];
    const bool isRow = step.y == 0;
    const auto lastCellOf = [&](std::int64_t line) {
        std::pair span = isRow ? std::pair(m_map.left, m_map.right) : std::pair(m_map.top, m_map.bottom);
        if (m_isZigzag) {
            span = isRow ? std::pair(m_map.left + line, m_map.right + line)
                         : std::pair(line - m_map.right, line - m_map.left);
            span = {std::max(span.first, -line), std::min(span.second, m_map.bottom - line)};
        }
        const std::int64_t last = step.x + step.y > 0 ? span.second : span.first;
        return isRow ? Cell{last, line} : Cell{line, last};
    };
    const std::int64_t lastLine = isRow ? m_lattice.bottom : m_lattice.right;
    for (std::int64_t line = isRow ? m_lattice.top : m_lattice.left; line <= lastLine; ++line) {
        LineEnd& end = m_ends[way].emplace_back(LineEnd{.cell = lastCellOf(line)});
        if (!town.contains(end.cell))
            continue;
        end.ground = town.groundAt(end.cell);
        if (endsHeading(town, end.cell, step) || leadsOut(town, end.cell, step, isTrack, 2))
            end.leaving = Ground::Rails;
        else if (leadsOut(town, end.cell, step, carriesCars, 3))
            end.leaving = Ground::Road;
        else if (leadsOut(town, end.cell, step, isFootpath, 1))
            end.leaving = Ground::Pavement;
        else
            continue;
        end.length = endless;
        stopAtTheSea(end, step);
    }
}

void Surroundings::addPavements(std::size_t way)
{
    std::vector<LineEnd>& ends = m_ends[way];
    for (std::size_t line = 0; line < ends.size(); ++line) {
        LineEnd& end = ends[line];
        const bool isStreet = isFootpath(end.ground) || carriesCars(end.ground);
        if (!isStreet || end.leaving == Ground::Road || end.leaving == Ground::Rails)
            continue;
        for (const std::size_t beside : {line - 1, line + 1}) {
            if (beside < ends.size() && ends[beside].leaving == Ground::Road) {
                end.leaving = Ground::Pavement;
                end.length = std::min(suburbLength, ends[beside].length);
            }
        }
    }
}

/// A river is bridged, but a road that meets open water ends at the shore.
void Surroundings::stopAtTheSea(LineEnd& end, Cell way) const
{
    constexpr int stride = 3;
    constexpr int longestBridge = 12;
    constexpr int sight = 60;
    if (specOf(end.ground).hasWater)
        return;
    const Cell aside = Cell{way.y, way.x} * (longestBridge / 2);
    const auto isWet = [this](Cell cell) { return natureAt(cell) == Ground::Water; };
    int lastDry = 0;
    for (int tiles = stride; tiles <= sight; tiles += stride) {
        const Cell ahead = end.cell + way * tiles;
        if (!isWet(ahead)) {
            lastDry = tiles;
        } else if (tiles - lastDry > longestBridge && isWet(ahead + aside) && isWet(ahead - aside)) {
            end.length = std::max(lastDry - 1, 0);
            return;
        }
    }
}

const Surroundings::LineEnd* Surroundings::endBehind(Cell cell, std::size_t way) const
{
    const Cell step = fourWays[way];
    const std::int64_t line = step.y == 0 ? cell.y - m_lattice.top : cell.x - m_lattice.left;
    if (line < 0 || line >= std::ssize(m_ends[way]))
        return nullptr;
    const LineEnd& end = m_ends[way][static_cast<std::size_t>(line)];
    return signs(cell - end.cell) == step ? &end : nullptr;
}

Ground Surroundings::natureAt(Cell cell) const
{
    const Cell at = upright(cell);
    const std::array beyond{m_map.top - at.y, at.x - m_map.right, at.y - m_map.bottom, m_map.left - at.x};
    const auto side = static_cast<std::size_t>(std::ranges::max_element(beyond) - beyond.begin());
    const std::vector<Ground>& rim = m_rims[side];
    if (rim.empty())
        return Ground::Grass;
    const std::int64_t along = side % 2 == 0 ? at.x - m_map.left : at.y - m_map.top;
    const auto rimAt = [&](std::int64_t offset) {
        return rim[static_cast<std::size_t>(
            std::clamp<std::int64_t>(along + offset, 0, std::ssize(rim) - 1))];
    };
    const std::int64_t offset = meanderAt(beyond[side] - 1);
    // Where a stream steps sideways, it needs both tiles to stay in one piece.
    if (!m_isZigzag && beyond[side] > 1 && rimAt(meanderAt(beyond[side] - 2)) == Ground::Water)
        return Ground::Water;
    const Ground ground = rimAt(offset);
    if (ground == Ground::Water || ground == Ground::Grass)
        return ground;
    // Only a beach or a desert goes on for ever. Other patches end in whole blocks, so as not to look sawn.
    constexpr int near = 6;
    int shore = 0;
    for (int step = -near; step <= near && ground == Ground::Sand; ++step)
        shore +=
            rimAt(offset + step) == Ground::Water ? near : static_cast<int>(rimAt(offset + step) == ground);
    const bool isClose = distanceOf(floorDivide(cell, 3) * 3 + Cell{1, 1}) <= near;
    return shore > near || isClose ? ground : Ground::Grass;
}

Ground Surroundings::countryAt(Cell cell) const
{
    const Ground nature = natureAt(cell);
    if (nature != Ground::Grass)
        return nature;
    const Cell plot = plotOf(cell);
    const Cell corner{plot.x * plotSize.x, plot.y * plotSize.y};
    const Cell middle = corner + Cell{3, 2};
    const bool isFarmed = cell.x != corner.x && cell.y != corner.y && chanceAt(plot, 1) < 30 &&
                          distanceOf(middle) > 7 && natureAt(middle) == Ground::Grass;
    return isFarmed ? Ground::Field : nature;
}

Ground Surroundings::groundAt(Cell cell) const
{
    Ground ground = countryAt(cell);
    std::array<bool, groundLetters.size()> passes{};
    const auto passing = [&](Ground kind) -> bool& { return passes[static_cast<std::size_t>(kind)]; };
    int pavedEnds = 0;
    for (std::size_t way = 0; way < fourWays.size(); ++way) {
        if (const LineEnd* end = endBehind(cell, way)) {
            passing(end->leaving) |= stepsBetween(cell, end->cell) <= end->length;
            pavedEnds += end->ground == Ground::Pavement || carriesCars(end->ground) ? 1 : 0;
        }
    }
    // A square that the edge cuts through gets its corner back.
    if (pavedEnds == 2 && ground == Ground::Grass && distanceOf(floorDivide(cell, 2) * 2) <= 3)
        ground = Ground::Pavement;
    for (const Ground kind : {Ground::Pavement, Ground::Road, Ground::Rails}) {
        if (passing(kind))
            ground = paintedOver(kind, ground);
    }
    return ground;
}

std::optional<Facing> Surroundings::wayToStreet(Cell cell) const
{
    for (std::size_t way = 0; way < fourWays.size(); ++way) {
        const Cell next = cell + fourWays[way];
        if (distanceOf(next) > 0 && groundAt(next) == Ground::Pavement)
            return static_cast<Facing>(way);
    }
    return std::nullopt;
}

std::optional<TownObject> Surroundings::sceneryAt(Cell cell) const
{
    const std::int64_t distance = distanceOf(cell);
    const int chance = chanceAt(cell, 2);
    if (distance < 2 || chance >= 50)
        return std::nullopt;
    const auto one = [](ObjectType type, Facing facing = Facing::SouthWest) {
        return std::optional(TownObject{.type = type, .facing = facing});
    };
    const Ground ground = groundAt(cell);
    // Nothing tall may stand just in front of the town, where it would hide the game.
    const bool mayBeTall = distanceOf(cell - Cell{2, 2}) > 0;
    if (ground == Ground::Sand && mayBeTall && chance < 4)
        return one(chance < 3 ? ObjectType::Palm : ObjectType::Rock);
    if (ground != Ground::Grass)
        return std::nullopt;
    if (!mayBeTall)
        return chance < 9 ? one(ObjectType::Flowers) : std::nullopt;
    if (const auto street = distance <= suburbLength ? wayToStreet(cell) : std::nullopt;
        street && chance < 40)
        return one(ObjectType::House, *street);
    const bool isWood = chanceAt(floorDivide(cell + Cell{chance % 2, chance / 2 % 2}, 4), 3) < 28;
    return isWood || chance < 5 ? one(ObjectType::Tree) : std::nullopt;
}

} // namespace gridcade::app

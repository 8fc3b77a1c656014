#include "core/daleks/route_field.h"

#include <limits>

namespace gridcade::daleks {
namespace {

// A Dalek steps to an entry that is one less than its own. Neither of these marks is one less than any other
// entry, so no step leads to them or away from them.
constexpr int wall = -4;
constexpr int unreached = -2;

} // namespace

RouteField::RouteField(const Board& board, Cell target)
    : m_target(target), m_stride(board.width() + 2),
      m_steps(static_cast<std::size_t>(m_stride) * (board.height() + 2), wall)
{
    for (std::size_t way = 0; way < eightWays.size(); ++way)
        m_offsets[way] = static_cast<int>(eightWays[way].y * m_stride + eightWays[way].x);
    board.forEach([&](Cell cell, Square square) {
        m_steps[indexOf(cell)] = square == Square::Wall ? wall : unreached;
    });

    std::vector<int> queue(board.values().size());
    std::size_t queued = 0;
    queue[queued++] = indexOf(target);
    m_steps[indexOf(target)] = 0;
    for (std::size_t next = 0; next < queued; ++next) {
        const int from = queue[next];
        const int steps = m_steps[from] + 1;
        for (const int offset : m_offsets) {
            if (m_steps[from + offset] == unreached) {
                m_steps[from + offset] = steps;
                queue[queued++] = from + offset;
            }
        }
    }
}

int RouteField::wayFrom(Cell from) const
{
    const int index = indexOf(from);
    const int closer = m_steps[index] - 1;
    int best = noWay;
    std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
    for (int way = 0; way < noWay; ++way) {
        const std::int64_t length = squaredLength(from + eightWays[way] - m_target);
        if (m_steps[index + m_offsets[way]] == closer && length < nearest) {
            best = way;
            nearest = length;
        }
    }
    return best;
}

bool hasWalls(const Board& board)
{
    return std::ranges::find(board.values(), Square::Wall) != board.values().end();
}

} // namespace gridcade::daleks

// Most large boards cannot be won on foot, and are too big to search in full. What loses them is teleporting
// next to a Dalek. So every position is taken as a place where the walk might end, at a cost: the share of
// the board that is deadly to land on, plus a little for each Dalek left, since those will force further
// teleports. A win costs nothing. Daleks that are bunched up threaten few squares, so the search learns by
// itself to draw them together before it leaves.
//
// Only the most promising positions at each depth are followed. A narrow beam goes first, because it wins the
// easy positions at a fraction of the price.

#include "core/daleks/solver/beam.h"

#include "core/daleks/solver/state_store.h"

#include <limits>

namespace gridcade::daleks {
namespace {

constexpr std::array<std::size_t, 2> beamWidths{6, 150};

// Costs are in thousandths of a chance of dying.
constexpr int costPerDalek = 2;
constexpr int costPerBlast = 60;
constexpr int costOfTeleporting = 10;

struct Line {
    /// A lower rank is more promising. No two are equal, so every standard library selects the same lines.
    std::uint64_t rank;
    int state;
    Move first;
};

/// Returns the cost of ending the walk in this state, apart from the teleport.
int costOfPieces(State state)
{
    return costPerDalek * state.dalekCount() + costPerBlast * state.blastsUsed();
}

std::uint64_t rankOf(State state, int number)
{
    // An odd multiplier shuffles the ties, or else the beam would fill with the offspring of its first lines.
    const std::uint32_t shuffled = static_cast<std::uint32_t>(number) * 0x9E3779B1U;
    return static_cast<std::uint64_t>(costOfPieces(state)) << 32 | shuffled;
}

class BeamSearch {
public:
    BeamSearch(MoveGenerator& moveGenerator, std::int64_t mostWork)
        : m_moveGenerator(moveGenerator), m_workLimit(moveGenerator.work() + mostWork),
          m_marks(moveGenerator.board().width(), moveGenerator.board().height())
    {
        consider(moveGenerator.start(), std::nullopt);
    }

    void search(std::size_t width);
    std::optional<Move> bestMove() const { return m_bestMove; }

private:
    bool isDone() const { return m_bestCost == 0 || m_moveGenerator.work() > m_workLimit; }
    void consider(State state, std::optional<Move> first);
    int deadlySquares(State state);

    MoveGenerator& m_moveGenerator;
    std::int64_t m_workLimit;
    int m_bestCost = std::numeric_limits<int>::max();
    std::optional<Move> m_bestMove;
    /// A square has been counted when it holds the current mark, which saves clearing the grid.
    Grid<int> m_marks;
    int m_mark = 0;
};

void BeamSearch::search(std::size_t width)
{
    StateStore store;
    std::vector<Line> lines{{0, store.add(m_moveGenerator.start()).number, Move::Stay}};
    std::vector<Line> longer;
    while (!lines.empty()) {
        for (const Line& line : lines) {
            if (line.state != 0)
                consider(store[line.state], line.first);
            if (isDone())
                return;
            if (store[line.state].dalekCount() == 0)
                continue;
            for (const auto& [move, state] : m_moveGenerator.successors(store[line.state])) {
                const auto entry = store.add(state);
                if (entry.isNew)
                    longer.push_back(
                        {rankOf(state, entry.number), entry.number, line.state == 0 ? move : line.first});
            }
        }
        const auto kept = longer.begin() + std::min(width, longer.size());
        std::ranges::nth_element(longer, kept, {}, &Line::rank);
        std::ranges::sort(longer.begin(), kept, {}, &Line::rank);
        lines.assign(longer.begin(), kept);
        longer.clear();
    }
}

void BeamSearch::consider(State state, std::optional<Move> first)
{
    int cost = costOfPieces(state) + (state.dalekCount() > 0 ? costOfTeleporting : 0);
    if (cost < m_bestCost)
        cost += deadlySquares(state) * 1000 / (m_marks.width() * m_marks.height());
    if (cost < m_bestCost) {
        m_bestCost = cost;
        m_bestMove = first;
    }
}

int BeamSearch::deadlySquares(State state)
{
    ++m_mark;
    int count = 0;
    for (int i = 0; i < state.dalekCount(); ++i) {
        const int reach = i < state.slowCount() ? 1 : 2;
        const Rect area = Rect::around(unpack(state.daleks()[i]), reach).intersected(m_marks.bounds());
        for (std::int64_t y = area.top; y <= area.bottom; ++y) {
            for (std::int64_t x = area.left; x <= area.right; ++x) {
                int& mark = m_marks[{x, y}];
                count += mark != m_mark ? 1 : 0;
                mark = m_mark;
            }
        }
    }
    return count;
}

} // namespace

std::optional<Move> searchBeam(MoveGenerator& moveGenerator, std::int64_t mostWork)
{
    BeamSearch beam(moveGenerator, mostWork);
    for (const std::size_t width : beamWidths)
        beam.search(width);
    return beam.bestMove();
}

} // namespace gridcade::daleks

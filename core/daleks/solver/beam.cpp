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

#ifndef TUNE
#define TUNE(name, value) value
#endif

namespace gridcade::daleks {
namespace {

const std::array<std::size_t, 2> beamWidths{std::size_t(TUNE("W0", 6)), std::size_t(TUNE("W1", 60))};

// Costs are in squares that are deadly to land on.
const int costPerDalek = TUNE("CD", 4);
const int costPerBlast = TUNE("CB", 30);
const int costOfTeleporting = TUNE("CT", 10);

struct Line {
    int promise;
    int state;
    Move first;

    /// The state's number breaks ties, so that every library's selection keeps the same lines.
    bool operator<(const Line& other) const
    {
        return std::tie(promise, state) < std::tie(other.promise, other.state);
    }
};

/// Lower is better.
int promiseOf(State state)
{
    const Cell doctor = cellOf(state.doctor());
    std::int64_t spread = 0;
    Rect box{doctor.x, doctor.y, doctor.x, doctor.y};
    if (state.dalekCount()) {
        const Cell c = cellOf(state.daleks()[0]);
        box = {c.x, c.y, c.x, c.y};
    }
    for (const Spot dalek : state.daleks()) {
        const Cell c = cellOf(dalek);
        spread += std::abs(c.y - doctor.y);
        box = {std::min(box.left, c.x), std::min(box.top, c.y), std::max(box.right, c.x),
               std::max(box.bottom, c.y)};
    }
    static const int pd = TUNE("PD", 100), ps = TUNE("PS", 0), pw = TUNE("PW", 0), ph = TUNE("PH", 0),
                     pp = TUNE("PP", 0), pr = TUNE("PR", 20), pb = TUNE("PB", 400);
    return pd * state.dalekCount() + pb * state.blastsUsed() + ps * int(spread) + pw * int(box.width()) +
           ph * int(box.height()) - pp * int(state.changedPiles().size()) +
           (pr ? int(mixBits(state.doctor() + spread * 77777) % pr) : 0);
}

class Beam {
public:
    Beam(Arena& arena, std::int64_t mostWork)
        : m_arena(arena), m_workLimit(arena.work() + mostWork),
          m_marks(arena.board().width(), arena.board().height())
    {
        consider(arena.start(), std::nullopt);
    }

    void search(std::size_t width);
    std::optional<Move> bestMove() const { return m_bestMove; }

private:
    bool isDone() const { return m_bestCost == 0 || m_arena.work() > m_workLimit; }
    void consider(State state, std::optional<Move> first);
    int deadlySquares(State state);

    Arena& m_arena;
    std::int64_t m_workLimit;
    int m_bestCost = std::numeric_limits<int>::max();
    std::optional<Move> m_bestMove;
    /// A square has been counted when it holds the current mark, which saves clearing the grid.
    Grid<int> m_marks;
    int m_mark = 0;
};

void Beam::search(std::size_t width)
{
    StateStore store;
    std::vector<Line> lines{{0, store.add(m_arena.start()).number, Move::Stay}};
    std::vector<Line> longer;
    while (!lines.empty()) {
        for (const Line& line : lines) {
            if (line.state != 0)
                consider(store[line.state], line.first);
            if (isDone())
                return;
            if (store[line.state].dalekCount() == 0)
                continue;
            for (const auto& [move, state] : m_arena.successors(store[line.state])) {
                if (const auto entry = store.add(state); entry.isNew)
                    longer.push_back({promiseOf(state), entry.number, line.state == 0 ? move : line.first});
            }
        }
        const auto kept = longer.begin() + std::min(width, longer.size());
        std::nth_element(longer.begin(), kept, longer.end());
        std::sort(longer.begin(), kept);
        lines.assign(longer.begin(), kept);
        longer.clear();
    }
}

void Beam::consider(State state, std::optional<Move> first)
{
    int cost = costPerBlast * state.blastsUsed() + costPerDalek * state.dalekCount();
    if (state.dalekCount() > 0 && cost + costOfTeleporting < m_bestCost)
        cost += deadlySquares(state);
    if (state.dalekCount() > 0)
        cost += costOfTeleporting;
    if (cost < m_bestCost) {
        m_bestCost = cost;
        m_bestMove = first;
    }
}

int Beam::deadlySquares(State state)
{
    ++m_mark;
    int count = 0;
    for (int i = 0; i < state.dalekCount(); ++i) {
        const int reach = i < state.slowCount() ? 1 : 2;
        const Rect area = Rect::around(cellOf(state.daleks()[i]), reach).intersected(m_marks.bounds());
        for (std::int64_t y = area.top; y <= area.bottom; ++y) {
            for (std::int64_t x = area.left; x <= area.right; ++x)
                count += std::exchange(m_marks[{x, y}], m_mark) != m_mark ? 1 : 0;
        }
    }
    return count;
}

} // namespace

std::optional<Move> searchBeam(Arena& arena, std::int64_t mostWork)
{
    Beam beam(arena, mostWork);
    for (const std::size_t width : beamWidths)
        beam.search(width);
    return beam.bestMove();
}

} // namespace gridcade::daleks

#include "core/life/engines/hash_engine.h"

#include <bit>
#include <cmath>

namespace gridcade::life {
namespace {

constexpr int firstExponent = 3;
constexpr int lastExponent = 61;
constexpr int squaresPerPoll = 1024;
constexpr Work squareWork = 250;
constexpr Work importWork = 300;
constexpr Work longestWait = 2e8;

} // namespace

HashEngine::HashEngine(const Snapshot& start, std::size_t memory)
    : m_rule(start.rule), m_compiled(compileRule(start.rule)), m_memory(memory),
      // The last eighth is for snapshots, marks and the kinds of the partial memos.
      m_store(m_compiled[0], memory - memory / 8, [this] { poll(); })
{
    restart(start);
}

void HashEngine::restart(const Snapshot& start)
{
    m_generation = start.generation;
    m_cells = start.cells;
    m_importing.emplace();
    m_root = {};
    m_nextExponent = firstExponent;
    m_lastLeapWork = INFINITY;
    m_highestExponent = lastExponent;
}

void HashEngine::poll() const
{
    if (m_work >= m_workLimit || m_interrupt->load(std::memory_order_relaxed))
        throw Paused();
}

inline void HashEngine::countSquare()
{
    --m_untilPoll;
    if (m_untilPoll < 0) {
        m_untilPoll = squaresPerPoll;
        m_work += squaresPerPoll * squareWork;
        poll();
    }
}

inline HashEngine::Id HashEngine::future(Id id, int level)
{
    const Id known = m_store.memo(id, HashStore::Full);
    return known != HashStore::unknown ? known : computeFuture(id, level);
}

HashEngine::Id HashEngine::stepLowest(Id id, int generations)
{
    const Quad parts = m_store.quartersOf(id);
    m_work += m_compiled[0].extraLeafWork();
    Patch rows;
    stepPatches({m_store.rowsOf(parts[0]), m_store.rowsOf(parts[1]), m_store.rowsOf(parts[2]),
                 m_store.rowsOf(parts[3])},
                m_compiled, m_generation & 1, generations, rows);
    return m_store.patch(rows);
}

/// Finds the futures of several squares, and puts the squares' numbers in `ids`. It does a stage at a time
/// for all of them, so that their memory fetches overlap.
template <std::size_t count>
Q_ALWAYS_INLINE std::array<HashEngine::Id, count>
HashEngine::futuresOf(const std::array<Quad, count>& squares, int level, Id* ids)
{
    std::array<Id, count> results;
#pragma GCC unroll 5
    for (std::size_t i = 0; i < count; ++i)
        results[i] = m_store.prefetchSlot(squares[i]);
#pragma GCC unroll 5
    for (std::size_t i = 0; i < count; ++i)
        m_store.prefetchRecord(results[i]);
#pragma GCC unroll 5
    for (std::size_t i = 0; i < count; ++i)
        ids[i] = m_store.join(squares[i], results[i]);
#pragma GCC unroll 5
    for (std::size_t i = 0; i < count; ++i)
        results[i] = future(ids[i], level);
    return results;
}

HashEngine::Id HashEngine::computeFuture(Id id, int level)
{
    if (level == blockShift) {
        const Id result = stepLowest(id, patchSide / 2);
        return m_store.memo(id, HashStore::Full) = result;
    }
    countSquare();
    const Quad corners = m_store.quartersOf(id);
    const Quad nw = m_store.quartersOf(corners[0]);
    const Quad ne = m_store.quartersOf(corners[1]);
    const Quad sw = m_store.quartersOf(corners[2]);
    const Quad se = m_store.quartersOf(corners[3]);
    Id* inUse = m_inUse[level].data();
    const auto [north, west, centre, east, south] =
        futuresOf(std::array{Quad{nw[1], ne[0], nw[3], ne[2]}, Quad{nw[2], nw[3], sw[0], sw[1]},
                             Quad{nw[3], ne[2], sw[1], se[0]}, Quad{ne[2], ne[3], se[0], se[1]},
                             Quad{sw[1], se[0], sw[3], se[2]}},
                  level - 1, inUse);
    const Id result =
        m_store.join(futuresOf(std::array{Quad{future(corners[0], level - 1), north, west, centre},
                                          Quad{north, future(corners[1], level - 1), centre, east},
                                          Quad{west, centre, future(corners[2], level - 1), south},
                                          Quad{centre, east, south, future(corners[3], level - 1)}},
                               level - 1, inUse + 5));
    return m_store.memo(id, HashStore::Full) = result;
}

HashEngine::Id HashEngine::partialFuture(Id id, int level)
{
    if (level == m_leapExponent + 2 || id == 0)
        return future(id, level);
    if (const Id known = m_store.memo(id, HashStore::Partial);
        known != HashStore::unknown && m_partialKinds[id] == m_leapKind)
        return known;
    countSquare();
    Id result = 0;
    if (level == blockShift) {
        result = stepLowest(id, 1 << m_leapExponent);
    } else {
        const Quad corners = m_store.quartersOf(id);
        const auto part = [&](int x, int y) {
            return m_store.quartersOf(corners[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2];
        };
        std::array<Id, 9> middles{};
        for (int i = 0; i < 9; ++i) {
            const int x = i % 3;
            const int y = i / 3;
            middles[i] =
                m_store.middleOf({part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)}, level - 2);
        }
        Quad quarters{};
        for (int i = 0; i < 4; ++i) {
            const Id* first = &middles[i / 2 * 3 + i % 2];
            m_inUse[level][i] = m_store.join({first[0], first[1], first[3], first[4]});
            quarters[i] = partialFuture(m_inUse[level][i], level - 1);
        }
        result = m_store.join(quarters);
    }
    if (id >= m_partialKinds.size())
        m_partialKinds.resize(m_store.end());
    m_partialKinds[id] = m_leapKind;
    return m_store.memo(id, HashStore::Partial) = result;
}

bool HashEngine::fitsMiddleHalf(Square square) const
{
    const Quad corners = m_store.quartersOf(square.id);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        Quad parts = m_store.quartersOf(corners[i]);
        parts[3 - i] = 0;
        if (parts != Quad{})
            return false;
    }
    return true;
}

HashEngine::Square HashEngine::widened(Square square)
{
    Quad corners = m_store.quartersOf(square.id);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        Quad parts{};
        parts[3 - i] = corners[i];
        corners[i] = m_store.join(parts);
    }
    return {m_store.join(corners), square.level + 1};
}

HashEngine::Square HashEngine::narrowed(Square square, int leastLevel)
{
    while (square.level > leastLevel && fitsMiddleHalf(square))
        square = {m_store.middleOf(m_store.quartersOf(square.id), square.level - 1), square.level - 1};
    return square;
}

Cells HashEngine::cellsOf(Square square) const
{
    std::unordered_map<Id, NodePointer> known;
    const NodePointer node = m_store.toNode(square.id, square.level, known);
    return Cells(rootAround(quartersOf(node.get()), square.level - 1));
}

Result<void> HashEngine::attemptLeap(int exponent)
{
    if (m_importing) {
        m_root = {m_store.import(m_cells->root(), rootLevel, *m_importing), rootLevel};
        m_work += importWork * static_cast<Work>(m_importing->size());
        m_importing.reset();
    }
    m_leapExponent = exponent;
    m_leapKind = static_cast<std::uint8_t>(2 * exponent + (m_compiled[0].alternates ? m_generation & 1 : 0));
    // The pattern must fit the middle quarter, and the leap must be too short for it to leave the middle
    // half.
    constexpr int leastLevel = blockShift + 1;
    Square square = narrowed(m_root, leastLevel);
    while (square.level <= exponent)
        square = widened(square);
    square = widened(widened(square));
    m_inUse[0][0] = square.id;
    square = narrowed({partialFuture(square.id, square.level), square.level - 1}, leastLevel);

    std::optional<Cells> cells;
    if (square.level >= rootLevel - 1) {
        cells = cellsOf(square);
        if (!wholePlane.contains(cells->bounds().value_or(Rect{}))) {
            m_nextExponent = std::max(exponent - 1, 0);
            return exponent > 0 ? Result<void>() : fail(tooFarFromOrigin());
        }
    }
    m_root = square;
    m_cells = std::move(cells);
    m_generation += std::int64_t{1} << exponent;
    m_forgotInThisLeap = false;
    chooseNextLeap();
    return {};
}

void HashEngine::chooseNextLeap()
{
    constexpr int calmLeaps = 16;
    const std::int64_t collections = std::exchange(m_collections.inThisLeap, 0);
    m_collections.mostInALeap = std::max(m_collections.mostInALeap, collections);
    m_collections.leapsWithout = collections > 0 ? 0 : m_collections.leapsWithout + 1;
    if (m_collections.leapsWithout >= calmLeaps)
        m_highestExponent = lastExponent;
    // A large pattern costs much for a leap of any length, so only a leap that cost more for its length is
    // too long.
    const Work spent = m_work - m_workAtLastLeap;
    const bool keptCallerWaiting = m_wasInterrupted && spent > longestWait && spent > 1.5 * m_lastLeapWork;
    m_workAtLastLeap = m_work;
    m_wasInterrupted = false;
    if (m_leapExponent == m_nextExponent)
        m_nextExponent = std::clamp(m_nextExponent + (keptCallerWaiting ? -1 : 1), 0, m_highestExponent);
    m_lastLeapWork = spent;
}

/// If a collection did not free enough, forgets every future and tries a shorter leap.
Result<void> HashEngine::makeRoom(std::int64_t generationsLeft)
{
    m_store.finishPendingWork();
    if (!m_justCollected)
        return {};
    m_justCollected = false;
    if (!m_store.isCrowded())
        return avoidThrashing(generationsLeft);
    if (m_leapExponent == 0) {
        if (m_forgotInThisLeap)
            return fail(tooLargeForMemory(m_memory));
        m_forgotInThisLeap = true;
    }
    m_nextExponent = std::max(m_leapExponent - 1, 0);
    m_inUse = {};
    m_store.beginCollecting({m_root.id}, false);
    m_store.finishPendingWork();
    return {};
}

/// Even in chaos, a leap twice as long needs only a few times as many collections. One that needs far more is
/// computing again and again what they free, so leaps stay shorter; and if those would only creep, it stops.
Result<void> HashEngine::avoidThrashing(std::int64_t generationsLeft)
{
    constexpr std::int64_t mostCollectionsAhead = 256;
    ++m_collections.inThisLeap;
    if (m_collections.inThisLeap <= 16 + 4 * m_collections.mostInALeap || m_leapExponent == 0)
        return {};
    m_collections.inThisLeap = 0;
    m_highestExponent = m_leapExponent - 1;
    m_nextExponent = m_highestExponent;
    const std::int64_t leapsLeft = generationsLeft >> m_nextExponent;
    if (leapsLeft > mostCollectionsAhead / std::max<std::int64_t>(m_collections.mostInALeap, 1))
        return fail(tooLargeForMemory(m_memory));
    return {};
}

Result<void> HashEngine::leap(std::int64_t generations, const std::atomic<bool>& interrupt, Work budget)
{
    m_interrupt = &interrupt;
    m_workLimit = m_work + budget;
    try {
        return makeRoom(generations).and_then([&] {
            // Memos are for leaps from even generations, if that makes a difference.
            const bool isOdd = m_compiled[0].alternates && m_generation % 2 != 0;
            const int most = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(generations))) - 1;
            return attemptLeap(isOdd ? 0 : std::min(m_nextExponent, most));
        });
    } catch (const Paused&) {
        m_wasInterrupted = m_wasInterrupted || interrupt;
    } catch (const HashStore::NoRoom&) {
        std::vector<Id> roots{m_root.id};
        if (m_importing) {
            m_importing.emplace();
            if (m_forgotInThisLeap)
                return fail(tooLargeForMemory(m_memory));
            m_forgotInThisLeap = true;
            m_inUse = {};
        }
        for (const auto& ids : m_inUse)
            roots.insert(roots.end(), ids.begin(), ids.end());
        m_store.beginCollecting(std::move(roots), true);
        m_justCollected = true;
    }
    return {};
}

Result<void> HashEngine::advance(std::int64_t generations, const std::atomic<bool>& interrupt)
{
    if (generations > farthest - m_generation)
        return fail(tooManyGenerations());
    for (const std::int64_t target = m_generation + generations; m_generation < target;) {
        auto done = leap(target - m_generation, interrupt, INFINITY);
        if (!done || interrupt)
            return done;
    }
    return {};
}

Snapshot HashEngine::snapshot()
{
    if (!m_cells)
        m_cells = cellsOf(m_root);
    return {*m_cells, m_rule, m_generation};
}

} // namespace gridcade::life

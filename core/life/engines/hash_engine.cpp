#include "core/life/engines/hash_engine.h"

#include <bit>
#include <cmath>

namespace gridcade::life {
namespace {

constexpr int firstExponent = 3;
constexpr int lastExponent = 61;
/// A leap of less work than this is over before a second thread could help.
constexpr Work leastSharedLeap = 300'000;
constexpr std::int64_t fewCollections = 16;
constexpr Work importWork = 300;
constexpr Work longestWait = 2e8;

} // namespace

HashEngine::HashEngine(const Snapshot& start, const EngineOptions& options)
    : m_rule(start.rule), m_alternates(CompiledRule(start.rule, 0).alternates), m_options(options),
      // The last eighth is for snapshots and for the kinds of the partial futures.
      m_store(compileRule(start.rule), options.memory - options.memory / 8, [this] { poll(); }),
      // The threads work side by side, so only the first one's work takes time.
      m_finders{FutureFinder(m_store, 0,
                             [this](Work work) {
                                 m_work += work;
                                 poll();
                             }),
                FutureFinder(m_store, 1, [this](Work) {
                    if (m_isLeaving)
                        throw Paused();
                })}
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
    if (m_work >= m_workLimit || m_interrupt->load(std::memory_order_relaxed) || m_isLeaving)
        throw Paused();
}

HashEngine::Id HashEngine::futureOf(Square square)
{
    const Work expected =
        std::max(m_work - m_workAtLastLeap, std::isfinite(m_lastLeapWork) ? m_lastLeapWork : 0);
    const FutureFinder::Leap leap{.exponent = m_leapExponent,
                                  .parity = m_alternates ? static_cast<std::size_t>(m_generation & 1) : 0};
    const bool isShared = m_options.threads > 1 && expected > leastSharedLeap;
    m_store.setShared(isShared);
    if (isShared) {
        if (!m_workers)
            m_workers = std::make_unique<WorkerPool>(static_cast<int>(m_finders.size()));
        std::exception_ptr reason;
        m_workers->run([&](int thread) {
            try {
                m_finders[thread].futureOf(square.id, square.level, leap);
            } catch (...) {
                const bool isFirst = !m_isLeaving.exchange(true);
                if (isFirst)
                    reason = std::current_exception();
            }
        });
        m_isLeaving = false;
        if (reason)
            std::rethrow_exception(reason);
    }
    return m_finders[0].futureOf(square.id, square.level, leap);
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
        square = {m_store.join(m_store.innerQuartersOf(m_store.quartersOf(square.id))), square.level - 1};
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
    // The pattern must fit the middle quarter, and the leap must be too short for it to leave the middle
    // half.
    constexpr int leastLevel = blockShift + 2;
    Square square = narrowed(m_root, leastLevel);
    while (square.level <= exponent)
        square = widened(square);
    square = widened(widened(square));
    m_leaping = square.id;
    square = narrowed({futureOf(square), square.level - 1}, leastLevel);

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

void HashEngine::forgetSquaresInUse()
{
    m_leaping = 0;
    for (FutureFinder& finder : m_finders)
        finder.forgetSquaresInUse();
}

/// The next leap finishes the collection.
Result<void> HashEngine::beginCollecting()
{
    if (m_importing) {
        m_importing.emplace();
        if (m_forgotInThisLeap)
            return fail(tooLargeForMemory(m_options.memory));
        m_forgotInThisLeap = true;
        forgetSquaresInUse();
    }
    std::vector<Id> roots{m_root.id, m_leaping};
    for (const FutureFinder& finder : m_finders)
        finder.addSquaresInUse(roots);
    m_store.beginCollecting(std::move(roots), true);
    m_justCollected = true;
    return {};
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
            return fail(tooLargeForMemory(m_options.memory));
        m_forgotInThisLeap = true;
    }
    m_nextExponent = std::max(m_leapExponent - 1, 0);
    if (m_collections.mostInALeap > fewCollections && wouldCreep(generationsLeft))
        return fail(tooLargeForMemory(m_options.memory));
    forgetSquaresInUse();
    m_store.beginCollecting({m_root.id}, false);
    m_store.finishPendingWork();
    return {};
}

/// Even in chaos, a leap twice as long needs only a few times as many collections. One that needs far more is
/// computing again and again what they free, so leaps stay shorter; and if those would only creep, it stops.
Result<void> HashEngine::avoidThrashing(std::int64_t generationsLeft)
{
    ++m_collections.inThisLeap;
    if (m_collections.inThisLeap <= fewCollections + 4 * m_collections.mostInALeap || m_leapExponent == 0)
        return {};
    m_collections.inThisLeap = 0;
    m_highestExponent = m_leapExponent - 1;
    m_nextExponent = m_highestExponent;
    if (wouldCreep(generationsLeft))
        return fail(tooLargeForMemory(m_options.memory));
    return {};
}

bool HashEngine::wouldCreep(std::int64_t generationsLeft) const
{
    constexpr std::int64_t mostCollectionsAhead = 256;
    const std::int64_t leapsLeft = generationsLeft >> m_nextExponent;
    return leapsLeft > mostCollectionsAhead / std::max<std::int64_t>(m_collections.mostInALeap, 1);
}

/// Any leap costs at least a pass over the pattern, so the odd remainder goes first, before it has grown.
int HashEngine::exponentWithin(std::int64_t generations) const
{
    // Memos are for leaps from even generations, if that makes a difference.
    if (m_alternates && (m_generation % 2 != 0 || generations == 1))
        return 0;
    const auto left = static_cast<std::uint64_t>(m_alternates ? generations / 2 * 2 : generations);
    return std::min(m_nextExponent, std::countr_zero(left));
}

Result<void> HashEngine::leap(std::int64_t generations, const std::atomic<bool>& interrupt, Work budget)
{
    m_interrupt = &interrupt;
    m_workLimit = m_work + budget;
    while (true) {
        try {
            return makeRoom(generations).and_then([&] { return attemptLeap(exponentWithin(generations)); });
        } catch (const Paused&) {
            m_wasInterrupted = m_wasInterrupted || interrupt;
            return {};
        } catch (const HashStore::NoRoom&) {
            const bool hasGrown = m_store.grow();
            if (!hasGrown)
                return beginCollecting();
        }
    }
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

#include "core/life/engines/future_finder.h"

namespace gridcade::life {
namespace {

constexpr Work squareWork = 160;
constexpr Work workPerReport = 50'000;

} // namespace

FutureFinder::FutureFinder(HashStore& store, int thread, Report report)
    : m_store(store), m_thread(thread), m_report(std::move(report))
{
}

FutureFinder::Id FutureFinder::futureOf(Id square, int level, const Leap& leap)
{
    m_leap = leap;
    m_levels.resize(std::max<std::size_t>(m_levels.size(), level + 1));
    Id future = 0;
    findFutures({&square, 1}, level, &future);
    return future;
}

void FutureFinder::addSquaresInUse(std::vector<Id>& roots) const
{
    for (const Level& level : m_levels) {
        roots.insert(roots.end(), level.nine.begin(), level.nine.end());
        roots.insert(roots.end(), level.four.begin(), level.four.end());
    }
}

template <bool partial>
Q_ALWAYS_INLINE void FutureFinder::findFutures(std::span<const Id> squares, int level, Id* futures)
{
    const auto known = [&](Id square) {
        return partial ? m_store.partialFuture(square, leapKind()) : m_store.future(square);
    };
    // Nobody can guess which are known, so they are sorted out without a branch.
    std::array<std::uint16_t, HashStore::mostAtOnce> missing;
    std::size_t missingCount = 0;
    for (std::size_t i = 0; i < squares.size(); ++i) {
        futures[i] = known(squares[i]);
        missing[missingCount] = static_cast<std::uint16_t>(i);
        missingCount += futures[i] == HashStore::unknown ? 1 : 0;
    }
    if (missingCount == 0)
        return;
    if (m_thread == 1)
        std::reverse(missing.begin(), missing.begin() + missingCount);

    for (std::size_t next = 0; next < missingCount;) {
        std::array<Id, batchSize> batch{};
        std::size_t count = 0;
        for (; next < missingCount && count < batchSize; ++next) {
            const Id square = squares[missing[next]];
            // Squares may repeat, or have been finished in an earlier batch or by the other thread.
            unsigned repeats = 0;
            for (const Id other : batch)
                repeats |= other == square ? ~0U : 0;
            const bool isNew = (repeats | ~known(square)) == 0;
            batch[count] = isNew ? square : 0;
            count += isNew ? 1 : 0;
        }
        if (count > 0)
            computeBatch({batch.data(), count}, level);
    }
    for (const std::uint16_t i : std::span(missing).first(missingCount))
        futures[i] = known(squares[i]);
}

void FutureFinder::findFutures(std::span<const Id> squares, int level, Id* futures)
{
    if (isPartial(level))
        findFutures<true>(squares, level, futures);
    else
        findFutures<false>(squares, level, futures);
}

void FutureFinder::computeBatch(std::span<const Id> squares, int level)
{
    const std::size_t count = squares.size();
    std::array<Id, 9 * batchSize> futures;
    if (level == m_store.leaves().level() + 1) {
        for (std::size_t i = 0; i < count; ++i)
            m_quads[i] = m_store.quartersOf(squares[i]);
        stepLeaves({m_quads.data(), count}, 1 << std::min(m_leap.exponent, level - 2), futures.data());
        m_unreported += m_store.leaves().work() * static_cast<Work>(count);
    } else {
        if (isPartial(level))
            findNineMiddles(squares, level, futures.data());
        else
            findNineFutures(squares, level, futures.data());
        for (std::size_t i = 0; i < count; ++i) {
            const Id* inner = &futures[9 * i];
            m_quads[4 * i] = {inner[0], inner[1], inner[3], inner[4]};
            m_quads[4 * i + 1] = {inner[1], inner[2], inner[4], inner[5]};
            m_quads[4 * i + 2] = {inner[3], inner[4], inner[6], inner[7]};
            m_quads[4 * i + 3] = {inner[4], inner[5], inner[7], inner[8]};
        }
        Id* four = m_levels[level].four.data();
        m_store.joinAll({m_quads.data(), 4 * count}, four, m_thread);
        findFutures({four, 4 * count}, level - 1, futures.data());
        std::memcpy(m_quads.data(), futures.data(), count * sizeof(Quad));
        m_store.joinAll({m_quads.data(), count}, futures.data(), m_thread);
        m_unreported += squareWork * static_cast<Work>(count);
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (isPartial(level))
            m_store.setPartialFuture(squares[i], leapKind(), futures[i]);
        else
            m_store.setFuture(squares[i], futures[i]);
    }
    // Only finished squares count, so that a leap that is always paused still gets on.
    if (m_unreported >= workPerReport)
        m_report(std::exchange(m_unreported, 0));
}

void FutureFinder::findNineFutures(std::span<const Id> squares, int level, Id* futures)
{
    const std::size_t count = squares.size();
    for (const Id square : squares) {
        for (const Id corner : m_store.quartersOf(square))
            m_store.prefetch(corner);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Quad corners = m_store.quartersOf(squares[i]);
        const Quad nw = m_store.quartersOf(corners[0]);
        const Quad ne = m_store.quartersOf(corners[1]);
        const Quad sw = m_store.quartersOf(corners[2]);
        const Quad se = m_store.quartersOf(corners[3]);
        m_quads[5 * i] = {nw[1], ne[0], nw[3], ne[2]};
        m_quads[5 * i + 1] = {nw[2], nw[3], sw[0], sw[1]};
        m_quads[5 * i + 2] = {nw[3], ne[2], sw[1], se[0]};
        m_quads[5 * i + 3] = {ne[2], ne[3], se[0], se[1]};
        m_quads[5 * i + 4] = {sw[1], se[0], sw[3], se[2]};
    }
    m_store.joinAll({m_quads.data(), 5 * count}, futures, m_thread);
    Id* nine = m_levels[level].nine.data();
    for (std::size_t i = 0; i < count; ++i) {
        const auto [nw, ne, sw, se] = m_store.quartersOf(squares[i]);
        const Id* joined = &futures[5 * i];
        std::ranges::copy(std::array{nw, joined[0], ne, joined[1], joined[2], joined[3], sw, joined[4], se},
                          &nine[9 * i]);
    }
    findFutures({nine, 9 * count}, level - 1, futures);
}

void FutureFinder::findNineMiddles(std::span<const Id> squares, int level, Id* middles)
{
    std::size_t count = 0;
    for (const Id square : squares) {
        const Quad corners = m_store.quartersOf(square);
        const auto part = [&](int x, int y) {
            return m_store.quartersOf(corners[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2];
        };
        for (int i = 0; i < 9; ++i, ++count) {
            const int x = i % 3;
            const int y = i / 3;
            m_quads[count] = {part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)};
        }
    }
    if (level - 2 == m_store.leaves().level()) {
        for (std::size_t first = 0; first < count; first += batchSize)
            stepLeaves({&m_quads[first], std::min(batchSize, count - first)}, 0, middles + first);
        return;
    }
    for (Quad& quad : std::span(m_quads).first(count))
        quad = m_store.innerQuartersOf(quad);
    m_store.joinAll({m_quads.data(), count}, middles, m_thread);
}

void FutureFinder::stepLeaves(std::span<const Quad> squares, int generations, Id* middles)
{
    std::array<Leaves::Four, batchSize> fours;
    for (std::size_t i = 0; i < squares.size(); ++i) {
        for (std::size_t quarter = 0; quarter < 4; ++quarter) {
            fours[i][quarter] = m_store.wordsOf(squares[i][quarter]);
            hwy::Prefetch(fours[i][quarter]);
            hwy::Prefetch(fours[i][quarter] + m_store.leaves().words() - 1);
        }
    }
    std::array<std::uint32_t, batchSize * Leaves::mostWords> words;
    m_store.leaves().step({fours.data(), squares.size()}, m_leap.parity, generations, words.data());
    m_store.addLeaves(words.data(), {middles, squares.size()}, m_thread);
}

} // namespace gridcade::life

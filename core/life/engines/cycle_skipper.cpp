#include "core/life/engines/cycle_skipper.h"

#include "core/life/engines/tile_engine.h"

namespace gridcade::life {
namespace {

/// A finite grid must repeat in the end. Brent's method finds that with one stored generation, and then any
/// number of whole cycles can be skipped.
class CycleSkipper final : public Engine {
public:
    CycleSkipper(const Snapshot& start, const EngineOptions& options)
        : m_tiles(start, options), m_marked(start)
    {
    }

    Result<void> advance(std::int64_t generations, const std::atomic<bool>& interrupt) override
    {
        if (generations > farthest - generation())
            return fail(tooManyGenerations());
        for (const std::int64_t target = generation() + generations; generation() < target;) {
            if (m_cycle > 0)
                m_skipped += (target - generation()) / m_cycle * m_cycle;
            const std::int64_t untilCheck =
                checkInterval - (m_tiles.generation() - m_marked.generation) % checkInterval;
            const bool hasSettled =
                m_tiles.generation() > m_marked.generation && m_tiles.workPerGeneration() == 0;
            const std::int64_t left = target - generation();
            auto done = m_tiles.advance(hasSettled ? left : std::min(left, untilCheck), interrupt);
            if (!done)
                return done;
            if (m_cycle == 0 && (m_tiles.generation() - m_marked.generation) % checkInterval == 0)
                check();
            if (interrupt)
                break;
        }
        return {};
    }

    std::int64_t generation() const override { return m_tiles.generation() + m_skipped; }

    Snapshot snapshot() override
    {
        Snapshot now = m_tiles.snapshot();
        now.generation += m_skipped;
        return now;
    }

private:
    /// The interval is even for the sake of B0, and is a multiple of most periods.
    static constexpr std::int64_t checkInterval = 1680;

    void check()
    {
        const Snapshot now = m_tiles.snapshot();
        const std::int64_t since = now.generation - m_marked.generation;
        if (now.cells == m_marked.cells) {
            m_cycle = since;
        } else if (since >= m_markLifetime) {
            m_marked = now;
            m_markLifetime = 2 * std::min(m_markLifetime, farthest / 2);
        }
    }

    TileEngine m_tiles;
    Snapshot m_marked;
    std::int64_t m_markLifetime = checkInterval;
    std::int64_t m_cycle = 0;
    std::int64_t m_skipped = 0;
};

} // namespace

std::unique_ptr<Engine> makeCycleSkipper(const Snapshot& start, const EngineOptions& options)
{
    return std::make_unique<CycleSkipper>(start, options);
}

} // namespace gridcade::life

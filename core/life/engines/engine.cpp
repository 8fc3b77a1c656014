#include "core/life/engines/auto_engine.h"
#include "core/life/engines/hash_engine.h"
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
            const std::int64_t untilLook = between - (m_tiles.generation() - m_marked.generation) % between;
            const bool hasSettled =
                m_tiles.generation() > m_marked.generation && m_tiles.workPerGeneration() == 0;
            const std::int64_t left = target - generation();
            if (auto done = m_tiles.advance(hasSettled ? left : std::min(left, untilLook), interrupt); !done)
                return done;
            if (m_cycle == 0 && (m_tiles.generation() - m_marked.generation) % between == 0)
                look();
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
    /// Even, for the sake of B0, and a multiple of most periods.
    static constexpr std::int64_t between = 1680;

    void look()
    {
        const Snapshot now = m_tiles.snapshot();
        const std::int64_t since = now.generation - m_marked.generation;
        if (now.cells == m_marked.cells) {
            m_cycle = since;
        } else if (since >= m_patience) {
            m_marked = now;
            m_patience = 2 * std::min(m_patience, farthest / 2);
        }
    }

    TileEngine m_tiles;
    Snapshot m_marked;
    std::int64_t m_patience = between;
    std::int64_t m_cycle = 0;
    std::int64_t m_skipped = 0;
};

} // namespace

QString tooManyGenerations()
{
    return Text::tr("the generation would pass the limit of 2^62");
}

std::unique_ptr<Engine> makeEngine(const Snapshot& start, const EngineOptions& options)
{
    if (options.kind == EngineKind::Tiles)
        return std::make_unique<TileEngine>(start, options);
    if (!start.rule.topology.isEndless())
        return std::make_unique<CycleSkipper>(start, options);
    if (options.kind == EngineKind::Hash)
        return std::make_unique<HashEngine>(start, options.memory);
    return makeAutoEngine(start, options);
}

} // namespace gridcade::life

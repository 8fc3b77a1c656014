// Nothing tells in advance whether HashLife will pay, so Auto tries it. It runs tiles, and now and then lets
// HashLife go on from there for as long as it is not too far behind what tiles would have done. The allowance
// doubles with each try, and tries come often only when tiles would need far longer than that to finish,
// or when nearly all that still moves is seen to repeat.
#include "core/life/engines/auto_engine.h"

#include "core/life/engines/hash_engine.h"
#include "core/life/engines/tile_engine.h"

namespace gridcade::life {
namespace {

constexpr Work millisecond = 1e6;
/// This much work makes about 6 MB of squares.
constexpr Work mostAllowance = 32 * millisecond;
constexpr double megabyte = 1 << 20;

/// Watches a sample of the moving tiles, to see how many come back to what they were.
class RepeatWatch {
public:
    /// Returns how far the engine may run before the next check.
    std::int64_t untilCheck(const TileEngine& engine) const
    {
        return checkInterval - (engine.generation() - m_start) % checkInterval;
    }

    /// Compares the sample with the engine's tiles, and returns whether nearly all of them have now repeated.
    bool check(TileEngine& engine)
    {
        const std::int64_t elapsed = engine.generation() - m_start;
        if (elapsed % checkInterval != 0)
            return false;
        std::erase_if(m_waiting,
                      [&](const PlacedBlock& block) { return engine.rawBlockAt(block.at) == block.planes; });
        const bool repeats = m_watched > 0 && 10 * m_waiting.size() <= m_watched;
        if (repeats || m_watched == 0 || elapsed >= longestWatch) {
            m_waiting.clear();
            for (const Cell at : engine.someChangedBlocks(32))
                m_waiting.push_back({at, engine.rawBlockAt(at)});
            m_watched = m_waiting.size();
            m_start = engine.generation();
        }
        return repeats;
    }

private:
    static constexpr std::int64_t checkInterval = 8;
    static constexpr std::int64_t longestWatch = 240;

    std::vector<PlacedBlock> m_waiting;
    std::size_t m_watched = 0;
    std::int64_t m_start = 0;
};

class AutoEngine final : public Engine {
public:
    AutoEngine(Snapshot start, const EngineOptions& options) : m_start(std::move(start)), m_options(options)
    {
        // Tiles look such a rule up cell by cell, so HashLife is seldom far behind them, though it starts
        // slowly.
        if (m_start.rule.stateRule)
            m_allowance = mostAllowance;
    }

    Result<void> advance(std::int64_t generations, const std::atomic<bool>& interrupt) override
    {
        if (generations > farthest - generation())
            return fail(tooManyGenerations());
        for (const std::int64_t target = generation() + generations; generation() < target;) {
            if (!m_tiles && !m_hash)
                begin();
            const std::int64_t left = target - generation();
            auto done = m_isHashing ? runHashLife(left, interrupt) : runTiles(left, interrupt);
            if (!done || interrupt)
                return done;
        }
        m_generationsAdvanced += static_cast<double>(generations);
        return {};
    }

    std::int64_t generation() const override
    {
        if (m_isHashing)
            return m_hash->generation();
        return m_tiles ? m_tiles->generation() : m_start.generation;
    }

    Snapshot snapshot() override
    {
        if (m_isHashing)
            return m_hash->snapshot();
        return m_tiles ? m_tiles->snapshot() : m_start;
    }

private:
    struct Sample {
        double age = 0;
        Work rate = 0;
    };

    /// Returns whether tiles would hold the pattern without taking much more memory than is in use already.
    bool suitsTiles(const Snapshot& now, double bytesInUse) const
    {
        return TileEngine::bytesFor(now) <
               std::min(16 * megabyte + 4 * bytesInUse, static_cast<double>(m_options.memory) / 2);
    }

    void begin()
    {
        if (!m_start.rule.stateRule && suitsTiles(m_start, static_cast<double>(m_start.cells.bytes())))
            m_tiles = std::make_unique<TileEngine>(m_start, m_options);
        else
            beginHashing(m_start, TileEngine::workFor(m_start));
        m_start.cells = {};
    }

    void beginHashing(const Snapshot& now, Work tileRate)
    {
        if (m_hash)
            m_hash->restart(now);
        else
            m_hash = std::make_unique<HashEngine>(now, m_options);
        m_isHashing = true;
        m_tileRate = tileRate;
        m_activity = tileRate / std::max(TileEngine::workFor(now), 1.0);
        m_lead = 0;
    }

    /// Estimates the mean work of the generations that are left. A soup cools, and a breeder grows, by about
    /// the same share each time its age doubles.
    Work expectedRate(double ahead)
    {
        const Sample now{static_cast<double>(m_tiles->generation() - m_start.generation + 1),
                         m_tiles->workPerGeneration() + 1};
        if (now.age >= 1.5 * m_newer.age)
            m_older = std::exchange(m_newer, now);
        if (m_older.age == 0)
            return now.rate;
        const double power = std::log(now.rate / m_older.rate) / std::log(now.age / m_older.age);
        return now.rate *
               std::clamp(std::pow(1 + ahead / now.age / 2, power), 1.0 / 16, now.age < 256 ? 1.0 : 16.0);
    }

    Result<void> runTiles(std::int64_t left, const std::atomic<bool>& interrupt)
    {
        const Work before = m_tiles->work();
        // On a small pattern, watching would cost more than it could save.
        const bool watches = m_tiles->workPerGeneration() > millisecond / 100;
        const auto done =
            m_tiles->advanceWithin(watches ? std::min(left, m_watch.untilCheck(*m_tiles)) : left, interrupt,
                                   millisecond / 4 + m_allowance / 8);
        bool repeats = false;
        if (done && watches)
            repeats = m_watch.check(*m_tiles);
        m_tileWork += m_tiles->work() - before;
        m_workSinceTry += m_tiles->work() - before;
        // Whoever has asked for many long strides will probably ask for as many again.
        const double ahead = static_cast<double>(left) + (left >= 32 ? 2 * m_generationsAdvanced : 0);
        const Work rate = expectedRate(ahead);
        const Work toFinish = rate * ahead;
        // A try also costs converting the pattern.
        const Work cost = m_allowance + 2 * static_cast<Work>(m_tiles->bytes());
        // Only the first failure of tiles hands the pattern to HashLife. A second one is reported.
        const bool isOutOfRoom = !done && !m_ranOutOfRoom;
        if (!done)
            m_ranOutOfRoom = true;
        const bool isDue =
            toFinish > 100 * cost && m_workSinceTry >= cost * std::clamp(2000 * cost / toFinish, 0.1, 16.0);
        const bool isPromising = repeats && toFinish > 4 * cost && m_workSinceTry >= 4 * cost;
        if (isOutOfRoom || (done && (isDue || isPromising))) {
            m_allowance = std::max(m_allowance, std::min(toFinish / (isPromising ? 4 : 400), mostAllowance));
            beginHashing(m_tiles->snapshot(), std::min(rate, m_tiles->workPerGeneration() + 1));
            if (isOutOfRoom || m_tiles->bytes() > m_options.memory / 8)
                m_tiles.reset();
            return {};
        }
        return done;
    }

    Result<void> runHashLife(std::int64_t left, const std::atomic<bool>& interrupt)
    {
        const std::int64_t generationBefore = m_hash->generation();
        const Work workBefore = m_hash->work();
        // Once it is ahead, a leap may take half as long as tiles would.
        const Work credit = m_lead > 0 ? m_tileRate * static_cast<Work>(m_hash->nextLeap(left)) / 2 : 0;
        const Work budget = m_allowance + m_lead + credit;
        if (auto done = m_hash->leap(left, interrupt, budget); !done)
            return done;
        const Work spent = m_hash->work() - workBefore;
        // The saving is discounted, since HashLife takes more memory.
        const Work saved = 0.7 * m_tileRate * static_cast<Work>(m_hash->generation() - generationBefore);
        // An old lead must not excuse a pattern that has since turned to chaos.
        m_lead = std::min(m_lead + saved - spent, m_hash->work());
        if (m_lead > m_allowance)
            m_tiles.reset();
        if (m_lead <= -m_allowance)
            reconsider();
        return {};
    }

    /// HashLife has fallen too far behind. This doubles its allowance, and goes back to tiles if they suit
    /// the pattern.
    void reconsider()
    {
        m_allowance = std::min(2 * m_allowance, mostAllowance + (m_tileWork + m_hash->work()) / 32);
        if (!m_tiles || m_tiles->generation() != m_hash->generation()) {
            const Snapshot now = m_hash->snapshot();
            const Work rate = m_activity * TileEngine::workFor(now);
            const bool hasGrown = rate > 1.5 * m_tileRate;
            m_tileRate = rate;
            // A pattern that has grown earned more than it was credited with, so its next leap gets credit
            // too.
            m_lead = hasGrown ? m_allowance / 2 : 0;
            if (hasGrown || m_ranOutOfRoom || !suitsTiles(now, static_cast<double>(m_hash->bytes())))
                return;
            // The window may have shown HashLife's generation, so tiles must not go back before it.
            m_tiles = std::make_unique<TileEngine>(now, m_options);
        }
        if (static_cast<double>(m_hash->bytes()) >
            std::min(10 * megabyte, static_cast<double>(m_options.memory) / 8))
            m_hash.reset();
        m_isHashing = false;
        m_workSinceTry = 0;
    }

    Snapshot m_start;
    EngineOptions m_options;
    std::unique_ptr<TileEngine> m_tiles;
    std::unique_ptr<HashEngine> m_hash;
    bool m_isHashing = false;
    bool m_ranOutOfRoom = false;

    RepeatWatch m_watch;
    double m_generationsAdvanced = 0;
    Sample m_older;
    Sample m_newer;
    Work m_tileWork = 0;
    Work m_workSinceTry = 0;
    /// How far HashLife may fall behind tiles before a try is given up.
    Work m_allowance = 2 * millisecond;
    /// A generation's work for tiles, and how much of the pattern was awake when that was last measured.
    Work m_tileRate = 0;
    double m_activity = 1;
    /// How much HashLife has saved over tiles.
    Work m_lead = 0;
};

} // namespace

std::unique_ptr<Engine> makeAutoEngine(const Snapshot& start, const EngineOptions& options)
{
    return std::make_unique<AutoEngine>(start, options);
}

} // namespace gridcade::life

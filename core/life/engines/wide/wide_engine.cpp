// A cell can change only if one within reach has just changed. So each step computes, in each sheet of the
// plane, one rectangle round the last step's changes.
#include "core/life/engines/wide/wide_engine.h"

#include "core/grid/region.h"
#include "core/life/engines/wide/byte_plane.h"
#include "core/life/engines/wide/wide_kernel.h"
#include "core/life/engines/worker_pool.h"

#include <bit>
#include <map>

namespace gridcade::life {
namespace {

std::array<CompiledWideRule, 2> compileWideRule(const WideRule& rule)
{
    CompiledWideRule even{
        .states = rule.states, .alternates = rule.alternates(), .plans = {planSums(rule.weights)}};
    if (rule.isTriangular) {
        Grid<int> flipped = rule.weights;
        rule.weights.forEach([&](Cell at, int weight) {
            flipped[{at.x, flipped.height() - 1 - at.y}] = weight;
        });
        even.plans.push_back(planSums(flipped));
    }
    for (const SumPlan& plan : even.plans)
        even.border = std::max(even.border, rule.reach + static_cast<int>(plan.slants.size()) + 1);
    std::int64_t spread = 0;
    for (const int weight : rule.weights.values())
        spread += std::abs(weight);
    even.hasSmallSums = spread * std::ranges::max(rule.stateWeights) < UINT16_MAX;
    if (rule.stateWeights[1] != 1 || std::ranges::count(rule.stateWeights, 0) != rule.states - 1)
        even.stateWeights.assign(rule.stateWeights.begin(), rule.stateWeights.end());
    even.stateWeights.resize(even.stateWeights.empty() ? 0 : mostStates);
    CompiledWideRule odd = even;
    std::tie(even.births, even.survivals) = rule.storedCounts(0);
    std::tie(odd.births, odd.survivals) = rule.storedCounts(1);
    return {even, odd};
}

/// A sheet is several times as wide as the reach, so that its border is a small part of the work.
int sheetShiftFor(const WideRule& rule)
{
    return std::clamp(static_cast<int>(std::bit_width(16U * rule.reach)), 8, 11);
}

class WideEngine final : public Engine {
public:
    WideEngine(const Snapshot& start, const EngineOptions& options)
        : m_rule(start.rule), m_options(options), m_generation(start.generation),
          m_start(start.cells.clipped(start.rule.grid())), m_plane(sheetShiftFor(*start.rule.wide)),
          m_scratch(options.threads)
    {
    }

    Result<void> advance(std::int64_t generations, const std::atomic<bool>& interrupt) override
    {
        if (generations > farthest - m_generation)
            return fail(tooManyGenerations());
        for (const std::int64_t target = m_generation + generations; m_generation < target;) {
            auto ready = m_start ? load(*m_start).and_then([this] { return plan(); }) : plan();
            if (!ready)
                return ready;
            step();
            m_generation = m_changed.empty() ? target : m_generation + 1;
            if (interrupt.load(std::memory_order_relaxed))
                break;
        }
        return {};
    }

    std::int64_t generation() const override { return m_generation; }
    Snapshot snapshot() override { return {m_start ? *m_start : m_plane.cells(), m_rule, m_generation}; }

private:
    struct Job {
        Rect area;
        Rect changed;
        std::vector<State> next;
    };

    Result<void> load(const Cells& cells)
    {
        // A square of the tree may lie across four sheets, and each needs room for two generations.
        if (8 * cells.squares(sheetShiftFor(*m_rule.wide)) > m_options.memory / m_plane.bytesPerSheet() + 32)
            return fail(tooLargeForMemory(m_options.memory));
        m_compiled = compileWideRule(*m_rule.wide);
        m_plane.load(cells);
        const Rect bounds = cells.bounds().value_or(Rect{});
        cells.forEachBlock(
            [&](Cell at, const Planes&) { m_changed.push_back(areaOf(at, blockShift).intersected(bounds)); });
        m_start.reset();
        return {};
    }

    /// Calls visit(part, offset) for each part of the grid that is seen in the area, `offset` from where it
    /// is.
    template <typename Visit>
    void forEachPart(const Rect& area, const Visit& visit) const
    {
        const Rect grid = m_rule.grid();
        const Cell size{m_rule.topology.width, m_rule.topology.height};
        Rect copies;
        if (m_rule.topology.wraps())
            copies = {floorDivide(area.left - grid.left, size.x), floorDivide(area.top - grid.top, size.y),
                      floorDivide(area.right - grid.left, size.x),
                      floorDivide(area.bottom - grid.top, size.y)};
        forEachCell(copies, [&](Cell copy) {
            const Cell offset{copy.x * size.x, copy.y * size.y};
            if (const Rect part = area.moved(Cell{} - offset).intersected(grid); !part.isEmpty())
                visit(part, offset);
        });
    }

    Result<void> plan()
    {
        std::map<Cell, Rect> areas;
        for (const Rect& changed : m_changed) {
            const Rect reached = changed.grown(m_rule.wide->reach);
            if (!wholePlane.contains(reached))
                return fail(tooFarFromOrigin());
            forEachPart(reached, [&](const Rect& part, Cell) {
                forEachCell(m_plane.sheetsOf(part), [&](Cell sheet) {
                    const Rect own = part.intersected(m_plane.areaOfSheet(sheet));
                    Rect& area = areas.try_emplace(sheet, own).first->second;
                    area = area.united(own);
                });
            });
        }
        for (const Job& job : m_jobs) {
            if (const Cell sheet = m_plane.sheetOf(job.area.topLeft()); !areas.contains(sheet))
                m_plane.removeIfBlank(sheet);
        }
        if (m_plane.bytes() + areas.size() * m_plane.bytesPerSheet() > m_options.memory)
            return fail(tooLargeForMemory(m_options.memory));
        m_jobs.resize(areas.size());
        auto job = m_jobs.begin();
        for (const auto& [sheet, area] : areas) {
            job->area = area;
            ++job;
        }
        return {};
    }

    void compute(Job& job, WideScratch& scratch) const
    {
        const CompiledWideRule& rule = m_compiled[m_generation & 1];
        const Rect window = job.area.grown(rule.border);
        scratch.stride = WideScratch::roundedUp(window.width());
        scratch.window.assign(scratch.stride * (window.height() + 1), 0);
        forEachPart(window, [&](const Rect& part, Cell offset) {
            const Cell within = part.topLeft() + offset - window.topLeft();
            m_plane.read(part, &scratch.window[within.y * scratch.stride + within.x], scratch.stride);
        });
        job.changed = stepWide(rule, job.area, scratch, job.next);
    }

    void step()
    {
        std::atomic<std::size_t> taken = 0;
        const auto work = [&](int thread) {
            for (std::size_t job = taken++; job < m_jobs.size(); job = taken++)
                compute(m_jobs[job], m_scratch[thread]);
        };
        constexpr std::size_t fewestShared = 4;
        if (m_options.threads > 1 && m_jobs.size() >= fewestShared) {
            if (!m_workers)
                m_workers = std::make_unique<WorkerPool>(m_options.threads);
            m_workers->run(std::cref(work));
        } else {
            work(0);
        }
        m_changed.clear();
        for (const auto& [area, changed, next] : m_jobs) {
            if (changed.isEmpty())
                continue;
            const std::size_t stride = WideScratch::roundedUp(area.width());
            m_plane.write(changed, &next[(changed.top - area.top) * stride + (changed.left - area.left)],
                          stride);
            m_changed.push_back(changed);
        }
    }

    Rule m_rule;
    EngineOptions m_options;
    std::int64_t m_generation;
    /// Holds the pattern until it is loaded into the plane.
    std::optional<Cells> m_start;
    std::array<CompiledWideRule, 2> m_compiled;
    BytePlane m_plane;
    std::vector<Rect> m_changed;
    std::vector<Job> m_jobs;
    std::vector<WideScratch> m_scratch;
    std::unique_ptr<WorkerPool> m_workers;
};

} // namespace

std::unique_ptr<Engine> makeWideEngine(const Snapshot& start, const EngineOptions& options)
{
    return std::make_unique<WideEngine>(start, options);
}

} // namespace gridcade::life

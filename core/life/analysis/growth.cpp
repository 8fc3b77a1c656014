// A period later, a gun or a puffer is all there again, moved by its shift, and so is everything that it has
// made, since each product has taken the place of the one before. Only what its start threw off is missing.
//
// But seen from its own gliders, a gun also leaves little missing, namely itself. So a period and a shift are
// believed only if what is missing does not grow, does not travel along, and is not needed for the growth.
#include "core/life/analysis/growth.h"

#include "core/life/analysis/likely_shifts.h"
#include "core/life/analysis/object_spotter.h"
#include "core/life/analysis/settling.h"
#include "core/life/engines/engine.h"

#include <numeric>

namespace gridcade::life {
namespace {

constexpr Population mostCellsGrown = 3'000'000;

/// Returns the least period over which the population always grows by the same amount, or 0. That amount may
/// differ from phase to phase, since products may oscillate.
std::int64_t periodOfGrowth(std::span<const std::int64_t> populations, std::int64_t step)
{
    const std::int64_t size = std::ssize(populations);
    for (std::int64_t period = step; 4 * period <= size; period += step) {
        std::int64_t last = size - 1;
        while (last >= 2 * period && populations[last] - populations[last - period] ==
                                         populations[last - period] - populations[last - 2 * period])
            --last;
        if (last < 2 * period)
            return period;
    }
    return 0;
}

/// What grows steadily is regular, so HashLife is far ahead of tiles on it from the start.
Snapshot advancedByHashLife(const Snapshot& start, std::int64_t generations, const std::atomic<bool>& cancel)
{
    const auto engine = makeEngine(start, {.kind = EngineKind::Hash});
    const auto done = engine->advance(generations, cancel);
    return done ? engine->snapshot() : start;
}

Cells combined(const Cells& first, const Cells& second, Combine how)
{
    return first.combined(second, how).value_or(first);
}

/// Returns the cells that lie within four of these.
Cells surroundingsOf(Cells cells)
{
    for (const Cell step : {Cell{1, 0}, Cell{3, 0}, Cell{0, 1}, Cell{0, 3}}) {
        const Cells ahead = cells.moved(step).value_or(cells);
        const Cells behind = cells.moved(Cell{} - step).value_or(cells);
        cells = combined(combined(cells, ahead, Combine::Or), behind, Combine::Or);
    }
    return cells;
}

/// Tests periods and shifts on two generations of a pattern that grows steadily, `lag` apart.
class GrowthTrial {
public:
    GrowthTrial(Snapshot early, std::int64_t lag, const std::atomic<bool>& cancel)
        : m_early(std::move(early)), m_late(advancedByHashLife(m_early, lag, cancel)), m_lag(lag),
          m_cancel(cancel)
    {
    }

    const Snapshot& early() const { return m_early; }
    const Snapshot& late() const { return m_late; }

    /// The period must divide the lag.
    std::optional<Cell> shiftIn(std::int64_t period) const
    {
        const Cells afterEarly = advancedByHashLife(m_early, period, m_cancel).cells;
        const Cells afterLate = advancedByHashLife(m_late, period, m_cancel).cells;
        const auto fits = [&](Cell shift) {
            const Cells lostEarly = missing(m_early.cells, shift, afterEarly);
            const Cells lostLate = missing(m_late.cells, shift, afterLate);
            if (lostEarly.isEmpty() || lostLate.isEmpty())
                return lostEarly.isEmpty() && lostLate.isEmpty();
            // A stray glider may hide behind more cells at one time than at another.
            if (lostLate.population() > lostEarly.population() + growth() / 100)
                return false;
            const Cells around = surroundingsOf(lostEarly);
            const Cells carried = around.moved(shift * (m_lag / period)).value_or(around);
            return combined(lostLate, carried, Combine::And).isEmpty() && growsWithout(around);
        };
        if (fits({}))
            return Cell{};
        for (const Cell shift : likelyShifts(m_early.cells, afterEarly)) {
            if (!m_cancel && shift != Cell{} && stepsBetween(shift, {}) <= period * reach() && fits(shift))
                return shift;
        }
        return std::nullopt;
    }

    /// Returns whether an engine that moves leaves things that stay, or only ships.
    PatternKind kindOfMover() const
    {
        const auto grows = [&](Population before, Population after) {
            return after > before + growth() / 100;
        };
        if (grows(steadyCellsOf(m_early), steadyCellsOf(m_late)))
            return PatternKind::Puffer;
        if (m_early.rule.wide)
            return PatternKind::Unknown;
        ObjectSpotter spotter(m_early.rule);
        const auto cellsByMotion = [&](const Snapshot& snapshot) {
            std::array<Population, 2> cells{};
            for (const StandingObject& object : spotter.spot(snapshot, m_cancel).objects) {
                // Still lifes and blinkers that were not steady are parts of large ships.
                const bool hasLongPeriod =
                    object.apgcode.starts_with("xp") && !object.apgcode.starts_with("xp2_");
                if (object.moves() || hasLongPeriod)
                    cells[object.moves() ? 1 : 0] += object.cells.size();
            }
            return cells;
        };
        const auto [stillBefore, movingBefore] = cellsByMotion(m_early);
        const auto [stillAfter, movingAfter] = cellsByMotion(m_late);
        if (grows(stillBefore, stillAfter))
            return PatternKind::Puffer;
        return grows(movingBefore, movingAfter) ? PatternKind::Rake : PatternKind::Unknown;
    }

    /// A gun makes ships, so its cells that stay do not grow in number.
    bool leavesSteadyCells() const { return steadyCellsOf(m_late) > steadyCellsOf(m_early) + growth() / 100; }

private:
    Population growth() const { return m_late.cells.population() - m_early.cells.population(); }
    std::int64_t reach() const { return m_early.rule.wide ? m_early.rule.wide->reach : 1; }

    /// Returns the cells of `before` that `after` lacks once they are moved.
    static Cells missing(const Cells& before, Cell shift, const Cells& after)
    {
        return combined(before, after.moved(Cell{} - shift).value_or(after), Combine::Without);
    }

    bool growsWithout(const Cells& removed) const
    {
        Snapshot rest = m_early;
        rest.cells = combined(rest.cells, removed, Combine::Without);
        Snapshot whole = m_early;
        std::array<Population, 2> lacking{};
        for (Population& count : lacking) {
            rest = advancedByHashLife(rest, m_lag / 2, m_cancel);
            whole = advancedByHashLife(whole, m_lag / 2, m_cancel);
            count = combined(whole.cells, rest.cells, Combine::Without).population();
        }
        return lacking[1] <= lacking[0] + growth() / 40;
    }

    /// Counts the cells that are alive again and again at multiples of six generations, as no ship's are.
    Population steadyCellsOf(Snapshot now) const
    {
        Cells steady = now.cells;
        for (const int wait : {6, 6, 6, 12, 18, 30, 48, 78, 126, 204}) {
            now = advanced(now, wait, m_cancel);
            steady = combined(steady, now.cells, Combine::And);
        }
        return steady.population();
    }

    Snapshot m_early;
    Snapshot m_late;
    std::int64_t m_lag;
    const std::atomic<bool>& m_cancel;
};

/// Products that oscillate make the population's period longer than the engine's. Products that take turns
/// make it shorter.
std::vector<std::int64_t> periodsToTry(std::int64_t populationPeriod, std::int64_t step)
{
    std::vector<std::int64_t> periods;
    for (const std::int64_t times : {1, 2, 3, 4, 6, 8, 12, 24}) {
        for (const std::int64_t parts : {1, 2, 3, 4, 5, 6, 8, 12, 15}) {
            if (populationPeriod * times % (parts * step) == 0)
                periods.push_back(populationPeriod * times / parts);
        }
    }
    std::ranges::sort(periods);
    periods.erase(std::ranges::unique(periods).begin(), periods.end());
    return periods;
}

} // namespace

std::optional<Identity> steadyGrowthOf(const Snapshot& start, const Snapshot& now,
                                       std::span<const std::int64_t> populations,
                                       const std::atomic<bool>& cancel)
{
    if (start.rule.keepsHistory() || !start.rule.topology.isEndless())
        return std::nullopt;
    const std::int64_t step = alternates(start.rule) ? 2 : 1;
    const std::int64_t populationPeriod = periodOfGrowth(populations.last(populations.size() / 2), step);
    const std::int64_t gain = populations.back() - populations[populations.size() - 1 - populationPeriod];
    if (gain <= 0)
        return std::nullopt;

    // Growth inside the pattern may be on its way to an eater, so it first gets time to cross all of it. The
    // lag is a multiple of every period to try, and long enough to add a few thousand cells.
    const Cell size = sizeOf(now.cells);
    const std::int64_t crossing = std::min(std::max(size.x, size.y), std::int64_t{1} << 24) * 16;
    const std::int64_t periodsBefore = crossing / populationPeriod + 1;
    const std::int64_t periodsApart = 24 * (3000 / (24 * gain) + 1);
    const auto expected = [&](std::int64_t periods) {
        return now.cells.population() + static_cast<Population>(gain) * periods;
    };
    if (expected(periodsBefore + periodsApart) > mostCellsGrown)
        return std::nullopt;
    const GrowthTrial trial(advancedByHashLife(now, periodsBefore * populationPeriod, cancel),
                            periodsApart * populationPeriod, cancel);
    if (trial.early().cells.population() != expected(periodsBefore) ||
        trial.late().cells.population() != expected(periodsBefore + periodsApart))
        return std::nullopt;

    for (const std::int64_t period : periodsToTry(populationPeriod, step)) {
        const auto shift = cancel ? std::nullopt : trial.shiftIn(period);
        if (!shift)
            continue;
        const PatternKind kind = *shift == Cell{} ? PatternKind::Gun : trial.kindOfMover();
        if (kind == PatternKind::Unknown || (kind == PatternKind::Gun && trial.leavesSteadyCells()))
            return std::nullopt;
        return Identity{kind, period, *shift};
    }
    return std::nullopt;
}

} // namespace gridcade::life

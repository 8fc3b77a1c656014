#include "core/life/analysis/quick_census.h"

#include "core/life/analysis/clusters.h"
#include "core/life/analysis/limits.h"

#include <bit>

namespace gridcade::life {
namespace {

/// Some cells of one row, each at most two from the next.
struct Stretch {
    std::int64_t y = 0;
    std::int64_t left = 0;
    std::int64_t right = 0;
    /// The cells that are alive now, with bit 0 at `left`.
    std::uint64_t alive = 0;
};

void addStretches(const Dish::Exposure& exposure, std::vector<Stretch>& stretches)
{
    const Cell corner = exposure.corner;
    for (int y = Plate::rim; y < Plate::rim + Plate::side; ++y) {
        const std::uint64_t cells = exposure.envelope[Plate::wordOf(y)];
        for (std::uint64_t joined = cells | (cells << 1 & cells >> 1); joined != 0;) {
            const int first = std::countr_zero(joined);
            const int length = std::countr_one(joined >> first);
            const std::uint64_t mask = (std::uint64_t{1} << length) - 1;
            stretches.push_back({corner.y + y, corner.x + first, corner.x + first + length - 1,
                                 exposure.cells[Plate::wordOf(y)] >> first & mask});
            joined &= ~(mask << first);
        }
    }
}

/// Groups the live cells as clustersOf() does, but a stretch at a time. The result lies in `clusters`, which
/// keeps its memory from soup to soup.
std::span<const Shape> clustersOfStretches(std::vector<Stretch>& stretches, std::vector<Shape>& clusters)
{
    std::ranges::sort(stretches, [](const Stretch& a, const Stretch& b) {
        return a.y != b.y ? a.y < b.y : a.left < b.left;
    });
    std::vector<std::size_t> leaders(stretches.size());
    const auto leaderOf = [&](std::size_t member) {
        while (leaders[member] != member)
            member = leaders[member] = leaders[leaders[member]];
        return member;
    };
    for (std::size_t own = 0, first = 0; own < stretches.size(); ++own) {
        leaders[own] = own;
        while (stretches[first].y < stretches[own].y - interactionRange)
            ++first;
        for (std::size_t other = first; other < own; ++other) {
            if (stretches[other].left <= stretches[own].right + interactionRange &&
                stretches[own].left <= stretches[other].right + interactionRange)
                leaders[leaderOf(own)] = leaderOf(other);
        }
    }
    std::size_t count = 0;
    std::vector<std::size_t> numbers(stretches.size());
    for (std::size_t own = 0; own < stretches.size(); ++own) {
        for (std::uint64_t alive = stretches[own].alive; alive != 0; alive &= alive - 1) {
            std::size_t& number = numbers[leaderOf(own)];
            if (number == 0) {
                number = ++count;
                clusters.resize(std::max(clusters.size(), count));
                clusters[number - 1].clear();
            }
            clusters[number - 1].push_back(
                {{stretches[own].left + std::countr_zero(alive), stretches[own].y}, 1});
        }
    }
    return std::span(clusters).first(count);
}

/// Returns how many generations are likely to show every period, or 0 if the population does not repeat. Most
/// periods divide the interval between its samples, and nearly all the others five or twenty times that.
int windowFor(const std::vector<std::int64_t>& populations, std::size_t failedTries)
{
    const auto repeats = [&](std::size_t lag, std::size_t times) {
        const auto latest = populations.rbegin();
        return populations.size() >= lag + times &&
               std::equal(latest, latest + static_cast<std::ptrdiff_t>(times),
                          latest + static_cast<std::ptrdiff_t>(lag));
    };
    if (repeats(1, 2 + failedTries))
        return 4;
    if (repeats(5, 5))
        return 16;
    return repeats(20, 5) ? 256 : 0;
}

} // namespace

bool QuickCensus::suits(const Rule& rule)
{
    return rule.family == Family::TwoState && rule.topology.isEndless() && !alternates(rule);
}

std::optional<std::vector<PlacedObject>> QuickCensus::separate(int window, const std::atomic<bool>& cancel)
{
    m_ships.returnAll();
    std::vector<Stretch> stretches;
    stretches.reserve(256);
    for (const Dish::Exposure& exposure : m_dish.expose(window))
        addStretches(exposure, stretches);
    return m_separator.separateClusters(clustersOfStretches(stretches, m_clusters), window, cancel);
}

std::optional<std::vector<PlacedObject>> QuickCensus::objectsOf(std::span<const CellChange> soup,
                                                                const std::atomic<bool>& cancel)
{
    // These lie well inside a search's limits, so that only the slow way ever decides that one is passed.
    constexpr int mostGenerations = 20'000;
    constexpr std::int64_t mostCells = 2'500;
    // Long periods cost far more to look for, and in a long window a ship's trail joins what it passes. So
    // each try has a window of its own.
    constexpr std::array windows{4, 4, 16, 16, 64, 64, 256, longestPeriod, longestPeriod, longestPeriod};

    m_ships.clear();
    m_separator.forgetIfFull();
    m_dish.clear();
    m_dish.add(soup);
    std::vector<std::int64_t> populations;
    populations.reserve(256);
    std::size_t tries = 0;
    for (int generation = 0; generation < mostGenerations && tries < windows.size() && !cancel;
         generation += FreeShips::interval) {
        populations.push_back(m_ships.advance(cancel));
        if (populations.back() > mostCells)
            break;
        const int leastWindow = windowFor(populations, tries);
        if (leastWindow == 0)
            continue;
        const int window = std::max(leastWindow, windows[tries]);
        if (auto objects = separate(window, cancel))
            return objects;
        generation += window;
        populations.clear();
        ++tries;
    }
    return std::nullopt;
}

} // namespace gridcade::life

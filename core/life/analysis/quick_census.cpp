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

void addStretches(const Plate& plate, const Plate::Rows& envelope, std::vector<Stretch>& stretches)
{
    const Cell corner = plate.at * Plate::side;
    for (int y = Plate::rim; y < Plate::rim + Plate::side; ++y) {
        const std::uint64_t cells = envelope[Plate::wordOf(y)];
        for (std::uint64_t joined = cells | (cells << 1 & cells >> 1); joined != 0;) {
            const int first = std::countr_zero(joined);
            const int length = std::countr_one(joined >> first);
            const std::uint64_t mask = (std::uint64_t{1} << length) - 1;
            stretches.push_back({corner.y + y, corner.x + first, corner.x + first + length - 1,
                                 plate.rows[Plate::wordOf(y)] >> first & mask});
            joined &= ~(mask << first);
        }
    }
}

/// Groups the live cells as clustersOf() does, but a stretch at a time.
std::vector<Shape> clustersOfStretches(std::vector<Stretch>& stretches)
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
    std::vector<Shape> clusters;
    std::vector<std::size_t> numbers(stretches.size());
    for (std::size_t own = 0; own < stretches.size(); ++own) {
        for (std::uint64_t alive = stretches[own].alive; alive != 0; alive &= alive - 1) {
            std::size_t& number = numbers[leaderOf(own)];
            if (number == 0) {
                clusters.emplace_back().reserve(8);
                number = clusters.size();
            }
            clusters[number - 1].push_back(
                {{stretches[own].left + std::countr_zero(alive), stretches[own].y}, 1});
        }
    }
    return clusters;
}

} // namespace

bool QuickCensus::suits(const Rule& rule)
{
    return rule.family == Family::TwoState && rule.topology.isEndless() && !alternates(rule);
}

std::optional<std::vector<PlacedObject>> QuickCensus::separate(int mostPeriod,
                                                               const std::atomic<bool>& cancel)
{
    std::vector<Stretch> stretches;
    stretches.reserve(128);
    m_dish.forEachPlate(ObjectSeparator::firstWindow, [&](const Plate& plate, const Plate::Rows& envelope) {
        addStretches(plate, envelope, stretches);
    });
    const std::vector<Shape> clusters = clustersOfStretches(stretches);
    auto objects = m_separator.separateClusters(clusters, cancel);
    if (objects || mostPeriod <= ObjectSeparator::firstWindow)
        return objects;
    Shape all;
    for (const Shape& cluster : clusters)
        all.insert(all.end(), cluster.begin(), cluster.end());
    return m_separator.separate({Cells().with(all), m_rule}, mostPeriod, cancel);
}

std::optional<std::vector<PlacedObject>> QuickCensus::objectsOf(std::span<const CellChange> soup,
                                                                const std::atomic<bool>& cancel)
{
    // These lie well inside a search's limits, so that only the slow way ever decides that one is passed.
    constexpr int mostGenerations = 20'000;
    constexpr std::int64_t mostCells = 2'500;
    constexpr int mostTries = 7;
    constexpr int commonPeriod = 60;
    // Most periods divide the interval, and nearly all the others five times that.
    constexpr int interval = 24;
    constexpr std::size_t longLag = 5;
    constexpr std::size_t longestLag = 20;

    m_dish.fill(soup);
    std::vector<std::int64_t> populations;
    populations.reserve(256);
    const auto repeats = [&](std::size_t lag, std::size_t times) {
        const auto latest = populations.rbegin();
        return populations.size() >= lag + times &&
               std::equal(latest, latest + static_cast<std::ptrdiff_t>(times),
                          latest + static_cast<std::ptrdiff_t>(lag));
    };
    int tries = 0;
    for (int generation = 0, nextTry = 0; generation < mostGenerations && tries < mostTries && !cancel;
         generation += interval) {
        m_dish.advance(interval);
        populations.push_back(m_dish.population());
        if (populations.back() > mostCells)
            break;
        const bool repeatsSlowly = repeats(longLag, longLag) || repeats(longestLag, longLag);
        if (generation < nextTry || !(repeatsSlowly || repeats(1, 2)))
            continue;
        // Longer periods cost far more to look for, so they wait until shorter ones have failed.
        const int likelyPeriod = repeatsSlowly ? commonPeriod : ObjectSeparator::firstWindow;
        if (auto objects = separate(tries > 4 ? longestPeriod : likelyPeriod, cancel))
            return objects;
        nextTry = generation + (2 * interval << tries);
        ++tries;
    }
    return std::nullopt;
}

} // namespace gridcade::life

#include "core/life/timeline.h"

#include <cmath>

namespace gridcade::life {

Timeline::Timeline(const Snapshot& start, std::size_t mostBytes) : m_mostBytes(mostBytes)
{
    add({start, start.cells.bytes(), true});
}

const Snapshot& Timeline::keyFor(std::int64_t generation) const
{
    return std::prev(m_keys.upper_bound(std::max(generation, first())))->second.snapshot;
}

const Snapshot* Timeline::editAfter(std::int64_t generation) const
{
    const auto edit = std::find_if(m_keys.upper_bound(generation), m_keys.end(),
                                   [](const auto& entry) { return entry.second.isEdit; });
    return edit == m_keys.end() ? nullptr : &edit->second.snapshot;
}

std::vector<std::int64_t> Timeline::edits() const
{
    std::vector<std::int64_t> generations;
    for (const auto& [generation, key] : m_keys) {
        if (key.isEdit && generation != first())
            generations.push_back(generation);
    }
    return generations;
}

void Timeline::record(const Snapshot& snapshot, std::size_t bytes)
{
    if (snapshot.generation > first() && !m_keys.contains(snapshot.generation))
        add({snapshot, bytes, false});
}

void Timeline::edit(const Snapshot& snapshot, std::int64_t shown)
{
    const auto there = m_keys.find(snapshot.generation);
    const bool sharesPast = snapshot.generation == shown || (there != m_keys.end() && there->second.isEdit);
    dropFrom(sharesPast ? snapshot.generation : 0);
    add({snapshot, snapshot.cells.bytes(), true});
}

void Timeline::dropFrom(std::int64_t generation)
{
    for (auto key = m_keys.lower_bound(generation); key != m_keys.end(); key = m_keys.erase(key))
        m_bytes -= key->second.bytes;
    m_populations.erase(m_populations.lower_bound(generation), m_populations.end());
}

void Timeline::add(Key key)
{
    const std::int64_t generation = key.snapshot.generation;
    m_populations[generation] = static_cast<double>(key.snapshot.cells.population());
    m_bytes += key.bytes;
    m_keys.emplace(generation, std::move(key));
    while (m_keys.size() > 1 && (m_keys.size() > mostKeys || m_bytes > m_mostBytes))
        dropOneKey(generation);
    if (m_populations.size() > mostSamples)
        thinSamples();
}

void Timeline::dropOneKey(std::int64_t present)
{
    // With nothing but edits left, the start of the past goes; or, if that is where we are, the end of the
    // future.
    auto victim = std::next(m_keys.begin())->first <= present ? m_keys.begin() : std::prev(m_keys.end());
    double leastLoss = INFINITY;
    for (auto key = std::next(m_keys.begin()); key != m_keys.end(); ++key) {
        const auto next = std::next(key);
        const auto gap =
            static_cast<double>((next == m_keys.end() ? last() : next->first) - std::prev(key)->first);
        // By the root, so that the far past too stays within a short run of a key.
        const double loss = key->first == present
                                ? 1e30
                                : gap / std::sqrt(static_cast<double>(std::abs(key->first - present)));
        if (!key->second.isEdit && loss < leastLoss) {
            leastLoss = loss;
            victim = key;
        }
    }
    if (victim->second.isEdit && victim != m_keys.begin()) {
        dropFrom(victim->first);
        return;
    }
    m_bytes -= victim->second.bytes;
    m_keys.erase(victim);
    m_populations.erase(m_populations.begin(), m_populations.lower_bound(first()));
}

void Timeline::thinSamples()
{
    const std::int64_t spacing = (last() - first()) / static_cast<std::int64_t>(mostSamples / 2) + 1;
    std::int64_t kept = first();
    for (auto sample = std::next(m_populations.begin()); std::next(sample) != m_populations.end();) {
        if (sample->first - kept < spacing)
            sample = m_populations.erase(sample);
        else
            kept = (sample++)->first;
    }
}

} // namespace gridcade::life

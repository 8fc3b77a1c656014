#include "core/life/timeline.h"

#include <cmath>

namespace gridcade::life {

Timeline::Timeline(const Snapshot& start, std::size_t mostBytes) : m_mostBytes(mostBytes)
{
    add({start, start.cells.bytes(), true});
}

const Snapshot& Timeline::keyFor(std::int64_t generation) const
{
    return std::prev(m_keyframes.upper_bound(std::max(generation, first())))->second.snapshot;
}

const Snapshot* Timeline::editAfter(std::int64_t generation) const
{
    const auto edit = std::find_if(m_keyframes.upper_bound(generation), m_keyframes.end(),
                                   [](const auto& entry) { return entry.second.isEdit; });
    return edit == m_keyframes.end() ? nullptr : &edit->second.snapshot;
}

std::vector<std::int64_t> Timeline::edits() const
{
    std::vector<std::int64_t> generations;
    for (const auto& [generation, keyframe] : m_keyframes) {
        if (keyframe.isEdit && generation != first())
            generations.push_back(generation);
    }
    return generations;
}

void Timeline::record(const Snapshot& snapshot, std::size_t bytes)
{
    if (snapshot.generation > first() && !m_keyframes.contains(snapshot.generation))
        add({snapshot, bytes, false});
}

void Timeline::edit(const Snapshot& snapshot, std::int64_t shown)
{
    const auto there = m_keyframes.find(snapshot.generation);
    const bool sharesPast =
        snapshot.generation == shown || (there != m_keyframes.end() && there->second.isEdit);
    dropFrom(sharesPast ? snapshot.generation : 0);
    add({snapshot, snapshot.cells.bytes(), true});
}

void Timeline::dropFrom(std::int64_t generation)
{
    for (auto keyframe = m_keyframes.lower_bound(generation); keyframe != m_keyframes.end();
         keyframe = m_keyframes.erase(keyframe))
        m_bytes -= keyframe->second.bytes;
    m_populations.erase(m_populations.lower_bound(generation), m_populations.end());
}

void Timeline::add(Keyframe keyframe)
{
    const std::int64_t generation = keyframe.snapshot.generation;
    m_populations[generation] = static_cast<double>(keyframe.snapshot.cells.population());
    m_bytes += keyframe.bytes;
    m_keyframes.emplace(generation, std::move(keyframe));
    while (m_keyframes.size() > 1 && (m_keyframes.size() > mostKeyframes || m_bytes > m_mostBytes))
        dropOneKeyframe(generation);
    if (m_populations.size() > mostSamples)
        thinSamples();
}

void Timeline::dropOneKeyframe(std::int64_t present)
{
    // If only edits are left, the oldest one goes. If that is where the present is, the last one goes
    // instead.
    auto victim =
        std::next(m_keyframes.begin())->first <= present ? m_keyframes.begin() : std::prev(m_keyframes.end());
    double leastLoss = INFINITY;
    for (auto keyframe = std::next(m_keyframes.begin()); keyframe != m_keyframes.end(); ++keyframe) {
        const auto next = std::next(keyframe);
        const auto gap = static_cast<double>((next == m_keyframes.end() ? last() : next->first) -
                                             std::prev(keyframe)->first);
        // Dividing by the distance's square root keeps even the far past within a short run of a keyframe.
        const double loss = keyframe->first == present
                                ? 1e30
                                : gap / std::sqrt(static_cast<double>(std::abs(keyframe->first - present)));
        if (!keyframe->second.isEdit && loss < leastLoss) {
            leastLoss = loss;
            victim = keyframe;
        }
    }
    if (victim->second.isEdit && victim != m_keyframes.begin()) {
        dropFrom(victim->first);
        return;
    }
    m_bytes -= victim->second.bytes;
    m_keyframes.erase(victim);
    m_populations.erase(m_populations.begin(), m_populations.lower_bound(first()));
}

void Timeline::thinSamples()
{
    const std::int64_t spacing = (last() - first()) / static_cast<std::int64_t>(mostSamples / 2) + 1;
    std::int64_t kept = first();
    for (auto sample = std::next(m_populations.begin()); std::next(sample) != m_populations.end();) {
        if (sample->first - kept < spacing) {
            sample = m_populations.erase(sample);
        } else {
            kept = sample->first;
            ++sample;
        }
    }
}

} // namespace gridcade::life

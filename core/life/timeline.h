#pragma once

#include "core/life/snapshot.h"

#include <map>

namespace gridcade::life {

/// Holds a pattern's past as keyframes: its edits, and some generations between them from which any other can
/// be computed. Those lie close together near the latest one recorded, and ever further apart away from it.
class Timeline {
public:
    static constexpr std::size_t mostKeyframes = 256;
    static constexpr std::size_t mostSamples = 2048;

    explicit Timeline(const Snapshot& start, std::size_t mostBytes = memoryLimit / 8);

    std::int64_t first() const { return m_keyframes.begin()->first; }
    std::int64_t last() const { return m_populations.rbegin()->first; }
    /// Returns the latest keyframe that is not after this generation, or else the first keyframe.
    const Snapshot& keyFor(std::int64_t generation) const;
    /// Returns the first edit after this generation, or null if there is none.
    const Snapshot* editAfter(std::int64_t generation) const;
    std::vector<std::int64_t> edits() const;
    const std::map<std::int64_t, double>& populations() const { return m_populations; }
    std::size_t bytes() const { return m_bytes; }

    /// Records a generation that follows from the edit before it. `bytes` is the memory that its cells take.
    void record(const Snapshot& snapshot, std::size_t bytes);
    /// Records an edit, and drops everything after it. `shown` is the generation that the edit was made from.
    /// An edit at another generation drops the past too, unless it replaces an earlier edit there.
    void edit(const Snapshot& snapshot, std::int64_t shown);

private:
    struct Keyframe {
        Snapshot snapshot;
        std::size_t bytes;
        bool isEdit;
    };

    void add(Keyframe keyframe);
    void dropFrom(std::int64_t generation);
    void dropOneKeyframe(std::int64_t present);
    void thinSamples();

    std::map<std::int64_t, Keyframe> m_keyframes;
    std::map<std::int64_t, double> m_populations;
    std::size_t m_bytes = 0;
    std::size_t m_mostBytes;
};

} // namespace gridcade::life

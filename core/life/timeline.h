#pragma once

#include "core/life/snapshot.h"

#include <map>

namespace gridcade::life {

/// A pattern's past: its edits, and some generations between them from which any other can be computed.
/// Those lie close together near the latest one recorded, and ever further apart away from it.
class Timeline {
public:
    static constexpr std::size_t mostKeys = 256;
    static constexpr std::size_t mostSamples = 2048;

    explicit Timeline(const Snapshot& start, std::size_t mostBytes = memoryLimit / 8);

    std::int64_t first() const { return m_keys.begin()->first; }
    std::int64_t last() const { return m_populations.rbegin()->first; }
    /// The latest generation kept that is not after this one; or the first.
    const Snapshot& keyFor(std::int64_t generation) const;
    /// Null if there is none.
    const Snapshot* editAfter(std::int64_t generation) const;
    std::vector<std::int64_t> edits() const;
    const std::map<std::int64_t, double>& populations() const { return m_populations; }
    std::size_t bytes() const { return m_bytes; }

    /// A generation that follows from the edit before it. `bytes` is that of its cells.
    void record(const Snapshot& snapshot, std::size_t bytes);
    /// Drops the future. `shown` is the generation that the edit was made from; if the edit is at another,
    /// and takes back none made there, it shares no past with it.
    void edit(const Snapshot& snapshot, std::int64_t shown);

private:
    struct Key {
        Snapshot snapshot;
        std::size_t bytes;
        bool isEdit;
    };

    void add(Key key);
    void dropFrom(std::int64_t generation);
    void dropOneKey(std::int64_t present);
    void thinSamples();

    std::map<std::int64_t, Key> m_keys;
    std::map<std::int64_t, double> m_populations;
    std::size_t m_bytes = 0;
    std::size_t m_mostBytes;
};

} // namespace gridcade::life

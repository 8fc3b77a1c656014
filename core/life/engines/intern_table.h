#pragma once

#include <QtGlobal>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <memory>
#include <vector>

namespace gridcade::life {

/// Stores each distinct record once, under a number that never changes. A record is some words, of which the
/// first few are its key. Number 0 is the record of all zeros.
class InternTable {
public:
    using Id = std::uint32_t;
    /// A poll is called now and then during long work, and may throw to pause it.
    using Poll = std::function<void()>;

    InternTable(std::size_t keyWords, std::size_t words);

    static std::uint32_t hashOf(const void* key, std::size_t keyWords)
    {
        std::uint64_t hash = 0;
        for (std::size_t i = 0; i < keyWords; i += 4) {
            std::array<std::uint64_t, 2> pair{};
            std::memcpy(pair.data(), static_cast<const std::uint32_t*>(key) + i, sizeof pair);
            hash += (pair[0] ^ pair[0] >> 29) * (0x9E3779B97F4A7C15 + 0x632BE59BD9B4E01A * i) +
                    (pair[1] ^ pair[1] >> 31) * (0xD6E8FEB86659FD93 + 0x2545F4914F6CDD1E * i);
        }
        return (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9 >> 32;
    }

    /// Callers pass the sizes again so that, inlined, they are constants.
    std::uint32_t* record(Id id, std::size_t words) const { return m_records.get() + id * words; }
    const void* slotOf(std::uint32_t hash) const { return m_slots.get() + (hash & m_mask); }

    /// Guesses which record intern() will compare first, so that it can be prefetched.
    const void* likelyRecord(std::uint32_t hash, std::size_t words) const
    {
        const Id first = m_slots[hash & m_mask] ^ (hash & ~m_mask);
        const Id second = m_slots[(hash + 1) & m_mask] ^ (hash & ~m_mask);
        const Id id = std::min(first, second);
        return record(id <= m_mask ? id : 0, words);
    }

    /// Finds or adds the record with this key, which must not be all zeros. A new one has all ones after its
    /// key. Returns 0 if there is no room for it.
    Q_ALWAYS_INLINE Id intern(const void* key, std::uint32_t hash, std::size_t keyWords, std::size_t words)
    {
        // The bits of a slot that no number needs hold more of the hash, which spares fetching wrong records.
        const std::uint32_t tag = hash & ~m_mask;
        std::uint32_t place = hash & m_mask;
        for (; m_slots[place] != 0; place = (place + 1) & m_mask) {
            const Id id = m_slots[place] ^ tag;
            if (id <= m_mask && std::memcmp(record(id, words), key, 4 * keyWords) == 0)
                return id;
        }
        Id id = m_firstFree;
        if (id != 0)
            m_firstFree = *record(id, words);
        else if (m_end < m_capacity)
            id = m_end++;
        else
            return 0;
        ++m_size;
        std::memcpy(record(id, words), key, 4 * keyWords);
        std::memset(record(id, words) + keyWords, 0xFF, 4 * (words - keyWords));
        m_slots[place] = tag | id;
        return id;
    }

    std::size_t size() const { return m_size; }
    std::size_t capacity() const { return m_capacity; }
    /// Returns one more than the highest number so far.
    Id end() const { return m_end; }
    std::size_t bytes() const { return bytesAt(m_capacity); }

    /// Enlarges a table that is full. Returns false if `mostBytes` allows no growth worth having.
    bool grow(std::size_t mostBytes);
    /// Frees the records that are not marked.
    void keepOnly(std::vector<bool> marks);
    /// This must finish after grow() or keepOnly(), before the next intern().
    void reindex(const Poll& poll);

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };
    /// The words come from the C allocator, which grows a large array without copying it, and zeroes one
    /// without touching it.
    using Words = std::unique_ptr<std::uint32_t[], Free>;

    std::size_t bytesAt(std::size_t capacity) const;
    bool allocate(std::size_t capacity);

    std::size_t m_keyWords;
    std::size_t m_words;
    Words m_records;
    Words m_slots;
    std::uint32_t m_mask = 0;
    Id m_capacity = 0;
    Id m_end = 1;
    Id m_firstFree = 0;
    std::size_t m_size = 0;
    /// Records from 1 to this are still to be indexed, or freed if there are marks and they lack one.
    Id m_unindexed = 0;
    std::vector<bool> m_marks;
};

} // namespace gridcade::life

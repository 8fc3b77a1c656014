#pragma once

#include <QtGlobal>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <hwy/cache_control.h>
#include <memory>
#include <span>
#include <vector>

namespace gridcade::life {

/// Stores each distinct record once, under a number that never changes. A record is some words, of which the
/// first few are its key. Number 0 is the record of all zeros.
class InternTable {
public:
    using Id = std::uint32_t;
    /// A poll is called now and then during long work, and may throw to pause it.
    using Poll = std::function<void()>;
    static constexpr std::size_t mostAtOnce = 288;

    InternTable(std::size_t keyWords, std::size_t words);

    /// Callers pass the sizes again so that, inlined, they are constants.
    std::uint32_t* record(Id id, std::size_t words) const { return m_records.get() + id * words; }

    /// Finds or adds the record for each of the keys, which follow one another. A new one has all ones after
    /// its key. Returns false if there is no room. It does a stage at a time for all keys, so that their
    /// fetches overlap.
    Q_ALWAYS_INLINE bool internAll(const void* keys, std::span<Id> ids, std::size_t keyWords,
                                   std::size_t words, int thread)
    {
        const Index index{m_slots.get(), m_mask};
        std::uint32_t* const records = m_records.get();
        const auto keyOf = [&](std::size_t i) {
            return static_cast<const std::uint32_t*>(keys) + i * keyWords;
        };
        std::array<std::uint32_t, mostAtOnce> hashes;
        std::array<std::uint16_t, mostAtOnce> waiting;
        std::size_t count = 0;
        for (std::size_t i = 0; i < ids.size(); ++i) {
            hashes[i] = hashOf(keyOf(i), keyWords);
            hwy::Prefetch(&index.slots[hashes[i] & index.mask]);
            ids[i] = 0;
            waiting[count] = static_cast<std::uint16_t>(i);
            count += isBlank(keyOf(i), keyWords) ? 0 : 1;
        }
        for (const std::uint16_t i : std::span(waiting).first(count)) {
            ids[i] = index.likelyId(hashes[i]);
            hwy::Prefetch(records + ids[i] * words);
            hwy::Prefetch(records + ids[i] * words + words - 1);
        }
        // Most guesses are right, and the others are sorted out without a branch.
        const std::size_t guessed = std::exchange(count, 0);
        for (const std::uint16_t i : std::span(waiting).first(guessed)) {
            waiting[count] = i;
            count += areEqual(records + ids[i] * words, keyOf(i), keyWords) ? 0 : 1;
        }
        for (const std::uint16_t i : std::span(waiting).first(count)) {
            ids[i] = intern(index, keyOf(i), hashes[i], keyWords, words, m_supplies[thread]);
            if (ids[i] == 0) {
                // Callers may take what is left here for numbers of records.
                std::ranges::fill(ids, 0);
                return false;
            }
        }
        return true;
    }

    /// While this is on, threads 0 and 1 may both call internAll().
    void setShared(bool isShared) { m_isShared = isShared; }

    std::size_t capacity() const { return groupSize * m_taken.size(); }
    std::size_t bytes() const { return bytesAt(capacity()); }
    bool isFull() const { return m_nextGroup > m_taken.size(); }
    bool isCrowded() const;

    /// Returns false if `mostBytes` allows no growth worth having.
    bool grow(std::size_t mostBytes);
    /// Frees every record that keep() is not called for before reindex().
    void freeAll();
    void keep(Id id) { m_taken[id / groupSize] |= std::uint64_t{1} << id % groupSize; }
    bool isKept(Id id) const { return (m_taken[id / groupSize] >> id % groupSize & 1) != 0; }
    /// This must finish after grow() or freeAll(), before the next internAll().
    void reindex(const Poll& poll);

private:
    static constexpr std::size_t groupSize = 64;

    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };
    /// The words come from the C allocator, which can grow the largest arrays without copying them.
    using Words = std::unique_ptr<std::uint32_t[], Free>;

    /// A slot holds a record's number. Its other bits hold more of the hash, which spares fetching wrong
    /// records.
    struct Index {
        std::uint32_t* slots;
        std::uint32_t mask;

        std::atomic_ref<std::uint32_t> slot(std::uint32_t place) const
        {
            return std::atomic_ref(slots[place & mask]);
        }
        /// Returns the record in the first two slots that has this hash, or 0.
        Id likelyId(std::uint32_t hash) const
        {
            const Id id = std::min(slot(hash).load(std::memory_order_acquire) ^ (hash & ~mask),
                                   slot(hash + 1).load(std::memory_order_acquire) ^ (hash & ~mask));
            return id & (0 - static_cast<Id>(id <= mask));
        }
    };

    /// A thread takes the free records of one group at a time, so that threads seldom have to agree.
    struct alignas(64) Supply {
        std::size_t group = 0;
        std::uint64_t free = 0;
    };

    static std::uint64_t pairAt(const std::uint32_t* words)
    {
        std::uint64_t pair = 0;
        std::memcpy(&pair, words, sizeof pair);
        return pair;
    }

    static std::uint32_t hashOf(const std::uint32_t* key, std::size_t keyWords)
    {
        std::uint64_t hash = 0;
        for (std::size_t i = 0; i < keyWords; i += 4) {
            const std::uint64_t first = pairAt(key + i);
            const std::uint64_t second = pairAt(key + i + 2);
            hash += (first ^ first >> 29) * (0x9E3779B97F4A7C15 + 0x632BE59BD9B4E01A * i) +
                    (second ^ second >> 31) * (0xD6E8FEB86659FD93 + 0x2545F4914F6CDD1E * i);
        }
        return (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9 >> 32;
    }

    static bool isBlank(const std::uint32_t* key, std::size_t keyWords)
    {
        std::uint64_t any = 0;
        for (std::size_t i = 0; i < keyWords; i += 2)
            any |= pairAt(key + i);
        return any == 0;
    }

    static bool areEqual(const std::uint32_t* first, const std::uint32_t* second, std::size_t keyWords)
    {
        std::uint64_t differs = 0;
        for (std::size_t i = 0; i < keyWords; i += 2)
            differs |= pairAt(first + i) ^ pairAt(second + i);
        return differs == 0;
    }

    Q_ALWAYS_INLINE Id intern(const Index& index, const std::uint32_t* key, std::uint32_t hash,
                              std::size_t keyWords, std::size_t words, Supply& supply)
    {
        const std::uint32_t tag = hash & ~index.mask;
        for (std::uint32_t place = hash;; ++place) {
            std::uint32_t held = index.slot(place).load(std::memory_order_acquire);
            if (held == 0) {
                if (supply.free == 0)
                    refill(supply);
                if (supply.free == 0)
                    return 0;
                const auto id = static_cast<Id>(supply.group * groupSize + std::countr_zero(supply.free));
                std::memcpy(record(id, words), key, 4 * keyWords);
                std::memset(record(id, words) + keyWords, 0xFF, 4 * (words - keyWords));
                bool isPlaced = true;
                if (m_isShared)
                    isPlaced = index.slot(place).compare_exchange_strong(held, tag | id);
                else
                    index.slot(place).store(tag | id, std::memory_order_relaxed);
                if (isPlaced) {
                    supply.free &= supply.free - 1;
                    return id;
                }
            }
            if (const Id id = held ^ tag; id <= index.mask && areEqual(record(id, words), key, keyWords))
                return id;
        }
    }

    void refill(Supply& supply);
    void returnSupplies();
    std::size_t bytesAt(std::size_t capacity) const;
    bool allocate(std::size_t capacity);

    std::size_t m_keyWords;
    std::size_t m_words;
    Words m_records;
    Words m_slots;
    std::uint32_t m_mask = 0;
    bool m_isShared = false;
    /// Has a bit for each record that is in use or in a supply.
    std::vector<std::uint64_t> m_taken;
    /// The groups before this one are still to be indexed.
    std::size_t m_unindexed = 0;
    std::array<Supply, 2> m_supplies;
    alignas(64) std::atomic<std::size_t> m_nextGroup = 0;
};

} // namespace gridcade::life

#include "core/life/engines/intern_table.h"

#include <bit>
#include <hwy/cache_control.h>
#include <span>
#include <utility>
#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace gridcade::life {
namespace {

std::size_t slotsFor(std::size_t capacity)
{
    return std::bit_ceil(capacity + capacity / 2);
}

/// Lookups land all over a large table, and with small pages most would wait for the page tables too.
void preferLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    // The advice covers whole pages, so that the allocator's mapping stays one piece and can still grow in
    // place.
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    const std::size_t before = reinterpret_cast<std::uintptr_t>(memory) % page;
    if (bytes >= 2 << 20)
        madvise(static_cast<char*>(memory) - before, before + bytes, MADV_HUGEPAGE);
#endif
}

} // namespace

InternTable::InternTable(std::size_t keyWords, std::size_t words) : m_keyWords(keyWords), m_words(words)
{
    const bool isAllocated = allocate(1024);
    if (!isAllocated)
        throw std::bad_alloc();
    std::fill_n(m_records.get(), m_words, 0);
}

std::size_t InternTable::bytesAt(std::size_t capacity) const
{
    return sizeof(std::uint32_t) * (capacity * m_words + slotsFor(capacity));
}

bool InternTable::allocate(std::size_t capacity)
{
    Words slots(static_cast<std::uint32_t*>(std::calloc(slotsFor(capacity), sizeof(std::uint32_t))));
    if (!slots)
        return false;
    std::uint32_t* old = m_records.release();
    auto* records =
        static_cast<std::uint32_t*>(std::realloc(old, capacity * m_words * sizeof(std::uint32_t)));
    m_records.reset(records ? records : old);
    if (!records)
        return false;
    preferLargePages(records, capacity * m_words * sizeof(std::uint32_t));
    preferLargePages(slots.get(), slotsFor(capacity) * sizeof(std::uint32_t));
    m_slots = std::move(slots);
    m_mask = slotsFor(capacity) - 1;
    m_capacity = capacity;
    m_unindexed = m_end - 1;
    return true;
}

bool InternTable::grow(std::size_t mostBytes)
{
    constexpr std::size_t mostRecords = std::size_t{1} << 30;
    // Small tables grow faster, since indexing afresh is most of what they cost.
    const std::size_t factor = m_capacity < 1 << 16 ? 4 : 2;
    for (std::size_t capacity = factor * m_capacity; capacity > m_capacity + m_capacity / 16;
         capacity -= capacity / 16) {
        if (capacity > mostRecords || bytesAt(capacity) > mostBytes)
            continue;
        const bool isAllocated = allocate(capacity);
        if (isAllocated)
            return true;
    }
    return false;
}

void InternTable::keepOnly(std::vector<bool> marks)
{
    m_marks = std::move(marks);
    std::fill_n(m_slots.get(), std::size_t{m_mask} + 1, 0);
    m_firstFree = 0;
    m_size = m_unindexed = m_end - 1;
}

void InternTable::reindex(const Poll& poll)
{
    // The records are taken downward, so that the lowest free numbers are used first, and in batches, so that
    // memory fetches overlap.
    constexpr Id batch = 32;
    while (m_unindexed > 0) {
        std::array<std::pair<Id, std::uint32_t>, batch> kept;
        std::size_t count = 0;
        for (const Id last = (m_unindexed - 1) / batch * batch; m_unindexed > last; --m_unindexed) {
            std::uint32_t* words = record(m_unindexed, m_words);
            if (m_marks.empty() || m_marks[m_unindexed]) {
                kept[count] = {m_unindexed, hashOf(words, m_keyWords)};
                hwy::Prefetch(&m_slots[kept[count].second & m_mask]);
                ++count;
            } else {
                words[0] = std::exchange(m_firstFree, m_unindexed);
                --m_size;
            }
        }
        for (const auto& [id, hash] : std::span(kept.data(), count)) {
            std::uint32_t place = hash & m_mask;
            while (m_slots[place] != 0)
                place = (place + 1) & m_mask;
            m_slots[place] = (hash & ~m_mask) | id;
        }
        if (m_unindexed > 0 && m_unindexed % (1024 * batch) == 0)
            poll();
    }
    m_marks = {};
}

} // namespace gridcade::life

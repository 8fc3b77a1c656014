#include "core/life/engines/intern_table.h"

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

constexpr std::size_t largePage = 2 << 20;

/// Lookups land all over a large table, and with small pages most would wait for the page tables too.
void preferLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    // The advice covers whole pages, so that the allocator's mapping stays one piece and can still grow in
    // place.
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    const std::size_t before = reinterpret_cast<std::uintptr_t>(memory) % page;
    madvise(static_cast<char*>(memory) - before, before + bytes, MADV_HUGEPAGE);
#endif
}

/// Does what realloc() does, but keeps only the first `kept` bytes. What realloc() moves ends up in small
/// pages, so this copies it instead, unless it is too large to have in memory twice. The two copies are never
/// more than the result, so they stay within the engine's limit.
void* enlarged(void* old, std::size_t kept, std::size_t bytes)
{
    constexpr std::size_t mostCopied = 128 << 20;
    if (bytes < largePage / 2)
        return std::realloc(old, bytes);
    bytes = (bytes + largePage - 1) / largePage * largePage;
    const bool copies = kept <= std::min(mostCopied, bytes / 2);
    void* larger = copies ? std::aligned_alloc(largePage, bytes) : std::realloc(old, bytes);
    if (!larger)
        return nullptr;
    preferLargePages(larger, bytes);
    if (copies) {
        std::memcpy(larger, old, kept);
        std::free(old);
    }
    return larger;
}

} // namespace

InternTable::InternTable(std::size_t keyWords, std::size_t words) : m_keyWords(keyWords), m_words(words)
{
    const bool isAllocated = allocate(1024);
    if (!isAllocated)
        throw std::bad_alloc();
    std::fill_n(m_records.get(), m_words, 0);
    keep(0);
}

std::size_t InternTable::bytesAt(std::size_t capacity) const
{
    return sizeof(std::uint32_t) * (capacity * m_words + slotsFor(capacity));
}

bool InternTable::allocate(std::size_t capacity)
{
    const auto enlarge = [](Words& words, std::size_t kept, std::size_t count) {
        std::uint32_t* old = words.release();
        auto* larger = static_cast<std::uint32_t*>(enlarged(old, kept * sizeof *old, count * sizeof *old));
        words.reset(larger ? larger : old);
        return larger != nullptr;
    };
    const bool isAllocated = enlarge(m_records, this->capacity() * m_words, capacity * m_words) &&
                             enlarge(m_slots, 0, slotsFor(capacity));
    if (!isAllocated)
        return false;
    std::fill_n(m_slots.get(), slotsFor(capacity), 0);
    m_mask = slotsFor(capacity) - 1;
    returnSupplies();
    m_unindexed = m_taken.size();
    m_nextGroup = m_taken.size();
    m_taken.resize(capacity / groupSize);
    return true;
}

bool InternTable::grow(std::size_t mostBytes)
{
    constexpr std::size_t mostRecords = std::size_t{1} << 30;
    const std::size_t groups = m_taken.size();
    // Small tables grow faster, since indexing afresh is most of what they cost.
    const std::size_t factor = capacity() < 1 << 16 ? 4 : 2;
    for (std::size_t wanted = factor * groups; wanted > groups + groups / 16; wanted -= wanted / 16) {
        if (wanted * groupSize > mostRecords || bytesAt(wanted * groupSize) > mostBytes)
            continue;
        const bool isAllocated = allocate(wanted * groupSize);
        if (isAllocated)
            return true;
    }
    return false;
}

void InternTable::refill(Supply& supply)
{
    while (supply.free == 0) {
        const std::size_t group = m_nextGroup.fetch_add(1, std::memory_order_relaxed);
        if (group >= m_taken.size())
            return;
        supply = {group, ~std::exchange(m_taken[group], ~std::uint64_t{0})};
    }
}

void InternTable::returnSupplies()
{
    for (Supply& supply : m_supplies) {
        if (supply.free != 0)
            m_taken[supply.group] &= ~std::exchange(supply.free, 0);
    }
}

bool InternTable::isCrowded() const
{
    std::size_t taken = 0;
    for (const std::uint64_t group : m_taken)
        taken += std::popcount(group);
    return 4 * taken > 3 * capacity();
}

void InternTable::freeAll()
{
    returnSupplies();
    std::ranges::fill(m_taken, 0);
    keep(0);
    std::fill_n(m_slots.get(), std::size_t{m_mask} + 1, 0);
    m_unindexed = m_taken.size();
    m_nextGroup = 0;
}

void InternTable::reindex(const Poll& poll)
{
    std::uint32_t* const slots = m_slots.get();
    const std::uint32_t mask = m_mask;
    while (m_unindexed > 0) {
        const std::size_t group = --m_unindexed;
        // The slots of a whole group are fetched at once. Record 0 has none.
        std::array<std::pair<Id, std::uint32_t>, groupSize> kept;
        std::size_t count = 0;
        for (std::uint64_t left = m_taken[group] & ~std::uint64_t{group == 0}; left != 0;
             left &= left - 1, ++count) {
            const auto id = static_cast<Id>(group * groupSize + std::countr_zero(left));
            kept[count] = {id, hashOf(record(id, m_words), m_keyWords)};
            hwy::Prefetch(&slots[kept[count].second & mask]);
        }
        for (const auto& [id, hash] : std::span(kept.data(), count)) {
            std::uint32_t place = hash & mask;
            while (slots[place] != 0)
                place = (place + 1) & mask;
            slots[place] = (hash & ~mask) | id;
        }
        if (group > 0 && group % 512 == 0)
            poll();
    }
}

} // namespace gridcade::life

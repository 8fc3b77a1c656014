#include "core/daleks/solver/state_store.h"

#include <cstring>

namespace gridcade::daleks {
namespace {

constexpr std::size_t firstBlockWords = 1 << 13;
constexpr std::size_t largestBlockWords = 1 << 21;
/// Beside its words, each state costs a view, its share of the table, and what a search notes about it.
constexpr int overheadBytes = 56;

std::uint32_t hashOf(std::span<const PackedCell> words)
{
    constexpr std::uint64_t multiplier = 0x9E3779B97F4A7C15;
    constexpr std::size_t wordsAtOnce = sizeof(std::uint64_t) / sizeof(PackedCell);
    static_assert(State::HeaderSize >= wordsAtOnce);
    std::uint64_t hash = words.size();
    for (std::size_t i = 0; i < words.size(); i += wordsAtOnce) {
        // The last read overlaps the one before it.
        std::uint64_t chunk = 0;
        std::memcpy(&chunk, &words[std::min(i, words.size() - wordsAtOnce)], sizeof chunk);
        hash = (hash ^ (hash >> 29) ^ chunk) * multiplier;
    }
    return static_cast<std::uint32_t>(mixBits(hash));
}

} // namespace

StateStore::Entry StateStore::add(State state)
{
    if (m_states.size() * 2 >= m_table.size())
        growTable();
    const std::uint32_t hash = hashOf(state.words());
    const std::size_t mask = m_table.size() - 1;
    std::size_t at = hash & mask;
    for (; m_table[at].number >= 0; at = (at + 1) & mask) {
        const Slot slot = m_table[at];
        if (slot.hash == hash && std::ranges::equal(m_states[slot.number].words(), state.words()))
            return {slot.number, false};
    }
    m_table[at] = {hash, size()};
    m_states.push_back(keep(state));
    return {size() - 1, true};
}

void StateStore::growTable()
{
    std::vector<Slot> larger(m_table.size() * 2);
    const std::size_t mask = larger.size() - 1;
    for (const Slot slot : m_table) {
        if (slot.number < 0)
            continue;
        std::size_t at = slot.hash & mask;
        while (larger[at].number >= 0)
            at = (at + 1) & mask;
        larger[at] = slot;
    }
    m_table = std::move(larger);
}

State StateStore::keep(State state)
{
    const auto words = state.words();
    if (m_blocks.empty() || m_blocks.back().size() + words.size() > m_blocks.back().capacity()) {
        const std::size_t wanted =
            m_blocks.empty() ? firstBlockWords : std::min(m_blocks.back().capacity() * 2, largestBlockWords);
        m_blocks.emplace_back().reserve(std::max(wanted, words.size()));
    }
    std::vector<PackedCell>& block = m_blocks.back();
    block.insert(block.end(), words.begin(), words.end());
    m_bytes += static_cast<std::int64_t>(words.size_bytes()) + overheadBytes;
    return State(std::span(block).last(words.size()));
}

} // namespace gridcade::daleks

#pragma once

#include <cstdint>
#include <initializer_list>
#include <pcg_random.hpp>

namespace gridcade {

/// Wraps PCG with our own range mapping, because the standard distributions differ between libraries. It is a
/// plain value: a copy repeats the same numbers.
class Random {
public:
    Random() : Random(0) {}
    /// Each `stream` path gives numbers unrelated to those of any other path from the same seed.
    explicit Random(std::uint64_t seed, std::initializer_list<std::uint64_t> stream = {});

    std::uint32_t next() { return m_generator(); }
    /// Returns a uniform number in [0, count). The count must be positive.
    int below(int count);
    /// Returns a uniform number in [least, most].
    int between(int least, int most) { return least + below(most - least + 1); }
    bool percent(int chance) { return below(100) < chance; }

    template <typename List>
    auto pick(const List& list)
    {
        return list[below(static_cast<int>(list.size()))];
    }

    bool operator==(const Random&) const = default;

private:
    pcg32_oneseq m_generator;
};

/// Scrambles the bits of a number, for hashing and for art that varies with its position.
constexpr std::uint64_t mixBits(std::uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

} // namespace gridcade

#include "core/base/random.h"

namespace gridcade {

Random::Random(std::uint64_t seed, std::initializer_list<std::uint64_t> stream)
{
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t state = mixBits(seed + goldenRatio);
    for (const std::uint64_t part : stream)
        state = mixBits(state + goldenRatio * (part + 1));
    m_generator.seed(state);
}

int Random::below(int count)
{
    const auto range = static_cast<std::uint32_t>(count);
    // The lowest 2^32 mod range values would make small results more likely.
    const std::uint32_t threshold = (0U - range) % range;
    std::uint32_t value = next();
    while (value < threshold)
        value = next();
    return static_cast<int>(value % range);
}

} // namespace gridcade

#include "core/life/rules/tables/table_rule.h"

#include <bit>

namespace gridcade::life {

TableRule::TableRule(int states, std::span<const std::uint8_t> places)
    : m_states(states), m_places(places.begin(), places.end())
{
}

std::size_t TableRule::mostCases() const
{
    // This many bits take 32 MB, and are set in well under a second.
    constexpr std::size_t mostBits = 1 << 28;
    return std::min<std::size_t>(mostBits / (m_states * m_places.size()), 2'000'000);
}

bool TableRule::add(std::span<const StateSet* const> inputs, State output)
{
    if (m_outputs.size() == mostCases())
        return false;
    const std::size_t wordsPerGroup = m_places.size() * m_states;
    const std::size_t bit = m_outputs.size() % 64;
    if (bit == 0)
        m_accepted.resize(m_accepted.size() + wordsPerGroup);
    auto word = m_accepted.end() - static_cast<std::ptrdiff_t>(wordsPerGroup);
    for (const StateSet* input : inputs) {
        for (std::size_t state = 0; state < m_states; ++state, ++word)
            *word |= static_cast<std::uint64_t>((*input)[state]) << bit;
    }
    m_outputs.push_back(output);
    return true;
}

State TableRule::compute(const Surroundings& around) const
{
    const std::size_t wordsPerGroup = m_places.size() * m_states;
    for (std::size_t group = 0; 64 * group < m_outputs.size(); ++group) {
        const std::uint64_t* words = &m_accepted[group * wordsPerGroup];
        std::uint64_t fitting = ~std::uint64_t{0};
        for (std::size_t input = 0; input < m_places.size() && fitting != 0; ++input) {
            const State state = around[m_places[input]];
            fitting &= state < m_states ? words[input * m_states + state] : 0;
        }
        if (fitting != 0)
            return m_outputs[64 * group + std::countr_zero(fitting)];
    }
    return around[place::Centre];
}

} // namespace gridcade::life

#pragma once

#include "core/life/rules/state_rule.h"

#include <bitset>
#include <span>
#include <vector>

namespace gridcade::life {

using StateSet = std::bitset<mostStates>;

/// A list of cases, of which the first that fits a cell gives its next state. If none fits, the cell stays.
class TableRule final : public StateRule {
public:
    /// `places` says which cell of the Surroundings each input of a case is about.
    TableRule(int states, std::span<const std::uint8_t> places);

    /// Returns false once the table has reached its limit of size.
    bool add(std::span<const StateSet* const> inputs, State output);
    std::size_t mostCases() const;

    State compute(const Surroundings& around) const override;

private:
    std::size_t m_states;
    std::vector<std::uint8_t> m_places;
    /// For each 64 cases, each input and each state, a word says which of the cases accept that state there.
    std::vector<std::uint64_t> m_accepted;
    std::vector<State> m_outputs;
};

} // namespace gridcade::life

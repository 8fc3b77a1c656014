#pragma once

#include "core/life/block.h"

#include <atomic>
#include <memory>

namespace gridcade::life {

/// The states of a cell and its neighbours, in reading order.
using Surroundings = std::array<State, 9>;

namespace place {
/// These are indexes into Surroundings.
enum : std::uint8_t { NW, N, NE, W, Centre, E, SW, S, SE };
} // namespace place

/// A rule in which the next state may depend on the state of each neighbour, and not only on which are alive.
/// Working one out is slow, so the answers are remembered. Any number of threads may share one.
class StateRule {
public:
    StateRule() = default;
    virtual ~StateRule() = default;
    Q_DISABLE_COPY_MOVE(StateRule)

    virtual State compute(const Surroundings& around) const = 0;

    /// `neighbours` has a byte for each of the eight, with NW lowest and SE highest.
    State next(std::uint64_t neighbours, State centre) const
    {
        // Multiplying by an odd number loses nothing, so the slot and the bits in it are the whole question.
        const std::uint64_t mixed = neighbours * 0x9E3779B97F4A7C15;
        std::atomic<std::uint64_t>& slot = m_answers[mixed >> (64 - slotBits) ^ centre * 251];
        const std::uint64_t question = mixed << slotBits | isUsed | std::uint64_t{centre} << 8;
        const std::uint64_t answer = slot.load(std::memory_order_relaxed) ^ question;
        if (answer < mostStates)
            return static_cast<State>(answer);
        const State state = computePacked(neighbours, centre);
        slot.store(question | state, std::memory_order_relaxed);
        return state;
    }

private:
    static constexpr int slotBits = 17;
    static constexpr std::uint64_t isUsed = 1 << 16;

    State computePacked(std::uint64_t neighbours, State centre) const;

    std::unique_ptr<std::atomic<std::uint64_t>[]> m_answers =
        std::make_unique<std::atomic<std::uint64_t>[]>(1 << slotBits);
};

using SharedStateRule = std::shared_ptr<const StateRule>;

} // namespace gridcade::life

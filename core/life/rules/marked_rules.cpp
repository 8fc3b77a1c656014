#include "core/life/rules/marked_rules.h"

#include <bit>

namespace gridcade::life {
namespace {

/// Has a bit for each state.
using StateBits = std::uint32_t;

constexpr StateBits anyOf(std::initializer_list<int> states)
{
    StateBits bits = 0;
    for (const int state : states)
        bits |= StateBits{1} << state;
    return bits;
}

constexpr StateBits oddStates = 0xAAAAAAAA;

class MarkedRule : public StateRule {
public:
    MarkedRule(const Transition& transition, Neighbourhood neighbourhood)
        : m_transition(transition), m_neighbourhood(static_cast<unsigned>(neighbourhood))
    {
    }

protected:
    StateBits touching(const Surroundings& around) const
    {
        StateBits states = 0;
        for (std::size_t i = 0; i < around.size(); ++i)
            states |= (m_neighbourhood >> (8 - i) & 1) << around[i] % 32;
        return states;
    }

    bool lives(const Surroundings& around, StateBits alive) const
    {
        unsigned arrangement = 0;
        for (const State state : around)
            arrangement = arrangement << 1 | (alive >> state % 32 & 1);
        return m_transition[arrangement];
    }

private:
    Transition m_transition;
    unsigned m_neighbourhood;
};

class SuperRule final : public MarkedRule {
public:
    using MarkedRule::MarkedRule;

    State compute(const Surroundings& around) const override
    {
        const State state = around[place::Centre];
        const StateBits near = touching(around);
        const bool isAlive = state % 2 == 1;
        const bool isByWall = (near & anyOf({wallState})) != 0;
        if (isByWall && (state == 7 || state == 8 || state >= firstWithoutTrail))
            return 0;
        if (isAlive)
            return !isByWall && lives(around, oddStates) ? state : afterDeath(state);
        return lives(around, oddStates) ? afterBirth(state, near & oddStates) : nextLabel(state, near);
    }

private:
    static constexpr State firstWithoutTrail = 13;

    static State afterDeath(State state)
    {
        if (state >= firstWithoutTrail)
            return 0;
        return state == 5 ? 4 : state + 1;
    }

    static State afterBirth(State state, StateBits parents)
    {
        if (state == wallState)
            return state;
        if (state == 4 || state == 8)
            return state - 1;
        // Parents of one colour pass it on. A marked parent may stand among those that leave no trail, and a
        // boundary cell among those that leave one.
        constexpr StateBits withTrail = anyOf({9, 11});
        constexpr StateBits withoutTrail = oddStates >> firstWithoutTrail << firstWithoutTrail;
        const StateBits colours = parents & (withTrail | withoutTrail);
        const StateBits tolerated = (colours & withTrail) != 0 ? anyOf({7}) : anyOf({3});
        if (std::has_single_bit(colours) && (parents & ~(colours | tolerated)) == 0)
            return static_cast<State>(std::countr_zero(colours));
        return parents != 0 && (parents & ~(withoutTrail | anyOf({7}))) == 0 ? firstWithoutTrail : 1;
    }

    static State nextLabel(State state, StateBits near)
    {
        const auto ifTouching = [&](StateBits states, State next) {
            return (near & states) != 0 ? next : state;
        };
        switch (state) {
        case 14: return 0;
        case 16: return ifTouching(oddStates | anyOf({14}), 14);
        case 18: return ifTouching(anyOf({22}), 22);
        case 20: return ifTouching(anyOf({18}), 18);
        case 22: return ifTouching(anyOf({20}), 20);
        case 24: return ifTouching(oddStates | anyOf({14, 18}), 18);
        default: return state;
        }
    }
};

class InvestigatorRule final : public MarkedRule {
public:
    using MarkedRule::MarkedRule;

    State compute(const Surroundings& around) const override
    {
        constexpr StateBits killers = anyOf({2, 3, 6, 7, 14, 16});
        constexpr StateBits eggs = anyOf({8, 9, 12, 13, 14});
        constexpr StateBits catalysts = anyOf({15, 16});
        constexpr StateBits alwaysCounted = anyOf({1, 2, 4, 6, 8, 10, 12}) | catalysts;
        const State state = around[place::Centre];
        const StateBits near = touching(around);
        if (state > 1)
            return toggled(state);
        if (state == 1)
            return (near & killers) == 0 && lives(around, alwaysCounted | anyOf({18, 20})) ? 1 : 0;
        if ((near & eggs) != 0)
            return 1;
        const bool lacksRealParent = (near & catalysts) != 0 && (near & anyOf({1})) == 0;
        return !lacksRealParent && lives(around, alwaysCounted | anyOf({17, 19})) ? 1 : 0;
    }

private:
    static State toggled(State state)
    {
        for (const State first : {6, 10, 12, 19}) {
            if (state == first || state == first + 1)
                return 2 * first + 1 - state;
        }
        return state;
    }
};

} // namespace

SharedStateRule makeSuperRule(const Transition& transition, Neighbourhood neighbourhood)
{
    return std::make_shared<SuperRule>(transition, neighbourhood);
}

SharedStateRule makeInvestigatorRule(const Transition& transition, Neighbourhood neighbourhood)
{
    return std::make_shared<InvestigatorRule>(transition, neighbourhood);
}

} // namespace gridcade::life

// A signal runs along arrows. Confluent cells join, split and delay signals. A signal that runs into empty
// ground makes an embryo, and the signals of the next few generations spell what that becomes. Ordinary and
// special arrows destroy each other's kind.
#include "core/life/rules/tables/von_neumann.h"

#include <bit>

namespace gridcade::life {
namespace {

/// The ways are east, north, west and south, so adding one turns left.
constexpr std::array<std::uint8_t, 4> placeOfWay{place::E, place::N, place::W, place::S};

constexpr State lastEmbryo = 8;
constexpr State firstArrow = 9;
/// Four confluent states follow: with a signal coming in, going out, and both.
constexpr State confluent = 25;
/// Three crossing states follow: with a signal across, up or down, and both.
constexpr State beforeCrossings = 28;

constexpr State arrow(int way, bool isSpecial = false, bool isExcited = false)
{
    return static_cast<State>(firstArrow + way % 4 + (isExcited ? 4 : 0) + (isSpecial ? 8 : 0));
}

struct Part {
    State state = 0;

    bool isEmbryo() const { return state >= 1 && state <= lastEmbryo; }
    bool isArrow() const { return state >= firstArrow && state < confluent; }
    bool isSpecial() const { return isArrow() && state >= arrow(0, true); }
    bool isOrdinary() const { return isArrow() && !isSpecial(); }
    bool isExcited() const { return isArrow() && ((state - firstArrow) & 4) != 0; }
    int way() const { return (state + 3) % 4; }
    bool pointsTo(int wanted) const { return isArrow() && way() == wanted % 4; }
    bool takesSignalIn() const { return state == confluent + 1 || state == confluent + 3; }
    /// Returns whether this is a confluent cell with a signal for its neighbour that lies this way.
    bool feeds(int wanted) const
    {
        if (state > beforeCrossings)
            return ((state - beforeCrossings) >> wanted % 2 & 1) != 0;
        return state >= confluent + 2;
    }
};

/// What a cell's neighbours send it. Each set has a bit for each way in which such a neighbour lies.
struct Inputs {
    explicit Inputs(const Surroundings& around) : self{around[place::Centre]}
    {
        for (int way = 0; way < 4; ++way) {
            const Part other{around[placeOfWay[way]]};
            const unsigned bit = 1U << way;
            if (other.pointsTo(way + 2)) {
                (other.isSpecial() ? special : ordinary) |= bit;
                excited |= other.isExcited() ? bit : 0;
            } else if (other.isArrow()) {
                outlets |= bit;
            } else if (other.feeds(way)) {
                feeding |= bit;
            }
        }
        if (self.isArrow()) {
            ahead = {around[placeOfWay[self.way()]]};
            notAhead = ~(1U << self.way());
        }
    }

    unsigned ordinarySignals() const { return ordinary & excited; }
    unsigned specialSignals() const { return special & excited; }
    bool areAllOrdinaryExcited() const { return ordinary != 0 && ordinarySignals() == ordinary; }

    Part self;
    Part ahead;
    unsigned ordinary = 0;
    unsigned special = 0;
    unsigned excited = 0;
    unsigned outlets = 0;
    unsigned feeding = 0;
    /// An arrow takes no signal from the cell that it points at.
    unsigned notAhead = ~0U;
};

constexpr unsigned acrossWays = 0b0101;
constexpr unsigned uprightWays = 0b1010;

State crossingOf(unsigned ways)
{
    const int axes = ((ways & acrossWays) != 0 ? 1 : 0) + ((ways & uprightWays) != 0 ? 2 : 0);
    return axes == 0 ? confluent : beforeCrossings + axes;
}

State delayed(const Inputs& inputs)
{
    return confluent + (inputs.areAllOrdinaryExcited() ? 1 : 0) + (inputs.self.takesSignalIn() ? 2 : 0);
}

/// An embryo's states form a binary tree, which a signal or its absence descends. This returns the next
/// node, and those past the last embryo are the leaves.
int grown(State embryo, bool hasSignal)
{
    return 2 * embryo + (hasSignal ? 1 : 0);
}

/// The leaves are three arrows, four special ones and a confluent cell, and then two that take a step more.
State builtAt(int node, int forward)
{
    const std::array<State, 9> built{arrow(forward + 2),
                                     arrow(forward + 3),
                                     arrow(forward, true),
                                     arrow(forward + 1, true),
                                     arrow(forward + 2, true),
                                     arrow(forward + 3, true),
                                     confluent,
                                     arrow(forward),
                                     arrow(forward + 1)};
    return node <= lastEmbryo ? static_cast<State>(node) : built[node - lastEmbryo - 1];
}

class VonNeumannRule final : public StateRule {
public:
    explicit VonNeumannRule(bool hasCrossings) : m_hasCrossings(hasCrossings) {}

    State compute(const Surroundings& around) const override
    {
        const Inputs inputs(around);
        const Part self = inputs.self;
        if (self.state <= lastEmbryo)
            return builtAt(grown(self.state, inputs.excited != 0), 0);
        if ((self.isSpecial() ? inputs.ordinarySignals() : inputs.specialSignals()) != 0)
            return 0;
        if (self.isArrow())
            return arrow(self.way(), self.isSpecial(),
                         ((inputs.excited | inputs.feeding) & inputs.notAhead) != 0);
        if (!m_hasCrossings)
            return delayed(inputs);
        const auto spansBothAxes = [](unsigned ways) {
            return (ways & acrossWays) != 0 && (ways & uprightWays) != 0;
        };
        if (spansBothAxes(inputs.ordinary) && spansBothAxes(inputs.outlets))
            return crossingOf(inputs.ordinarySignals());
        // Without an outlet, Nobili's confluent cell is a memory.
        if (inputs.outlets == 0 && !inputs.areAllOrdinaryExcited() && self.state <= beforeCrossings)
            return self.state;
        return delayed(inputs);
    }

private:
    bool m_hasCrossings;
};

class HuttonRule final : public StateRule {
public:
    State compute(const Surroundings& around) const override
    {
        const Inputs inputs(around);
        if (inputs.self.isOrdinary())
            return nextOrdinary(inputs);
        if (inputs.self.isSpecial())
            return nextSpecial(inputs);
        return inputs.self.state <= lastEmbryo ? nextEmbryo(inputs) : nextConfluent(inputs);
    }

private:
    static bool staysEmbryo(const Inputs& inputs)
    {
        const State ahead = inputs.ahead.state;
        return (ahead == 0 && inputs.self.isExcited()) || (ahead >= 1 && ahead <= 3) ||
               (ahead == 4 && inputs.self.isSpecial());
    }

    /// The tip of an arm withdraws once it has finished a cell.
    static State nextOrdinary(const Inputs& inputs)
    {
        const Part self = inputs.self;
        const Part ahead = inputs.ahead;
        if (inputs.specialSignals() != 0)
            return 0;
        const bool finishesArrow = ahead.state == lastEmbryo || ahead.state == (self.isExcited() ? 4 : 5);
        const bool finishesConfluent = ahead.state == 7 && self.isExcited();
        if (((inputs.ordinarySignals() | inputs.feeding) & inputs.notAhead) != 0) {
            if (finishesArrow || (ahead.isSpecial() && !ahead.isExcited()))
                return 0;
            return finishesConfluent ? 1 : arrow(self.way(), false, true);
        }
        if (finishesConfluent)
            return 0;
        // A resting tip is kept as an excited special arrow, so that the embryo still knows its direction.
        const bool marksTip = self.isExcited() && staysEmbryo(inputs);
        return arrow(self.way(), marksTip, marksTip);
    }

    static State nextSpecial(const Inputs& inputs)
    {
        const Part self = inputs.self;
        const bool hasOrdinarySignal = inputs.ordinarySignals() != 0;
        if (self.isExcited() && inputs.ahead.isEmbryo() && inputs.ordinary != 0) {
            if (staysEmbryo(inputs))
                return arrow(self.way(), !hasOrdinarySignal, true);
            return hasOrdinarySignal ? 0 : arrow(self.way());
        }
        if (self.isExcited() && inputs.ahead.state == 0)
            return arrow(self.way(), true, (inputs.specialSignals() & inputs.notAhead) != 0);
        if (hasOrdinarySignal)
            return 0;
        return arrow(self.way(), true, ((inputs.specialSignals() | inputs.feeding) & inputs.notAhead) != 0);
    }

    static State nextEmbryo(const Inputs& inputs)
    {
        const bool hasSignal = inputs.ordinarySignals() != 0;
        int forward = 0;
        while (forward < 4 && (inputs.excited >> (forward + 2) % 4 & 1) == 0)
            ++forward;
        if (inputs.self.state == 0 && !hasSignal)
            return inputs.excited != 0 ? arrow(forward) : 0;
        // A late embryo that has lost its arm has no direction, and becomes what it does in Golly.
        constexpr State firstLate = 5;
        constexpr std::array<State, 4> withoutArm{7, 17, 15, 8};
        if (inputs.excited == 0 && inputs.self.state >= firstLate)
            return withoutArm[inputs.self.state - firstLate];
        return builtAt(grown(inputs.self.state, hasSignal), forward);
    }

    static State nextConfluent(const Inputs& inputs)
    {
        if (inputs.specialSignals() != 0)
            return 0;
        const bool isCrossing =
            std::popcount(inputs.ordinary | inputs.special) == 2 && std::popcount(inputs.outlets) == 2;
        if (inputs.self.state > beforeCrossings || (inputs.self.state == confluent && isCrossing))
            return crossingOf(inputs.ordinarySignals());
        return delayed(inputs);
    }
};

} // namespace

SharedStateRule makeVonNeumannRule()
{
    return std::make_shared<VonNeumannRule>(false);
}

SharedStateRule makeNobiliRule()
{
    return std::make_shared<VonNeumannRule>(true);
}

SharedStateRule makeHuttonRule()
{
    return std::make_shared<HuttonRule>();
}

} // namespace gridcade::life

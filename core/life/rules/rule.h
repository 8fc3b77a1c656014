#pragma once

#include "core/life/rules/tables/rule_shelf.h"
#include "core/life/rules/topology.h"
#include "core/life/rules/transition.h"
#include "core/life/rules/wide_rule.h"

namespace gridcade::life {

/// What becomes of a cell once the transition has said whether it lives.
enum class Family : std::uint8_t {
    TwoState,
    /// A cell that does not survive fades through the higher states, and until then blocks births.
    Generations,
    /// Odd states are alive: 1 plain, 3 marked, 5 a start cell. 2 was once alive, 4 is marked, 6 is a wall.
    History,
    /// This adds colours and labels to History's states, and odd states are still alive.
    Super,
    /// States above 1 are fixtures that kill, breed or only count.
    Investigator,
    /// A .rule file says everything, and the transition is blank.
    Table,
    /// Larger than Life, whose cells fade as in Generations. The transition is blank.
    Wide,
};

/// Any transition can be written as a MAP. These shorter forms are kept only if the rule was written so.
enum class Notation : std::uint8_t { Usual, HexagonalLetters, Wolfram };

/// A rule and the grid that it runs on. The default is Conway's on an endless plane.
struct Rule {
    Transition transition = conwayTransition();
    Family family = Family::TwoState;
    int states = 2;
    Topology topology;
    Notation notation = Notation::Usual;
    /// The engines run this if the bit planes of the family cannot express the rule.
    SharedStateRule stateRule;
    /// Each of these is there only in its own family.
    SharedRuleFile file;
    std::shared_ptr<const WideRule> wide;

    Rect grid() const { return topology.area(); }
    bool isFinite() const { return topology.width != 0 && topology.height != 0; }
    bool countsAsNeighbour(int state) const { return keepsHistory() ? state % 2 == 1 : state == 1; }
    bool keepsHistory() const { return family == Family::History || family == Family::Super; }
    /// Returns whether the transition alone says what the cells do, as a search for objects needs.
    bool isPlain() const { return family == Family::TwoState || family == Family::Generations; }
    /// Returns whether cells of state 1 do on their own what they do in Conway's rule.
    bool actsAsConways() const { return transition == conwayTransition() && family != Family::Generations; }
    /// Returns the fewest of the nearest cells that hold all the neighbours.
    Neighbourhood neighbourhood() const;
    bool isHexagonal() const { return neighbourhood() == Neighbourhood::Hexagonal; }
    /// Returns the rule of two states that History, Super or Investigator adds to, on an endless plane.
    Rule twoStateRule() const { return {.transition = transition, .notation = notation}; }
    /// Returns whether version 1 of the level format can hold the rule.
    bool fitsFirstVersion() const;

    /// Returns the transition to apply to the stored cells of this generation. Under B0 the endless
    /// background would come alive, so as in Golly the cells are stored complemented whenever it is, and it
    /// always reads as dead.
    Transition storedTransition(std::int64_t generation) const;

    /// Returns the canonical spelling, such as B3/S23:P17,32.
    QString text() const;
    bool operator==(const Rule& other) const;
};

/// Returns a shelf on which the rule's own file comes first, so that its text means this rule again.
RuleShelf shelfOf(const Rule& rule);
/// Returns how the rule's states are called and drawn, as far as it says.
const StateLooks& looksOf(const Rule& rule);

/// No rule is written with more characters.
constexpr std::size_t longestRule = 2000;

/// Takes any spelling of a rule that needs no file.
Result<Rule> parseRule(std::string_view text);
/// Also takes the name of a rule on the shelf. An error that has a line is in that rule's file.
Result<Rule> parseRule(std::string_view text, const RuleShelf& shelf);

} // namespace gridcade::life

#pragma once

#include "core/life/rules/state_rule.h"
#include "core/life/rules/transition.h"

// Golly's three ways of adding states to a rule of two. Only the cells of `neighbourhood` count as touching.
namespace gridcade::life {

constexpr int historyStates = 7;
constexpr int superStates = 26;
constexpr int investigatorStates = 21;
/// In History and Super this state never changes, and kills what touches it.
constexpr State wallState = 6;

/// Super's first seven states are History's, so this serves both.
SharedStateRule makeSuperRule(const Transition& transition, Neighbourhood neighbourhood);
SharedStateRule makeInvestigatorRule(const Transition& transition, Neighbourhood neighbourhood);

} // namespace gridcade::life

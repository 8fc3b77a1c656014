#pragma once

#include "core/life/rules/state_rule.h"

// John von Neumann's rule for machines that build machines, and two later forms of it. The states are
// numbered as in Golly.
namespace gridcade::life {

SharedStateRule makeVonNeumannRule();
/// Renato Nobili added three states, in which two signals cross.
SharedStateRule makeNobiliRule();
/// Tim Hutton kept Nobili's states, and made an arm build relative to its own direction.
SharedStateRule makeHuttonRule();

} // namespace gridcade::life

#pragma once

#include "core/lemonade/day/street.h"

namespace gridcade::lemonade {

/// These are the chances that someone is won over by a pleased customer who passes them, or put off by a
/// grimace.
constexpr int temptedByWordPercent = 20;
constexpr int putOffPercent = 35;

/// Lets everyone who still shows what they thought of a cup work on those whom they pass.
void spreadWord(Street& street);

} // namespace gridcade::lemonade

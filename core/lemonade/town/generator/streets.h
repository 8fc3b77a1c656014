#pragma once

#include "core/lemonade/town/generator/names.h"
#include "core/lemonade/town/generator/sketch.h"

namespace gridcade::lemonade {

/// Finds the roads that run into the draft's area from outside it.
std::vector<RoadEnd> roadEndsOf(const TownDraft& draft);

/// Lays the railway and the streets, with their bridges, crossings and names. Returns the near end of the
/// main bridge, if there is one.
std::optional<Cell> layStreets(TownDraft& draft, const TownSketch& sketch, std::span<const RoadEnd> ends,
                               NameGiver& names, Dice dice);

} // namespace gridcade::lemonade

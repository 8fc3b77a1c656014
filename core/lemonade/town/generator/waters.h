#pragma once

#include "core/lemonade/town/generator/names.h"
#include "core/lemonade/town/generator/sketch.h"

// A generated town's water, and what lies on it and along it.
namespace gridcade::lemonade {

void layWaters(TownDraft& draft, const TownSketch& sketch, NameGiver& names, Dice dice);

/// Lays the promenade and the piers, once there are streets. Returns where the main pier starts, if there is
/// one.
std::optional<Cell> layWaterfront(TownDraft& draft, const TownSketch& sketch, NameGiver& names, Dice dice);

/// Adds boats, and what stands on a beach.
void furnishWaters(TownDraft& draft, const TownSketch& sketch, Dice dice);

} // namespace gridcade::lemonade

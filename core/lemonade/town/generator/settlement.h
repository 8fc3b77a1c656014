#pragma once

#include "core/lemonade/town/generator/names.h"
#include "core/lemonade/town/generator/sketch.h"

namespace gridcade::lemonade {

/// What a settlement is to have beside its houses.
struct Wishes {
    /// This is the number of cells to settle, which decides how many large buildings there are.
    int area = 0;
    bool needsStand = true;
    bool needsStation = true;
    int mostPitches = 0;
    /// These are busy places for a pitch, each with the row of names that it is called by.
    std::vector<std::pair<Cell, std::string>> busyPlaces;
};

/// Builds on the land between the streets: the stand, the centre, the large buildings, the pitches and then
/// every block.
void settle(TownDraft& draft, const TownSketch& sketch, Wishes wishes, NameGiver& names, Dice dice);

} // namespace gridcade::lemonade

#pragma once

#include "core/lemonade/town/generator/draft.h"

// What stands between the streets. The town generator and the editor's district brush share these rules.
namespace gridcade::lemonade {

enum class Zone : std::uint8_t { Houses, Shops, Offices, Park, Farmland, Flats, Wood, Market, Square, Fair };

/// Builds on the free grass among the cells, which are in reading order. Every door opens on pavement, and
/// lanes lead from the street into a deep area.
void fillDistrict(TownDraft& draft, std::span<const Cell> cells, Zone zone, Dice dice);

} // namespace gridcade::lemonade

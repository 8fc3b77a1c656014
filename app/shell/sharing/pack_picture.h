#pragma once

#include "app/ui/services.h"
#include "core/level/pack.h"

namespace gridcade::app {

/// Draws a sheet of the pack's first levels, under its title, author and description.
QImage sheetOfPack(const LevelPack& pack, const Services& services);

} // namespace gridcade::app

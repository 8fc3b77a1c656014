#pragma once

#include "core/lemonade/view.h"

namespace gridcade::cli {

/// Adds all that a player can see, under the keys that docs/players.md lists.
void addView(const lemonade::View& view, JsonObject& json);

} // namespace gridcade::cli

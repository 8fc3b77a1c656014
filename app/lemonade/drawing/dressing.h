#pragma once

#include "app/lemonade/drawing/sky.h"
#include "core/lemonade/retro/retro_game.h"

namespace gridcade::app {

/// What a game adds to the picture of its town.
struct Dressing {
    /// Where the stand is and which way it faces, if not as the town has it.
    std::optional<std::pair<Cell, lemonade::Facing>> stand;
    std::vector<lemonade::Upgrade> upgrades;
    /// Each drawing of town/props with its tile and facing.
    std::vector<std::tuple<Cell, QString, lemonade::Facing>> props;
    Clouds clouds = Clouds::None;

    bool operator==(const Dressing&) const = default;
};

Dressing dressingOf(const lemonade::Game& game);
Dressing dressingOf(const lemonade::RetroGame& game);

} // namespace gridcade::app

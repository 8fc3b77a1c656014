#pragma once

#include "app/lemonade/drawing/festoons.h"
#include "app/lemonade/drawing/sky.h"
#include "core/lemonade/retro/retro_game.h"

namespace gridcade::app {

/// A drawing that stands on a tile for a day.
struct Prop {
    Cell tile;
    /// This is its path in resources/art/town.
    QString drawing;
    /// Someone of the cast may stand by it. They take the place of any seller that the drawing has.
    std::optional<lemonade::CastMember> keeper;

    bool operator==(const Prop&) const = default;
};

/// What a game adds to the picture of its town.
struct Dressing {
    /// Where the stand is, if not as the town has it.
    std::optional<Cell> stand;
    lemonade::StandType standType = lemonade::StandType::Kiosk;
    std::vector<lemonade::Upgrade> upgrades;
    /// This is for the morning's price board. A day has its own prices.
    std::vector<lemonade::Drink> menu;
    std::vector<Prop> props;
    std::vector<Festoon> festoons;
    /// These two tiles are marked when they are out of view.
    std::optional<Cell> rival;
    std::optional<Cell> event;
    Clouds clouds = Clouds::None;

    bool operator==(const Dressing&) const = default;
};

Dressing dressingOf(const lemonade::Game& game);
Dressing dressingOf(const lemonade::RetroGame& game);

} // namespace gridcade::app

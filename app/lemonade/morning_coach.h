#pragma once

#include "core/lemonade/game.h"

// Which parts of the morning the player has been shown, and what is new among them today.
namespace gridcade::app {

/// The notebook opens over the board, and leaves the menu in the panel.
enum class MorningTab : std::uint8_t { Stock, Recipes, Notebook, Site, Calendar, Upgrades, People };

bool isTabOffered(MorningTab tab, const lemonade::Game& game);

struct Novelty {
    MorningTab tab = MorningTab::Stock;
    QString tip;
};
/// The most important comes first.
std::vector<Novelty> noveltiesOf(const lemonade::Game& game);

/// Returns the tip to stock up on a first morning, or an empty string once that is done.
QString stockingTipFor(const lemonade::Game& game);
/// Returns the line of teaching for a morning with nothing new, or an empty string.
QString routineTipFor(const lemonade::Game& game);

} // namespace gridcade::app

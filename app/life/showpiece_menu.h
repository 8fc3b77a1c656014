#pragma once

namespace gridcade::app {

class LifeScreen;

/// Offers the shipped patterns that are there to be watched, and opens the chosen one.
void showShowpieceMenu(LifeScreen& screen);

} // namespace gridcade::app

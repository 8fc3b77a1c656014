#pragma once

#include "app/ui/canvas/board_card.h"

namespace gridcade::app {

class LifeScreen;

void showFieldGuide(LifeScreen& screen);
/// Returns the small card that announces finds. The rarest must come last.
Card cardOfFinds(LifeScreen& screen, const QStringList& apgcodes);

} // namespace gridcade::app

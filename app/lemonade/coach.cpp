#include "app/lemonade/coach.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

QString lessonFor(const RetroGame& game)
{
    if (game.phase() != Phase::Morning || game.dayNumber() > 1 || game.current().order.glasses > 0)
        return {};
    return Lemonade::tr("First make some glasses. About 30 sell on a sunny day at %1.")
        .arg(money(RetroOrder().price));
}

} // namespace gridcade::app

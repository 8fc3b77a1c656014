#include "app/lemonade/retro_controls.h"

#include "app/lemonade/action_sounds.h"
#include "app/lemonade/coach.h"

namespace gridcade::app {

using namespace lemonade;

void RetroControls::changeOrder(int RetroOrder::*number, int step)
{
    report(session().changeOrder(number, step), soundOf(number, step));
}

bool RetroControls::canFinish() const
{
    return session().nextStep() == NextStep::NextDay && !session().isWatched();
}

void RetroControls::updateScene()
{
    scene().painter().setFootfallShown(false);
    scene().hideMorningItems();
    showTownOrDay(dressingOf(*session().retroGame()));
}

QString RetroControls::keyHints() const
{
    const CommandRegistry& keys = commands();
    if (session().isStandOpen())
        return paceHints();
    if (!session().canShop() || session().isWatched())
        return joinHints({keys.hint(tr("%1 goes on"), {"lemonade.moveOn"}),
                          keys.hint(tr("%1 for a new game, or to save"), {"lemonade.gameMenu"})});
    return joinHints(
        {keys.hint(tr("Glasses: %1 and %2"), {"lemonade.moreGlasses", "lemonade.fewerGlasses"}),
         keys.hint(tr("Ten glasses: %1 and %2"), {"lemonade.tenMoreGlasses", "lemonade.tenFewerGlasses"}),
         keys.hint(tr("Signs: %1 and %2"), {"lemonade.fewerSigns", "lemonade.moreSigns"}), priceHint()});
}

QString RetroControls::tip() const
{
    return lessonFor(*session().retroGame());
}

} // namespace gridcade::app

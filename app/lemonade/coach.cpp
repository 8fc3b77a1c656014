#include "app/lemonade/coach.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

bool canAffordPitcher(Business trial)
{
    return trial.buyForPitcher(Product::Lemonade).has_value();
}

QString morningTip(const Game& game)
{
    const Business& business = game.business();
    const int day = business.day();
    if (game.atlas().sites().size() > 1 && game.rivalSite() == business.site())
        return Lemonade::tr(
            "Stay on one site and a rival sets up beside you. Click the other site to move there.");
    if (day == 1 && business.cupsLeft() < 3 * cupsPerPitcher && canAffordPitcher(business))
        return Lemonade::tr("First, stock up. Press “Buy for 12 more cups” until you have enough for 36.");
    if (day == 1)
        return Lemonade::tr("That will do. Now open the stand.");
    if (day == 2 && business.cupsLeft() == 0)
        return Lemonade::tr(
            "The ice has melted, so buy again. The Site tab tells who passes, what they pay and "
            "how sweet they like it.");
    if (day == 3 && business.signs().empty())
        return Lemonade::tr(
            "A sign brings people from other streets. On the Site tab, place one on a large dot.");
    if (day == 4 && business.upgrades().empty())
        return Lemonade::tr(
            "An upgrade earns its price back over the days that are left. Have a look at the Upgrades tab.");
    if (day == game.atlas().scenario().days && !game.isEndless())
        return Lemonade::tr("The last day! Your cash tonight decides your stars.");
    return {};
}

QString eveningTip(const Game& game)
{
    if (game.business().day() > 1)
        return {};
    return Lemonade::tr("The books tell why sales were lost. If a day goes badly, the Game button lets you "
                        "retry any morning.");
}

} // namespace

QString lessonFor(const Game& game)
{
    if (game.atlas().scenario().lessons == 0)
        return {};
    switch (game.phase()) {
    case Phase::Morning: return morningTip(game);
    case Phase::Evening: return eveningTip(game);
    case Phase::Day:
    case Phase::Over: break;
    }
    return {};
}

QString lessonFor(const RetroGame& game)
{
    if (game.phase() != Phase::Morning || game.dayNumber() > 1 || game.current().order.glasses > 0)
        return {};
    return Lemonade::tr("First make some glasses. About 30 sell on a sunny day at %1.")
        .arg(money(RetroOrder().price));
}

} // namespace gridcade::app

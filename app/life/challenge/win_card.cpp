#include "app/life/challenge/win_card.h"

#include "app/life/life_screen.h"
#include "app/model/storage/campaign.h"
#include "app/ui/icons.h"
#include "app/ui/stars.h"

namespace gridcade::app {
namespace {

struct WinWords {
    Q_DECLARE_TR_FUNCTIONS(Challenge)
};

QString scoreOf(const Attempt& attempt)
{
    const int par = attempt.challenge().par();
    const int used = attempt.cellsUsed();
    if (attempt.showsSolution())
        return WinWords::tr(
            "You looked at the answer, so this earns one star. Come back another time for the rest.");
    const QString cells = used == 1 ? WinWords::tr("1 cell") : WinWords::tr("%1 cells").arg(used);
    if (used < par)
        return WinWords::tr("You used only %1, and beat the author's %2!").arg(cells).arg(par);
    if (used == par)
        return WinWords::tr("You used %1, which is par.").arg(cells);
    return WinWords::tr("You used %1. It can be done with %2.").arg(cells).arg(par);
}

} // namespace

Card winCard(LifeScreen& screen)
{
    ChallengeControls& controls = screen.challenge();
    const int stars = controls.attempt()->stars();
    Card card{.title = WinWords::tr("Solved!"), .text = scoreOf(*controls.attempt()), .makeDetails = [stars] {
                  return makeStarRow(stars, 52);
              }};
    const CampaignLevel* place = placeInCampaign(GameId::Life, controls.attempt()->recordKey());
    if (place && endsChapter(GameId::Life, *place)) {
        card.prizePicture = artIcon("town/symbols/rosette");
        card.prize = controls.hasNextChallenge()
                         ? WinWords::tr("That is the end of the chapter “%1”.").arg(place->chapter)
                         : WinWords::tr("That was the last challenge. The tools let you make your own.");
    }
    if (const std::optional<Rect> made = controls.attempt()->shown().cells.bounds())
        card.keepClear = (screen.canvas().outline(made->topLeft()).boundingRect() |
                          screen.canvas().outline(made->bottomRight()).boundingRect());
    if (controls.hasNextChallenge())
        card.buttons.push_back(
            {WinWords::tr("Next challenge"), [&controls] { controls.goToNextChallenge(); }});
    else
        card.buttons.push_back(
            {WinWords::tr("All challenges"), [&screen] { Q_EMIT screen.galleryWanted(); }});
    const bool canDoBetter = stars < 3 && !controls.attempt()->showsSolution();
    card.buttons.push_back({canDoBetter ? WinWords::tr("Try with fewer") : WinWords::tr("Back to my drawing"),
                            [&controls] { controls.reset(); }});
    return card;
}

} // namespace gridcade::app

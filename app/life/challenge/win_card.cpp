#include "app/life/challenge/win_card.h"

#include "app/life/life_screen.h"
#include "app/model/storage/campaign.h"
#include "app/ui/icons.h"
#include "app/ui/pack_ending.h"
#include "app/ui/result_button.h"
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
        return WinWords::tr("You used only %1, and the par is %2!").arg(cells).arg(par);
    if (used == par)
        return WinWords::tr("You used %1, which is par.").arg(cells);
    return WinWords::tr("You used %1. It can be done with %2.").arg(cells).arg(par);
}

QRectF placeOfCells(LifeScreen& screen)
{
    const std::optional<Rect> made = screen.challenge().attempt()->shown().cells.bounds();
    if (!made)
        return {};
    return screen.canvas().outline(made->topLeft()).boundingRect() |
           screen.canvas().outline(made->bottomRight()).boundingRect();
}

Card cardAfterWatching(LifeScreen& screen)
{
    ChallengeControls& controls = screen.challenge();
    const Attempt& attempt = *controls.attempt();
    return {.title = WinWords::tr("That is how %1 did it").arg(attempt.watchedPlayer()),
            .text = WinWords::tr("Cells used: %1. The par is %2.")
                        .arg(attempt.cellsUsed())
                        .arg(attempt.challenge().par()),
            .buttons = {buttonToBeatResult(screen.commands()),
                        {WinWords::tr("Watch again"), [&controls] { controls.reset(); }}},
            .keepClear = placeOfCells(screen)};
}

Card::Button buttonToGoOn(LifeScreen& screen)
{
    ChallengeControls& controls = screen.challenge();
    LifeSession& session = screen.session();
    if (controls.hasNextChallenge())
        return {session.placeInPack() ? WinWords::tr("Next level") : WinWords::tr("Next challenge"),
                [&controls] { controls.goToNextChallenge(); }};
    if (session.isLastOfPack())
        return {WinWords::tr("Back to the pack"), [&session] { Q_EMIT session.packWanted(); }};
    return {WinWords::tr("All challenges"), [&screen] { Q_EMIT screen.galleryWanted(); }};
}

/// Whoever came to beat a result wants to answer it or to try again, rather than to go on.
void addWinButtons(Card& card, LifeScreen& screen, const std::optional<ResultVerdict>& verdict)
{
    using Outcome = ResultVerdict::Outcome;
    ChallengeControls& controls = screen.challenge();
    const Outcome outcome =
        verdict && screen.session().resultToBeat() ? verdict->outcome : Outcome::NotCounted;
    const bool isYetToBeat = outcome == Outcome::Behind || outcome == Outcome::Level;
    const bool canDoBetter =
        (isYetToBeat || controls.attempt()->stars() < 3) && !controls.attempt()->showsSolution();
    const Card::Button again{canDoBetter ? WinWords::tr("Try with fewer")
                                         : WinWords::tr("Back to my drawing"),
                             [&controls] { controls.reset(); }};
    if (outcome == Outcome::Ahead) {
        card.buttons = {
            {WinWords::tr("Send my result"), [&screen] { screen.commands().run("share.result"); }}, again};
        return;
    }
    offerToSendResult(card, screen.commands());
    card.buttons = {buttonToGoOn(screen), again};
    if (isYetToBeat && canDoBetter)
        std::ranges::reverse(card.buttons);
}

} // namespace

Card winCard(LifeScreen& screen)
{
    ChallengeControls& controls = screen.challenge();
    if (controls.attempt()->isWatched())
        return cardAfterWatching(screen);
    const int stars = controls.attempt()->stars();
    Card card{.title = WinWords::tr("Solved!"), .text = scoreOf(*controls.attempt()), .makeDetails = [stars] {
                  return makeStarRow(stars, 52);
              }};
    const CampaignLevel* place = placeInCampaign(GameId::Life, controls.attempt()->recordKey());
    LifeSession& session = screen.session();
    if (session.isLastOfPack()) {
        announceEndOfPack(card, session);
    } else if (place && !session.placeInPack() && endsChapter(GameId::Life, *place)) {
        card.prizePicture = artIcon("town/symbols/rosette");
        card.prize = controls.hasNextChallenge()
                         ? WinWords::tr("That is the end of the chapter “%1”.").arg(place->chapter)
                         : WinWords::tr("That was the last challenge. The tools let you make your own.");
    }
    card.keepClear = placeOfCells(screen);
    const std::optional<ResultVerdict> verdict = verdictOnResult(session);
    announceVerdict(card, verdict);
    addWinButtons(card, screen, verdict);
    return card;
}

} // namespace gridcade::app

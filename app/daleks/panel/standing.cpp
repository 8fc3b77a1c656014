#include "app/daleks/panel/standing.h"

#include "app/daleks/words.h"
#include "app/ui/widgets.h"

namespace gridcade::app {
namespace {

using daleks::Outcome;

bool isTrapped(const daleks::Position& position)
{
    return position.outcome() == Outcome::Playing && daleks::safeSteps(position).empty();
}

QString detailInPlay(const DaleksScreen& screen)
{
    const daleks::Game& game = *screen.game();
    const daleks::Rules& rules = game.position().rules;
    const daleks::Solution lost{daleks::Solution::Verdict::Unwinnable};
    if (!screen.advice().isEmpty())
        return screen.advice();
    if (isTrapped(game.position()))
        return rules.blasts != 0 || rules.teleports != 0 || rules.safeTeleports != 0
                   ? Scrapyard::tr("Any step now gets Pip caught. Use one of the aids below.")
                   : Scrapyard::tr("Any step now gets Pip caught. Undo a move, or start again.");
    if (screen.isKnownLost())
        return (game.ruleSet() ? Scrapyard::tr("%1 from here. Being told counts as a hint.")
                               : Scrapyard::tr("%1 from here."))
            .arg(describe(lost, rules));
    if (const auto& verdict = screen.verdict();
        verdict && verdict->verdict == lost.verdict && !game.ruleSet())
        return Scrapyard::tr("The solver says: %1.").arg(describe(lost, game.start().rules).toLower());
    constexpr int longestShown = 130;
    const QString about = screen.description().simplified();
    return !about.isEmpty() && about.size() <= longestShown
               ? about
               : Scrapyard::tr("Each turn the robots close in. Lure them into each other, or into scrap.");
}

QString detailAtTheEnd(const DaleksScreen& screen)
{
    const daleks::Game& game = *screen.game();
    if (const auto par = screen.par(); par && screen.stars() > 0) {
        const QString form =
            screen.stars() == 3 ? Scrapyard::tr("Moves: %1. Par is %2.")
            : game.turnsTaken() <= *par
                ? Scrapyard::tr("Moves: %1. Par is %2. Three stars take a win without hints.")
                : Scrapyard::tr("Moves: %1. Par is %2. Can you match it?");
        return form.arg(game.turnsTaken()).arg(*par);
    }
    const QString points = grouped(game.position().score);
    if (screen.rank() == 0)
        return Scrapyard::tr("%1 points.").arg(points);
    return screen.rank() == 1
               ? Scrapyard::tr("%1 points: a new high score!").arg(points)
               : Scrapyard::tr("%1 points: number %2 in the high scores.").arg(points).arg(screen.rank());
}

} // namespace

QString headlineOf(const DaleksScreen& screen)
{
    switch (screen.shownOutcome()) {
    case Outcome::Won: return Scrapyard::tr("Board cleared!");
    case Outcome::Lost: return Scrapyard::tr("Pip was caught");
    case Outcome::Playing: break;
    }
    if (isTrapped(screen.game()->position()))
        return Scrapyard::tr("No step is safe");
    if (screen.isKnownLost())
        return Scrapyard::tr("No way on foot");
    return screen.puzzle() ? Scrapyard::tr("Puzzle %1").arg(screen.puzzle()->number)
                           : Scrapyard::tr("Keep Pip moving");
}

QString detailOf(const DaleksScreen& screen)
{
    return screen.shownOutcome() == Outcome::Playing ? detailInPlay(screen) : detailAtTheEnd(screen);
}

} // namespace gridcade::app

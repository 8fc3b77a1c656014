#include "app/daleks/panel/standing.h"

#include "app/daleks/moves.h"
#include "app/daleks/words.h"
#include "app/ui/widgets.h"

namespace gridcade::app {
namespace {

using daleks::Outcome;

bool isTrapped(const daleks::Position& position)
{
    return position.outcome() == Outcome::Playing && daleks::safeSteps(position).empty();
}

QString describeHint(const MoveAdvisor::Hint& hint, const LiveGame& live)
{
    const QString verdict = describe(hint.solution, live.game().position().rules);
    if (!hint.move)
        return live.canUndo() ? Scrapyard::tr("%1 from here. Undo a move, and ask again.").arg(verdict)
                              : verdict + '.';
    const QString form =
        hint.solution.moves.empty() ? Scrapyard::tr("%1. The best bet: %2.") : Scrapyard::tr("%1. Next: %2.");
    return form.arg(verdict, infoOf(*hint.move).name.toLower());
}

QString detailInPlay(const DaleksSession& session)
{
    const LiveGame& live = *session.live();
    const daleks::Game& game = live.game();
    const daleks::Rules& rules = game.position().rules;
    const daleks::Solution lost{daleks::Solution::Verdict::Unwinnable};
    if (const auto& hint = live.advisor().hint())
        return describeHint(*hint, live);
    if (isTrapped(game.position())) {
        const bool hasAids = rules.blasts != 0 || rules.teleports != 0 || rules.safeTeleports != 0;
        return hasAids ? Scrapyard::tr("Any step now gets Pip caught. Use one of the aids below.")
                       : Scrapyard::tr("Any step now gets Pip caught. Undo a move, or start again.");
    }
    if (live.advisor().isKnownLost()) {
        const QString form = session.run() ? Scrapyard::tr("%1 from here. Being told counts as a hint.")
                                           : Scrapyard::tr("%1 from here.");
        return form.arg(describe(lost, rules));
    }
    if (session.designed() && session.designed()->isProvedUnwinnable())
        return Scrapyard::tr("The solver says: %1.").arg(describe(lost, game.start().rules).toLower());

    constexpr int longestShown = 130;
    const QString about = session.document().level().credits.description.simplified();
    if (!about.isEmpty() && about.size() <= longestShown)
        return about;
    return Scrapyard::tr("Each turn the robots close in. Lure them into each other, or into scrap.");
}

QString compareWithPar(const DesignedGame& won)
{
    const int turns = won.game().turnsTaken();
    const int par = *won.par();
    if (won.stars() == 3)
        return Scrapyard::tr("Moves: %1. Par is %2.").arg(turns).arg(par);
    if (turns <= par)
        return Scrapyard::tr("Moves: %1. Par is %2. Three stars take a win without hints.")
            .arg(turns)
            .arg(par);
    return Scrapyard::tr("Moves: %1. Par is %2. Can you match it?").arg(turns).arg(par);
}

QString detailAtTheEnd(const DaleksSession& session)
{
    if (starsOf(session) > 0)
        return compareWithPar(*session.designed());
    const QString points = grouped(session.game()->position().score);
    switch (rankOf(session)) {
    case 0: return Scrapyard::tr("%1 points.").arg(points);
    case 1: return Scrapyard::tr("%1 points: a new high score!").arg(points);
    default:
        return Scrapyard::tr("%1 points: number %2 in the high scores.").arg(points).arg(rankOf(session));
    }
}

} // namespace

QString headlineOf(const DaleksScreen& screen)
{
    switch (screen.shownOutcome()) {
    case Outcome::Won: return Scrapyard::tr("Board cleared!");
    case Outcome::Lost: return Scrapyard::tr("Pip was caught");
    case Outcome::Playing: break;
    }
    const DaleksSession& session = screen.session();
    if (isTrapped(session.game()->position()))
        return Scrapyard::tr("No step is safe");
    if (session.live()->advisor().isKnownLost())
        return Scrapyard::tr("No way on foot");
    if (session.designed() && session.designed()->puzzle())
        return Scrapyard::tr("Puzzle %1").arg(session.designed()->puzzle()->number);
    return Scrapyard::tr("Keep Pip moving");
}

QString detailOf(const DaleksScreen& screen)
{
    const bool isPlaying = screen.shownOutcome() == Outcome::Playing;
    return isPlaying ? detailInPlay(screen.session()) : detailAtTheEnd(screen.session());
}

int starsOf(const DaleksSession& session)
{
    return session.designed() ? session.designed()->stars() : 0;
}

int rankOf(const DaleksSession& session)
{
    return session.run() ? session.run()->rank() : 0;
}

} // namespace gridcade::app

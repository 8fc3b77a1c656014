#include "app/daleks/panel/standing.h"

#include "app/daleks/moves.h"
#include "app/daleks/words.h"
#include "app/ui/widgets.h"

namespace gridcade::app {
namespace {

using daleks::Outcome;

QString describeIdea(const MoveAdvisor::Hint& hint, const LiveGame& live)
{
    const QString idea = live.game().start().idea.simplified().left(200);
    if (!idea.isEmpty())
        return idea;
    return Scrapyard::tr("%1 from here. Another hint marks a square.")
        .arg(describe(hint.solution, live.game().position().rules));
}

/// Says when the next board that takes a Hop comes, counted from this one.
QString describeNextHop(const daleks::Gear& gear, int boardNumber)
{
    if (boardNumber == daleks::expeditionLength)
        return Scrapyard::tr(
            "The Foreman takes three crashes. From the moment of the second, it takes two steps a turn.");
    if (daleks::needsHop(boardNumber))
        return Scrapyard::tr("Board %1 needs a gadget. One Hop at the right moment is enough.")
            .arg(boardNumber);
    const QString onFoot = Scrapyard::tr("Board %1 can be won on foot.").arg(boardNumber);
    const int keep = daleks::energyToKeep(gear, boardNumber);
    if (keep == 0)
        return onFoot;
    return Scrapyard::tr("%1 Finish it with at least %2 energy, since board %3 needs a gadget.")
        .arg(onFoot)
        .arg(keep)
        .arg(daleks::nextHopFrom(boardNumber));
}

QString describeHint(const MoveAdvisor::Hint& hint, const LiveGame& live)
{
    const QString verdict = describe(hint.solution, live.game().position().rules);
    if (!hint.move)
        return live.canUndo()
                   ? Scrapyard::tr("%1 from here. Go back to a winnable spot, and ask again.").arg(verdict)
                   : verdict + '.';
    if (!hint.solution.moves.empty() && live.hintGrade() == LiveGame::HintGrade::Idea)
        return describeIdea(hint, live);
    if (!hint.solution.moves.empty() && live.hintGrade() == LiveGame::HintGrade::Square)
        return Scrapyard::tr("%1. It can be done by way of the ringed square.").arg(verdict);
    const QString form =
        hint.solution.moves.empty() ? Scrapyard::tr("%1. The best bet: %2.") : Scrapyard::tr("%1. Next: %2.");
    return form.arg(verdict, describe(*hint.move));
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
        if (hasAids)
            return Scrapyard::tr("Any step now gets Pip caught. Use one of the aids below.");
        return live.canUndo() ? Scrapyard::tr("Any step now gets Pip caught. Undo a move, or start again.")
                              : Scrapyard::tr("Nothing can save Pip now. Any step ends the game.");
    }
    if (!live.allowsHelp()) {
        if (daleks::safeSteps(game.position()).empty())
            return Scrapyard::tr("Any step now gets Pip caught, but a gadget can save him.");
        if (live.isFreeToLeave())
            return Scrapyard::tr("The robots are gone. Walk to the exit, or click it.");
        return describeNextHop(game.position().gear, game.boardNumber());
    }
    if (live.advisor().isKnownLost()) {
        const QString form = session.run() ? Scrapyard::tr("%1 from here. Being told counts as a hint.")
                                           : Scrapyard::tr("%1 from here.");
        return form.arg(describe(lost, rules));
    }
    if (session.designed() && session.designed()->isProvedUnwinnable())
        return Scrapyard::tr("The solver says: %1.").arg(describe(lost, game.start().rules).toLower());

    if (live.hintGrade() != LiveGame::HintGrade::None && !game.start().idea.isEmpty())
        return describeIdea({}, live);
    if (session.designed() && session.designed()->day().isValid())
        return session.designed()->isFirstAttempt()
                   ? Scrapyard::tr("This is your first attempt, which counts. Undo or a hint would end it.")
                   : Scrapyard::tr("Your first attempt is over, so this is practice.");
    if (game.position().board.goal == daleks::Goal::Exit && daleks::countDaleks(game.position().board) == 0)
        return Scrapyard::tr("The robots are gone. Walk to the exit.");
    constexpr int longestShown = 130;
    const QString about = session.document().level().credits.description.simplified();
    if (!about.isEmpty() && about.size() <= longestShown)
        return about;
    return Scrapyard::tr("Each turn the robots close in. Lure them into each other, or into scrap.");
}

QString nameOfWin(const daleks::Position& position)
{
    if (position.board.goal == daleks::Goal::Exit)
        return Scrapyard::tr("Pip got out!");
    return daleks::countDaleks(position.board) > 0 ? Scrapyard::tr("Pip held out!")
                                                   : Scrapyard::tr("Board cleared!");
}

QString nameOfLoss(const daleks::Position& position)
{
    if (countCaptors(position) > 0)
        return Scrapyard::tr("Pip was caught");
    if (!position.captors.empty())
        return Scrapyard::tr("Pip was squashed");
    return position.board.floorAt(position.doctor()) == daleks::Floor::Pit
               ? Scrapyard::tr("Pip fell in")
               : Scrapyard::tr("Pip was blown over");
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
    if (session.live() && !session.live()->allowsHelp() && session.game()->aids().any())
        return Scrapyard::tr("%1 points, in a practice run.").arg(points);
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
    case Outcome::Won: return nameOfWin(screen.session().game()->position());
    case Outcome::Lost: return nameOfLoss(screen.session().game()->position());
    case Outcome::Playing: break;
    }
    const DaleksSession& session = screen.session();
    if (daleks::safeSteps(session.game()->position()).empty() && !session.live()->isDecided())
        return Scrapyard::tr("No step is safe");
    if (session.live()->advisor().isKnownLost())
        return Scrapyard::tr("No way on foot");
    if (session.designed() && session.designed()->puzzle())
        return Scrapyard::tr("Puzzle %1").arg(session.designed()->puzzle()->number);
    if (!session.live()->allowsHelp())
        return session.game()->aids().any() ? Scrapyard::tr("A practice run")
                                            : nameOfYard(session.game()->boardNumber());
    return Scrapyard::tr("Keep Pip moving");
}

QString detailOf(const DaleksScreen& screen)
{
    if (const auto& gadget = screen.aim().gadget)
        return specOf(*gadget).description;
    const bool isPlaying = screen.shownOutcome() == Outcome::Playing;
    return isPlaying ? detailInPlay(screen.session()) : detailAtTheEnd(screen.session());
}

QString outlookAfter(const daleks::Game& game)
{
    const daleks::Gear& gear = game.position().gear;
    return Scrapyard::tr("Pip will start the next board with %1 energy. %2")
        .arg(std::min(gear.capacity(), gear.energy + daleks::energyPerBoard(gear)))
        .arg(describeNextHop(gear, game.boardNumber() + 1));
}

StarCount starsOfPuzzles(const Records& records, const QString& chapter)
{
    StarCount count;
    for (const CampaignLevel& puzzle : campaignOf(GameId::Daleks)) {
        if (chapter.isEmpty() || puzzle.chapter == chapter)
            count = {count.earned + records.stars(puzzle.recordKey), count.most + 3};
    }
    return count;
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

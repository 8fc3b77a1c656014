#include "app/daleks/words.h"

#include "app/ui/icons.h"
#include "core/daleks/robots.h"

#include <QDate>
#include <QLocale>
#include <map>

namespace gridcade::app {

QString describe(daleks::Square piece)
{
    if (daleks::isDalek(piece)) {
        const daleks::RobotSpec& robot = daleks::specOf(piece);
        return Scrapyard::tr("%1, %2 points\n%3")
            .arg(robot.name, QString::number(robot.points), robot.description);
    }
    return piece == daleks::Square::Pile ? QString() : Scrapyard::tr("Pip");
}

QString describe(const daleks::RuleSet& set)
{
    const std::map<std::string_view, QString> lines{
        {"classic",
         Scrapyard::tr("Five more robots and one more blast on each board. Teleports are free, and risky.")},
        {"bsd", Scrapyard::tr(
                    "A wide board with up to 40 robots, and no blasts. A teleport never lands on a robot.")},
        {"robots2",
         Scrapyard::tr("Darters, scrap that can be pushed, and safe teleports that a last stand earns.")},
        {"fair", Scrapyard::tr("No teleports and no luck: every board is proved winnable.")},
        {"expedition", Scrapyard::tr("Sixteen boards with gadgets and no undo. Its numbers are fixed.")}};
    return lines.contains(set.name) ? lines.at(set.name)
                                    : Scrapyard::tr("Your own numbers, with high scores of their own.");
}

QString describe(const daleks::Game::Aids& aids)
{
    QStringList words;
    if (aids.undo)
        words << Scrapyard::tr("undo");
    if (aids.hints)
        words << Scrapyard::tr("hints");
    if (aids.knownSeed)
        words << Scrapyard::tr("a known seed");
    return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(words);
}

QString describeSequel(const DaleksSession& session)
{
    switch (session.sequel()) {
    case DaleksSession::Sequel::NextBoard: return Scrapyard::tr("Next board");
    case DaleksSession::Sequel::Prize: return Scrapyard::tr("Choose a prize");
    case DaleksSession::Sequel::NextLevel:
        return session.placeInPack() ? Scrapyard::tr("Next level") : Scrapyard::tr("Next puzzle");
    case DaleksSession::Sequel::Pack: return Scrapyard::tr("Back to the pack");
    default: return Scrapyard::tr("Play again");
    }
}

QString describeGoal(const daleks::Position& position)
{
    if (position.board.goal == daleks::Goal::Exit)
        return Scrapyard::tr("Reach the exit");
    if (position.board.goal == daleks::Goal::Wreck)
        return Scrapyard::tr("Wreck every robot");
    if (position.board.turnsToLast == 1)
        return Scrapyard::tr("Survive one turn");
    const int left = position.board.turnsToLast - position.turns;
    if (left <= 0 || position.turns == 0)
        return Scrapyard::tr("Survive %1 turns").arg(position.board.turnsToLast);
    return left == 1 ? Scrapyard::tr("Survive one more turn")
                     : Scrapyard::tr("Survive %1 more turns").arg(left);
}

QString describeRewind(std::optional<std::size_t> moves)
{
    if (!moves)
        return Scrapyard::tr("The solver found no win from any position that undo can reach.");
    if (*moves == 0)
        return Scrapyard::tr("You can still win from here.");
    return *moves == 1 ? Scrapyard::tr("One move is taken back. You can win from here.")
                       : Scrapyard::tr("%1 moves are taken back. You can win from here.").arg(*moves);
}

QString describeStreak(int days)
{
    if (days == 0)
        return Scrapyard::tr("No streak yet.");
    return days == 1 ? Scrapyard::tr("A streak of one day.")
                     : Scrapyard::tr("A streak of %1 days.").arg(days);
}

QString nameOfChain(int kills)
{
    if (kills == 3)
        return Scrapyard::tr("Triple!");
    return kills < 6 ? Scrapyard::tr("A chain of %1!").arg(kills)
                     : Scrapyard::tr("Pile-up! %1 robots").arg(kills);
}

QString nameOfYard(int boardNumber)
{
    if (boardNumber == daleks::expeditionLength)
        return Scrapyard::tr("The Foreman");
    return QStringList{Scrapyard::tr("The Pits"), Scrapyard::tr("The Works"),
                       Scrapyard::tr("The Depot")}[daleks::yardOf(boardNumber)];
}

QIcon iconOf(daleks::Gadget gadget)
{
    return artIcon("daleks/gadgets/" + QString::fromStdString(specOf(gadget).id));
}

QString localDate(const QString& date)
{
    return QLocale().toString(QDate::fromString(date, Qt::ISODate), QLocale::ShortFormat);
}

QString describe(const daleks::Solution& solution, const daleks::Rules& rules)
{
    switch (solution.verdict) {
    case daleks::Solution::Verdict::Winnable:
        return solution.moves.size() == 1 ? Scrapyard::tr("Winnable in 1 move")
                                          : Scrapyard::tr("Winnable in %1 moves").arg(solution.moves.size());
    case daleks::Solution::Verdict::Unwinnable:
        return rules.teleports != 0 || rules.safeTeleports != 0
                   ? Scrapyard::tr("Cannot be won without a teleport")
                   : Scrapyard::tr("Cannot be won");
    case daleks::Solution::Verdict::Undecided: break;
    }
    return Scrapyard::tr("Too large for the solver to settle");
}

} // namespace gridcade::app
